//! Builds the code of one function.

use super::Checker;
use crate::problem::{Checked, require};
use crate::read::Primitive;
use crate::tree::{
    Action, Block, BlockId, Code, Exit, Prototype, Scope, ScopeId, ScopeKind, Step, Temp, Variable,
};
use crate::world::{Set, Ty};
use std::ops::{Deref, DerefMut};

pub(super) struct Builder<'c, 'w, 'a> {
    checker: &'c mut Checker<'w, 'a>,
    pub(super) code: Code,
    pub(super) block: BlockId,
    pub(super) offset: u32,
    result: Option<Ty>,
    /// The arrays that were just made, and so have exactly their static type.
    pub(super) new_arrays: Set<Temp>,
}

impl<'w, 'a> Deref for Builder<'_, 'w, 'a> {
    type Target = Checker<'w, 'a>;

    fn deref(&self) -> &Checker<'w, 'a> {
        self.checker
    }
}

impl DerefMut for Builder<'_, '_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.checker
    }
}

impl<'c, 'w, 'a> Builder<'c, 'w, 'a> {
    pub(super) fn new(checker: &'c mut Checker<'w, 'a>, prototype: &Prototype) -> Checked<Self> {
        let code = Code { scopes: vec![Scope { parent: None, kind: ScopeKind::Method }], ..Code::default() };
        let mut this = Builder {
            checker,
            code,
            block: BlockId(0),
            offset: 0,
            result: prototype.result,
            new_arrays: Set::default(),
        };
        this.new_block(ScopeId(0), 0, &prototype.parameters)?;
        Ok(this)
    }

    pub(super) fn finish(self) -> Code {
        self.code
    }

    pub(super) fn parameters(&self) -> Vec<Temp> {
        self.code.blocks[0].parameters.clone()
    }

    pub(super) fn has_result(&self) -> bool {
        self.result.is_some()
    }

    pub(super) fn new_block(&mut self, scope: ScopeId, offset: u32, types: &[Ty]) -> Checked<BlockId> {
        let parameters = types.iter().map(|&ty| self.temp(ty)).collect::<Checked<_>>()?;
        let exit = Exit::Return(None);
        self.code.blocks.push(Block {
            scope,
            offsets: (offset, offset),
            parameters,
            steps: Vec::new(),
            exit,
        });
        Ok(BlockId(self.code.blocks.len() - 1))
    }

    pub(super) fn end(&mut self, exit: Exit) {
        let block = &mut self.code.blocks[self.block.0];
        (block.exit, block.offsets.1) = (exit, self.offset);
    }

    pub(super) fn return_with(&mut self, value: Option<Temp>) -> Checked<()> {
        let value = value.zip(self.result).map(|(value, result)| self.coerce(value, result)).transpose()?;
        self.end(Exit::Return(value));
        Ok(())
    }

    /// A value that no step gives.
    pub(super) fn temp(&mut self, ty: Ty) -> Checked<Temp> {
        self.world.spend(1)?;
        self.admit(ty)?;
        self.code.temps.push(ty);
        Ok(Temp(self.code.temps.len() - 1))
    }

    pub(super) fn variable(&mut self, ty: Ty) -> Checked<Variable> {
        self.world.spend(1)?;
        self.admit(ty)?;
        self.code.variables.push(ty);
        Ok(Variable(self.code.variables.len() - 1))
    }

    pub(super) fn step(
        &mut self,
        action: Action,
        operands: &[Temp],
        result: Option<Ty>,
    ) -> Checked<Option<Temp>> {
        let result = result.map(|ty| self.temp(ty)).transpose()?;
        self.code.blocks[self.block.0].steps.push(Step {
            action,
            operands: operands.to_vec(),
            result,
            offset: self.offset,
        });
        Ok(result)
    }

    pub(super) fn add(&mut self, action: Action, operands: &[Temp], result: Ty) -> Checked<Temp> {
        self.step(action, operands, Some(result))?;
        Ok(Temp(self.code.temps.len() - 1))
    }

