//! Translates the ops of the mem dialect.

use super::function::{Registers, Translator};
use super::outside::Needed;
use super::scalars::Scalar;
use crate::lower::memory_layout::{allocator, field_offset, layout_of, pointee_layout};
use smallvec::smallvec;
use std::ops::Range;
use terrace_dialects::mem;
use terrace_dialects::vm::{self, Binary, Test, Width};
use terrace_ir::{Declined, Op, Type, Value};

fn width(scalar: Scalar) -> Width {
    Width::ALL[scalar.bits.div_ceil(8).next_power_of_two().ilog2() as usize]
}

impl Translator<'_, '_> {
    fn stride(&self, pointer: Value) -> Result<i64, Declined> {
        Ok(pointee_layout(pointer, self.old, self.layout)?.size as i64)
    }

    /// Which of an aggregate's registers belong to its element at `index`.
    fn element_registers(&self, aggregate: Value, index: u32) -> Result<Range<usize>, Declined> {
        let (ty, index) = (aggregate.ty(self.old), index as usize);
        let count = |index| {
            self.layout.element(ty, index).map_or(Ok(0), |element| self.scalars(element).map(|all| all.len()))
        };
        let start = if ty.is::<mem::Array>(self.old) {
            index * count(0)?
        } else {
            (0..index).map(count).sum::<Result<_, _>>()?
        };
        Ok(start..start + count(index)?)
    }

    pub(super) fn memory(&mut self, op: Op) -> Result<Registers, Declined> {
        let (old, mut operands) = (self.old, self.all(op.operands(self.old)));
        Ok(if let Some(load) = op.view::<mem::Load>(old) {
            let scalars = self.scalars(load.result(old).ty(old))?;
            let read = |scalar: Scalar| {
                let value = vm::load(
                    &mut self.b,
                    width(scalar),
                    scalar.offset as i32,
                    load.volatile(old),
                    operands[0],
                );
                if scalar.bits as i32 == 8 * width(scalar).bytes() {
                    value
                } else {
                    self.wrap(value, scalar.bits)
                }
            };
            scalars.into_iter().map(read).collect()
        } else if let Some(store) = op.view::<mem::Store>(old) {
            let address = self.one(store.address(old));
            for (scalar, value) in self.scalars(store.value(old).ty(old))?.into_iter().zip(operands) {
                vm::store(
                    &mut self.b,
                    width(scalar),
                    scalar.offset as i32,
                    store.volatile(old),
                    address,
                    value,
                );
            }
            smallvec![]
        } else if op.is::<mem::Cast>(old)
            || op.is::<mem::Pack>(old)
            || op.is::<mem::ToInteger>(old)
            || op.is::<mem::FromInteger>(old)
        {
            operands
        } else if let Some(extract) = op.view::<mem::Extract>(old) {
            operands[self.element_registers(extract.aggregate(old), extract.index(old))?].into()
        } else if let Some(insert) = op.view::<mem::Insert>(old) {
            let place = self.element_registers(insert.aggregate(old), insert.index(old))?;
            let element: Registers = operands.drain(..place.len()).collect();
            operands[place].copy_from_slice(&element);
            operands
        } else if let Some(zero) = op.view::<mem::Zero>(old) {
            self.scalars(zero.result(old).ty(old))?.iter().map(|_| vm::constant(&mut self.b, 0)).collect()
        } else if let Some(copy) = op.view::<mem::CopyValues>(old) {
            let size = self.with_constant(Binary::Mul, operands[2], self.stride(copy.target(old))?);
            vm::copy_bytes(&mut self.b, operands[0], operands[1], size);
            smallvec![]
        } else if let Some(results) = self.with_overflow(op, &operands) {
            results
        } else {
            smallvec![self.address_or_size(op, &operands)?]
        })
    }

    fn element(&mut self, address: Value, index: Value, stride: i64) -> Value {
        let distance = match i32::try_from(stride) {
            Ok(1) => index,
            Ok(stride) => return vm::element(&mut self.b, stride, address, index),
            Err(_) => self.with_constant(Binary::Mul, index, stride),
        };
        vm::binary_op(&mut self.b, Binary::Add, address, distance)
    }

    fn address_or_size(&mut self, op: Op, operands: &[Value]) -> Result<Value, Declined> {
        let old = self.old;
        Ok(if let Some(field) = op.view::<mem::Field>(old) {
            let offset = field_offset(field, old, self.layout)?;
            self.with_constant(Binary::Add, operands[0], offset as i64)
        } else if let Some(element) = op.view::<mem::Element>(old) {
            self.element(operands[0], operands[1], self.stride(element.address(old))?)
        } else if let Some(address) = op.view::<mem::AddressOf>(old) {
            vm::address(&mut self.b, address.target(old))
        } else if let Some(callback) = op.view::<mem::Callback>(old) {
            let entry = self.need(op, Needed::Entry(callback.target(old)));
            vm::address(&mut self.b, entry)
        } else if let Some(alloca) = op.view::<mem::Alloca>(old) {
            let size = layout_of(alloca.element(old), old, self.layout)?
                .size
                .try_into()
                .map_err(|_| "it is too large for a frame")?;
            vm::slot(&mut self.b, size)
        } else if let Some(alloc) = op.view::<mem::Alloc>(old) {
            let (symbol, size) = allocator(alloc, old, self.layout)?;
            let arguments = [operands, &[vm::constant(&mut self.b, size as i64)]].concat();
            self.need(op, Needed::Allocator(symbol, arguments.len()));
            vm::call(&mut self.b, symbol, &arguments, &[Type::I64]).result(&self.b, 0)
        } else if let Some(size_of) = op.view::<mem::SizeOf>(old) {
            let size = layout_of(size_of.ty(old), old, self.layout)?.size;
            vm::constant(&mut self.b, size as i64)
        } else if op.is::<mem::Equal>(old) {
            vm::test_op(&mut self.b, Test::Eq, operands[0], operands[1])
        } else {
            return Err("the VM has nothing like it".into());
        })
    }

    fn with_overflow(&mut self, op: Op, operands: &[Value]) -> Option<Registers> {
        let old = self.old;
        let (operation, test) = match op {
            _ if op.is::<mem::AddOverflow>(old) => (Binary::Add, Test::AddOverflows),
            _ if op.is::<mem::SubOverflow>(old) => (Binary::Sub, Test::SubOverflows),
            _ => op.is::<mem::MulOverflow>(old).then_some((Binary::Mul, Test::MulOverflows))?,
        };
        let bits = op.result(old, 0).ty(old).integer_width(old)?;
        let (lhs, rhs) = (self.signed(operands[0], bits), self.signed(operands[1], bits));
        let full = vm::binary_op(&mut self.b, operation, lhs, rhs);
        let (result, mut overflowed) = (self.wrap(full, bits), vm::test_op(&mut self.b, test, lhs, rhs));
        if bits < 64 {
            let kept = self.signed(result, bits);
            let has_lost_bits = vm::test_op(&mut self.b, Test::Ne, kept, full);
            overflowed = if bits <= 32 {
                has_lost_bits
            } else {
                vm::binary_op(&mut self.b, Binary::Or, overflowed, has_lost_bits)
            };
        }
        Some(smallvec![result, overflowed])
    }
}
