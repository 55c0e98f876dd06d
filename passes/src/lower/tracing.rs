//! The way from a throwing site to its handler, on which the frames of the traceback are recorded.

use super::uncaught::Hooks;
use crate::analysis::throwing::is_guard;
use rustc_hash::FxHashMap;
use terrace_dialects::{cf, class, func};
use terrace_ir::interfaces::Inlinable;
use terrace_ir::{Block, Body, Ident, Location, Rewriter, Symbol, Value};

/// Who keeps the frames.
#[derive(Clone, Copy)]
pub(super) enum Recorder {
    Hook(Symbol),
    /// If the program can catch an exception, the frames of that one must go when the next is thrown.
    Runtime {
        may_be_stale: bool,
    },
}

impl Recorder {
    pub(super) fn new(module: &Body, hooks: Hooks) -> Recorder {
        hooks.trace.map(Recorder::Hook).unwrap_or_else(|| {
            let mut may_be_stale = false;
            module.walk_nested(|op, body| may_be_stale |= is_guard(op, body));
            Recorder::Runtime { may_be_stale }
        })
    }
}

/// Where an exception goes: a block that takes it, and the place of its handler, if that is in the function.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub block: Block,
    pub handler: Option<Location>,
}

/// The blocks of one function that record frames. All throwing sites share them.
pub(super) struct Tracer {
    name: String,
    recorder: Recorder,
    /// The blocks that record the frame which they are given, by where they go next, and with which frame.
    traced: FxHashMap<(Block, Option<Ident>), Block>,
}

impl Tracer {
    pub(super) fn new(function: func::Func, recorder: Recorder, b: &Rewriter) -> Tracer {
        let name = function.frame_name(b.module()).text(b).to_owned();
        Tracer { name, recorder, traced: FxHashMap::default() }
    }

    /// Begins the traceback of a new exception.
    pub(super) fn start(&self, b: &mut Rewriter) {
        if let Recorder::Runtime { may_be_stale: true } = self.recorder {
            func::call_external(b, "terrace_trace_clear", &[], &[]);
        }
    }

    /// Ends the block. Frames are recorded one by one, and only for the calls that the exception leaves, so that
    /// a traceback is the same with and without inlining.
    pub(super) fn go(&mut self, b: &mut Rewriter, exception: Value, target: Target, records_site: bool) {
        let frames = if records_site { class::traceback_frames } else { class::caller_frames };
        let staying = target.handler.map_or(0, |handler| class::caller_frames(b, handler, &self.name).len());
        let mut next = (target.block, None);
        for frame in frames(b, b.location(), &self.name).into_iter().skip(staying) {
            next = (self.traced(b, next), Some(b.ident(&frame)));
        }
        jump(b, next, exception);
    }

    fn traced(&mut self, b: &mut Rewriter, next: (Block, Option<Ident>)) -> Block {
        *self.traced.entry(next).or_insert_with(|| {
            let block = b.append_block(b.root(), &[class::AnyRef.intern(b), class::Str.intern(b)]);
            let (exception, frame) = (block.arguments(b)[0], block.arguments(b)[1]);
            b.detour(|b| {
                match self.recorder {
                    Recorder::Hook(hook) => func::call(b.at_end(block), hook, &[exception, frame], &[]),
                    Recorder::Runtime { .. } => {
                        func::call_external(b.at_end(block), "terrace_trace_push", &[frame], &[])
                    }
                };
                jump(b, next, exception);
            });
            block
        })
    }
}

fn jump(b: &mut Rewriter, (block, frame): (Block, Option<Ident>), exception: Value) {
    let frame = frame.map(|frame| class::string_literal(b, frame));
    cf::br(b, block, &[&[exception], frame.as_slice()].concat());
}