    pub(super) fn run(&mut self, action: Action, operands: &[Temp]) -> Checked<()> {
        self.step(action, operands, None).map(drop)
    }

    pub(super) fn integer(&mut self, value: i64, ty: Ty) -> Checked<Temp> {
        self.add(Action::Integer(value), &[], ty)
    }

    pub(super) fn literal(&mut self, units: Vec<u16>) -> Checked<Temp> {
        self.world.spend(units.len() / 16)?;
        let place = self.program.literals.insert_full(units).0;
        self.add(Action::Literal(place), &[], Ty::STRING)
    }

    pub(super) fn string(&mut self, text: &str) -> Checked<Temp> {
        self.literal(text.encode_utf16().collect())
    }

    pub(super) fn address_of(&mut self, variable: Variable) -> Checked<Temp> {
        let (ty, scope) = (self.code[variable], self.code[self.block].scope);
        if let ScopeKind::Filter(used) = &mut self.code.scopes[scope.0].kind {
            used.insert(variable);
        }
        let pointer = self.world.pointer_to(ty)?;
        self.add(Action::AddressOf(variable), &[], pointer)
    }

    /// The address of a new variable that holds `value`.
    pub(super) fn spill(&mut self, value: Temp) -> Checked<Temp> {
        let variable = self.variable(self.code[value])?;
        let address = self.address_of(variable)?;
        self.run(Action::Store, &[address, value])?;
        Ok(address)
    }

    pub(super) fn pointee(&self, address: Temp) -> Checked<Ty> {
        Ok(self.world.pointee(self.code[address]).ok_or_else(|| self.misfit(address, "a managed pointer"))?)
    }

    pub(super) fn load(&mut self, address: Temp) -> Checked<Temp> {
        self.add(Action::Load, &[address], self.pointee(address)?)
    }

    pub(super) fn store(&mut self, address: Temp, value: Temp) -> Checked<()> {
        let value = self.coerce(value, self.pointee(address)?)?;
        self.run(Action::Store, &[address, value])
    }

    pub(super) fn misfit(&self, value: Temp, wanted: &str) -> String {
        format!("the stack has `{}` where it needs {wanted}", self.world.describe(self.code[value]))
    }

    pub(super) fn primitive(&self, value: Temp) -> Option<Primitive> {
        self.world.primitive(self.code[value])
    }

    pub(super) fn convert(&mut self, value: Temp, to: Ty) -> Checked<Temp> {
        if self.code[value] == to { Ok(value) } else { self.add(Action::Convert, &[value], to) }
    }

    /// `value` as the evaluation stack holds it.
    pub(super) fn widen(&mut self, value: Temp) -> Checked<Temp> {
        match self.primitive(value) {
            Some(primitive) => self.convert(value, primitive.on_stack().into()),
            None if self.code[value] == Ty::TRUTH => self.convert(value, Ty::INT32),
            None => Ok(value),
        }
    }

    /// `value` where a `to` is called for, if the verifier's rules allow that.
    pub(super) fn coerce(&mut self, value: Temp, to: Ty) -> Checked<Temp> {
        use Primitive::{Double, Int32, IntPtr, Single};
        let from = self.code[value];
        let number = if from == Ty::TRUTH { Some(Int32) } else { self.primitive(value) };
        let fits =
            match number.zip(self.world.primitive(to)).map(|(from, to)| (from.on_stack(), to.on_stack())) {
                Some((Int32 | IntPtr, Int32 | IntPtr) | (Single | Double, Single | Double)) => {
                    return self.convert(value, to);
                }
                Some((from, wanted)) if from == wanted => return self.convert(value, to),
                Some(_) => false,
                None => self.world.is_assignable(from, to)?,
            };
        require!(fits, "{}", self.misfit(value, &format!("`{}`", self.world.describe(to))));
        Ok(value)
    }

    pub(super) fn reference(&self, value: Temp) -> Checked<Temp> {
        require!(self.world.is_reference(self.code[value]), "{}", self.misfit(value, "a reference"));
        Ok(value)
    }
}
