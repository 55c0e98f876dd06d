//! The state of one function's emission: its variables, and the building of branches and joins.

use rustc_hash::FxHashMap;
use terrace_dialects::{arith, cf, mem};
use terrace_ir::{self as ir, Block, Location, Rewriter, Symbol, Value};

use super::Emitter;
use super::handlers::Enclosure;
use crate::check::tree::{Local, Statement, Storage, TemporaryId};
use crate::check::types::Type;
use crate::error::Span;
use crate::ids::Table;
use crate::resolve::tree::LocalId;

/// Control does not get past what was emitted: the current block has its terminator.
pub struct Diverged;

/// The value of an expression, unless its type has only one.
pub type Outcome = Result<Option<Value>, Diverged>;

/// A block that still needs its branch to a join, and the value that it brings.
pub type OpenEnd = (Block, Option<Value>);

pub struct FunctionEmitter<'e, 'a, 'r> {
    pub(super) emitter: &'e mut Emitter<'a>,
    pub b: &'e mut Rewriter<'r>,
    /// The location of every op, if the function is not the user's own.
    fixed_location: Option<Location>,
    pub symbol: Symbol,
    pub parameters: Vec<Value>,
    entry: Block,
    /// The addresses of each local's value, and of the flag that says whether it is bound.
    locals: Table<LocalId, (Option<Value>, Option<Value>)>,
    /// A temporary's value, or a counter's address.
    pub temporaries: FxHashMap<TemporaryId, Option<Value>>,
    pub enclosures: Vec<Enclosure>,
}

impl<'e, 'a, 'r> FunctionEmitter<'e, 'a, 'r> {
    pub(super) fn emit(
        emitter: &'e mut Emitter<'a>,
        b: &'e mut Rewriter<'r>,
        (symbol, fixed_location): (Symbol, Option<Location>),
        locals: &Table<LocalId, Local>,
        parameters: &[Value],
        statements: &[Statement],
    ) {
        let slots = locals.values().map(|local| {
            let address = emitter.has_data(local.ty).then(|| mem::alloca(b, emitter.stored_type(local.ty)));
            let flag = local.is_tested.then(|| {
                let (flag, is_bound) = (mem::alloca(b, ir::Type::I1), arith::integer(b, 0, ir::Type::I1));
                mem::store(b, is_bound, flag);
                flag
            });
            (address, flag)
        });
        let locals = slots.collect();
        let entry = b.block();
        let mut function = Self {
            emitter,
            b,
            fixed_location,
            symbol,
            parameters: parameters.to_vec(),
            entry,
            locals,
            temporaries: FxHashMap::default(),
            enclosures: Vec::new(),
        };
        if function.statements(statements).is_ok() {
            mem::unreachable(function.b);
        }
    }

    pub fn at(&mut self, span: Span) {
        self.b.at(self.fixed_location.unwrap_or(self.emitter.sources.location(span)));
    }

    pub fn ty(&mut self, ty: Type) -> ir::Type {
        self.emitter.ty(ty)
    }

    pub fn boolean(&mut self, value: bool) -> Value {
        arith::integer(self.b, value.into(), ir::Type::I1)
    }

    /// Makes a value of `None` where an op needs one.
    pub fn materialize(&mut self, value: Option<Value>) -> Value {
        value.unwrap_or_else(|| mem::zero(self.b, ir::Type::NONE))
    }

    pub fn unreachable<T>(&mut self) -> Result<T, Diverged> {
        mem::unreachable(self.b);
        Err(Diverged)
    }

    pub fn new_slot(&mut self, ty: ir::Type) -> Value {
        let entry = self.entry;
        self.b.detour(|b| mem::alloca(b.at_start(entry), ty))
    }

    /// The address of a variable's value, unless it needs no storage.
    pub fn address(&mut self, storage: Storage) -> Option<Value> {
        match storage {
            Storage::Local(local) => self.locals[local].0,
            Storage::Global(slot) => {
                let ty = Some(self.emitter.stored_type(self.emitter.checked.slots[slot].ty?))
                    .filter(|&ty| ty != ir::Type::NONE)?;
                Some(mem::address_of(
                    self.b,
                    self.emitter.global_symbol(slot, ""),
                    mem::pointer_to(self.emitter.cx, ty),
                ))
            }
        }
    }

    /// The address of the flag that says whether a variable is bound, if anything asks.
    pub fn bound_flag(&mut self, storage: Storage) -> Option<Value> {
        match storage {
            Storage::Local(local) => self.locals[local].1,
            Storage::Global(slot) => self.emitter.checked.slots[slot].is_tested.then(|| {
                mem::address_of(
                    self.b,
                    self.emitter.bound_flag_symbol(slot),
                    mem::pointer_to(self.emitter.cx, ir::Type::I1),
                )
            }),
        }
    }

    pub fn new_block(&mut self) -> Block {
        self.b.block_after(self.b.block(), &[])
    }

    /// Branches, and goes on where the condition is true. Returns the block for where it is false.
    pub fn fork(&mut self, condition: Value) -> Block {
        let (if_false, if_true) = (self.new_block(), self.new_block());
        cf::cond_br(self.b, condition, if_true, &[], if_false, &[]);
        self.b.at_end(if_true);
        if_false
    }

    /// Leaves the current block open for a join, if control gets to its end.
    pub fn open_end(&self, outcome: Outcome) -> Option<OpenEnd> {
        Some((self.b.block(), outcome.ok()?))
    }

    /// Goes on where the ends meet, with the value of type `ty` that they bring.
    pub fn join(&mut self, ends: Vec<OpenEnd>, ty: Type) -> Outcome {
        let (join, value) = match ends[..] {
            [] => return Err(Diverged),
            [only] => only,
            _ => {
                let types = self.emitter.results(ty);
                let join = self.b.block_after(self.b.block(), &types);
                for (block, value) in ends {
                    cf::br(self.b.at_end(block), join, &value.as_slice()[..types.len()]);
                }
                (join, join.arguments(self.b).first().copied())
            }
        };
        self.b.at_end(join);
        Ok(value)
    }
}
