//! Puts copies of functions in the place of calls.

use rustc_hash::FxHashMap;
use terrace_ir::interfaces::ReturnLike;
use terrace_ir::{Block, Body, Context, Ident, Location, LocationKind, Mapping, Op, Rewriter, Value};

/// A call that is to be inlined.
pub(super) struct Site<'a> {
    pub(super) call: Op,
    /// The body of the function that it calls.
    pub(super) body: &'a Body,
    pub(super) frame_name: Ident,
    pub(super) debug_name: Option<Ident>,
    /// Whether that body is one block that returns.
    pub(super) is_straight: bool,
}

/// How deep `location` nests when it is printed.
pub(super) fn location_depth(location: Location, cx: &Context) -> usize {
    let depth = |&inner: &Location| location_depth(inner, cx);
    1 + match location.kind(cx) {
        Some(LocationKind::Named(_, inner)) => depth(inner),
        Some(LocationKind::CallSite(callee, caller)) => depth(callee).max(depth(caller)),
        Some(LocationKind::Fused(parts, _)) => parts.iter().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// Inlines `sites`, which are in the order of a walk. Blocks are split from their ends and calls replaced from
/// the start, so that neither an op nor a use moves once for each call.
pub(super) fn splice(sites: &[Site], b: &mut Rewriter) {
    let split = |site: &Site| (!site.is_straight).then(|| b.after(site.call).split_block());
    let rests: Vec<Option<Block>> = sites.iter().rev().map(split).collect();
    sites.iter().zip(rests.into_iter().rev()).for_each(|(site, rest)| splice_one(site, rest, b));
    if sites.iter().any(|site| !site.is_straight) {
        b.erase_unreachable_blocks();
    }
}

/// `rest` has the ops after the call, unless the callee is straight and they can stay where they are.
fn splice_one(
    &Site { call, body, frame_name, debug_name, .. }: &Site,
    rest: Option<Block>,
    b: &mut Rewriter,
) {
    let mut mapping = Mapping::default();
    let copies = b.copy_region(body, body.root(), rest.unwrap_or(call.block(b)), &mut mapping);
    let mut inlined = FxHashMap::default();
    for &copy in &copies {
        let location = *inlined.entry(copy.location(b)).or_insert_with_key(|&own| {
            let frame = Location::new(b, LocationKind::Named(frame_name, own));
            // A traceback takes the inner name, and a debugger the outer.
            let frame = debug_name.map_or(frame, |name| Location::new(b, LocationKind::Named(name, frame)));
            Location::new(b, LocationKind::CallSite(frame, call.location(b)))
        });
        b.set_location(copy, location);
    }
    let entry = body.entry().and_then(|entry| mapping.block(entry)).expect("a callee has a block");
    let arguments = call.operands(b).to_vec();
    b.before(call).inline_block(entry, &arguments);
    let mut results: Vec<Value> = Vec::new();
    if let Some(rest) = rest {
        results.extend(call.result_types(b).iter().map(|&ty| b.add_argument(rest, ty)));
    }
    for copy in copies {
        let Some(leave) = copy.interface::<dyn ReturnLike>(b) else { continue };
        let values = copy.operands(b).to_vec();
        match rest {
            Some(rest) => leave.jump(b.before(copy), rest, &values),
            None => results = values,
        }
        b.erase(copy);
    }
    _ = b.replace(call, &results);
}
