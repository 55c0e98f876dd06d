//! The encoding of instructions, as ECMA-335 has it in partition III.

use super::Arithmetic::*;
use super::Primitive::{self, *};
use super::{Arithmetic, Comparison, Conversion, Instruction, Item, Op, Test, Token};
use crate::problem::{Checked, refuse, require};
use clrmeta::reader::Reader;

const PLAIN: [Arithmetic; 13] = [
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
];
const CHECKED: [Arithmetic; 6] = [
    AddChecked,
    AddCheckedUnsigned,
    MultiplyChecked,
    MultiplyCheckedUnsigned,
    SubtractChecked,
    SubtractCheckedUnsigned,
];
const LOADED: [Primitive; 10] = [SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, IntPtr, Single, Double];
const STORED: [Primitive; 7] = [IntPtr, SByte, Int16, Int32, Int64, Single, Double];

/// The first byte of the opcodes that have two.
const LONG: u8 = 0xfe;

#[derive(Default)]
struct Prefixes {
    constraint: Option<Token>,
    is_readonly: bool,
}

pub(super) fn decode(code: &[u8]) -> Checked<Vec<Instruction>> {
    let (mut reader, mut instructions) = (Reader::new(code), Vec::new());
    while !reader.is_empty() {
        let offset = reader.position() as u32;
        let op =
            instruction(&mut reader).map_err(|problem| format!("at IL_{offset:04x}, {}", problem.message))?;
        instructions.push(Instruction { offset, op });
    }
    Ok(instructions)
}

fn instruction(reader: &mut Reader) -> Checked<Op> {
    let mut prefixes = Prefixes::default();
    loop {
        let op = match reader.read_u8()? {
            LONG => long(reader, &mut prefixes)?,
            opcode => Some(short(opcode, reader, &mut prefixes)?),
        };
        if let Some(op) = op {
            return Ok(match prefixes.constraint {
                Some(_) => Op::Unverifiable("constrained. on anything but callvirt"),
                None => op,
            });
        }
    }
}

fn token(reader: &mut Reader) -> Checked<Token> {
    Ok(Token(reader.read_u32()?))
}

fn target(from: usize, distance: i32) -> u32 {
    (from as u32).wrapping_add_signed(distance)
}

fn branch(reader: &mut Reader, is_short: bool) -> Checked<u32> {
    let distance = if is_short { (reader.read_u8()? as i8).into() } else { reader.read_u32()? as i32 };
    Ok(target(reader.position(), distance))
}

/// One of the thirteen branches, which come in a short and a long form.
fn jump(number: u8, target: u32) -> Op {
    use Test::*;
    const TESTS: [Test; 10] =
        [Equal, AtLeast, Greater, AtMost, Less, Unequal, AtLeast, Greater, AtMost, Less];
    match number {
        0 => Op::Jump(target),
        1 | 2 => Op::JumpIf(number == 2, target),
        _ => {
            Op::JumpOn(Comparison { test: TESTS[usize::from(number) - 3], is_unsigned: number >= 8 }, target)
        }
    }
}

fn switch(reader: &mut Reader) -> Checked<Op> {
    let count = reader.read_u32()? as usize;
    require!(count <= reader.remaining() / 4, "a switch counts more targets than the method holds");
    let distances = reader.read_bytes(4 * count)?.as_chunks().0;
    Ok(Op::Switch(
        distances.iter().map(|&bytes| target(reader.position(), i32::from_le_bytes(bytes))).collect(),
    ))
}

fn conversion(opcode: u8) -> Option<Conversion> {
    let among = |first: u8, all: &[Primitive]| all[usize::from(opcode - first)];
    let (to, is_checked, is_from_unsigned) = match opcode {
        0x67..=0x6e => {
            (among(0x67, &[SByte, Int16, Int32, Int64, Single, Double, UInt32, UInt64]), false, false)
        }
        0x76 => (Double, false, true),
        0x82..=0x85 => (among(0x82, &[SByte, Int16, Int32, Int64]), true, true),
        0x86..=0x8b => (among(0x86, &[Byte, UInt16, UInt32, UInt64, IntPtr, UIntPtr]), true, true),
        0xb3..=0xba => {
            (among(0xb3, &[SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64]), true, false)
        }
        0xd1..=0xd5 => (among(0xd1, &[UInt16, Byte, IntPtr, IntPtr, UIntPtr]), opcode >= 0xd4, false),
        0xe0 => (UIntPtr, false, false),
        _ => return None,
    };
    Some(Conversion { to, is_checked, is_from_unsigned })
}

fn short(opcode: u8, reader: &mut Reader, prefixes: &mut Prefixes) -> Checked<Op> {
    let from = |first: u8| usize::from(opcode - first);
    let unverifiable = |name, reader: &mut Reader| token(reader).map(|_| Op::Unverifiable(name));
    Ok(match opcode {
        0x00 | 0x01 => Op::Nop,
        0x02..=0x05 => Op::LoadArgument(from(0x02) as u16),
        0x06..=0x09 => Op::LoadLocal(from(0x06) as u16),
        0x0a..=0x0d => Op::StoreLocal(from(0x0a) as u16),
        0x0e..=0x13 => variable(from(0x0e), reader.read_u8()?.into()),
        0x14 => Op::Null,
        0x15..=0x1e => Op::Integer(Int32, i64::from(opcode) - 0x16),
        0x1f => Op::Integer(Int32, (reader.read_u8()? as i8).into()),
        0x20 => Op::Integer(Int32, (reader.read_u32()? as i32).into()),
        0x21 => Op::Integer(Int64, reader.read_u64()? as i64),
        0x22 => Op::Float(Single, f32::from_bits(reader.read_u32()?).into()),
        0x23 => Op::Float(Double, f64::from_bits(reader.read_u64()?)),
        0x25 => Op::Duplicate,
        0x26 => Op::Pop,
        0x27 => unverifiable("jmp", reader)?,
        0x28 => Op::Call(token(reader)?),
        0x29 => unverifiable("calli", reader)?,
        0x2a => Op::Return,
        0x2b..=0x37 => jump(opcode - 0x2b, branch(reader, true)?),
        0x38..=0x44 => jump(opcode - 0x38, branch(reader, false)?),
        0x45 => switch(reader)?,
        0x46..=0x4f => Op::LoadIndirect(Item::Primitive(LOADED[from(0x46)])),
        0x50 => Op::LoadIndirect(Item::Reference),
        0x51 => Op::StoreIndirect(Item::Reference),
        0x52..=0x57 => Op::StoreIndirect(Item::Primitive(STORED[from(0x51)])),
        0x58..=0x64 => Op::Arithmetic(PLAIN[from(0x58)]),
        0x65 => Op::Negate,
        0x66 => Op::Not,
        0x6f => Op::CallVirtual { method: token(reader)?, constraint: prefixes.constraint.take() },
        0x70 => Op::CopyObject(token(reader)?),
        0x71 => Op::LoadIndirect(Item::Named(token(reader)?)),
        0x72 => Op::String(token(reader)?),
        0x73 => Op::NewObject(token(reader)?),
        0x74 => Op::Cast(token(reader)?),
        0x75 => Op::IsInstance(token(reader)?),
        0x79 => Op::Unbox(token(reader)?),
        0x7a => Op::Throw,
        0x7b => Op::LoadField(token(reader)?),
        0x7c => Op::FieldAddress(token(reader)?),
        0x7d => Op::StoreField(token(reader)?),
        0x7e => Op::LoadStatic(token(reader)?),
        0x7f => Op::StaticAddress(token(reader)?),
        0x80 => Op::StoreStatic(token(reader)?),
        0x81 => Op::StoreIndirect(Item::Named(token(reader)?)),
        0x8c => Op::Box(token(reader)?),
        0x8d => Op::NewArray(token(reader)?),
        0x8e => Op::Length,
        0x8f => Op::ElementAddress { element: token(reader)?, is_readonly: prefixes.is_readonly },
        0x90..=0x99 => Op::LoadElement(Item::Primitive(LOADED[from(0x90)])),
        0x9a => Op::LoadElement(Item::Reference),
        0x9b..=0xa1 => Op::StoreElement(Item::Primitive(STORED[from(0x9b)])),
        0xa2 => Op::StoreElement(Item::Reference),
        0xa3 => Op::LoadElement(Item::Named(token(reader)?)),
        0xa4 => Op::StoreElement(Item::Named(token(reader)?)),
        0xa5 => Op::UnboxAny(token(reader)?),
        0xc2 => unverifiable("refanyval", reader)?,
        0xc3 => Op::CheckFinite,
        0xc6 => unverifiable("mkrefany", reader)?,
        0xd0 => Op::LoadToken(token(reader)?),
        0xd6..=0xdb => Op::Arithmetic(CHECKED[from(0xd6)]),
        0xdc => Op::EndFinally,
        0xdd | 0xde => Op::Leave(branch(reader, opcode == 0xde)?),
        0xdf => Op::StoreIndirect(Item::Primitive(IntPtr)),
        _ => Op::Convert(conversion(opcode).ok_or_else(|| format!("there is no opcode {opcode:#04x}"))?),
    })
}

/// One of the six instructions on arguments and locals, which come in a short and a long form.
fn variable(number: usize, index: u16) -> Op {
    [
        Op::LoadArgument,
        Op::ArgumentAddress,
        Op::StoreArgument,
        Op::LoadLocal,
        Op::LocalAddress,
        Op::StoreLocal,
    ][number](index)
}

/// The instruction after [`LONG`], unless it is a prefix.
fn long(reader: &mut Reader, prefixes: &mut Prefixes) -> Checked<Option<Op>> {
    let compare = |test, is_unsigned| Op::Compare(Comparison { test, is_unsigned });
    Ok(Some(match reader.read_u8()? {
        0x00 => Op::Unverifiable("arglist"),
        0x01 => compare(Test::Equal, false),
        opcode @ (0x02 | 0x03) => compare(Test::Greater, opcode == 0x03),
        opcode @ (0x04 | 0x05) => compare(Test::Less, opcode == 0x05),
        opcode @ (0x06 | 0x07) => Op::LoadFunction { method: token(reader)?, is_virtual: opcode == 0x07 },
        opcode @ 0x09..=0x0e => variable(usize::from(opcode) - 0x09, reader.read_u16()?),
        0x0f => Op::Unverifiable("localloc"),
        0x11 => Op::EndFilter,
        0x15 => Op::InitObject(token(reader)?),
        0x17 => Op::Unverifiable("cpblk"),
        0x18 => Op::Unverifiable("initblk"),
        0x1a => Op::Rethrow,
        0x1c => Op::SizeOf(token(reader)?),
        0x1d => Op::Unverifiable("refanytype"),
        opcode => {
            match opcode {
                // `unaligned.`, `no.`, `volatile.` and `tail.` change nothing that a program with one thread sees.
                0x12 | 0x19 => _ = reader.read_u8()?,
                0x13 | 0x14 => {}
                0x16 => prefixes.constraint = Some(token(reader)?),
                0x1e => prefixes.is_readonly = true,
                _ => refuse!("there is no opcode 0xfe {opcode:#04x}"),
            }
            return Ok(None);
        }
    }))
}
