//! Decodes signatures, and fills in their type parameters.

use super::{Generics, Kind, Origin, Ty, World};
use crate::problem::{Checked, refuse, require};
use crate::read::Primitive;
use clrmeta::reader::Reader;
use clrmeta::{CodedIndex, CodedIndexKind};

const MAX_DEPTH: usize = 64;
const MAX_PARAMETERS: usize = 1024;

/// The library has a class for the arrays of each rank from 2 to this.
const MAX_RANK: u32 = 4;

#[derive(Clone, PartialEq)]
pub(crate) struct Signature {
    pub(crate) has_this: bool,
    pub(crate) type_parameters: usize,
    /// Without `this`.
    pub(crate) parameters: Vec<Ty>,
    pub(crate) result: Option<Ty>,
}

struct Decoder<'w, 'a> {
    world: &'w mut World<'a>,
    origin: Origin,
    reader: Reader<'a>,
}

impl Decoder<'_, '_> {
    /// A count of things that each take a byte at least.
    fn count(&mut self) -> Checked<usize> {
        let count = self.reader.read_compressed_uint()? as usize;
        require!(count <= self.reader.remaining(), "a signature counts more than its data holds");
        Ok(count)
    }

    fn list(&mut self, count: usize, depth: usize) -> Checked<Vec<Ty>> {
        let item = |_| {
            Ok(Some(self.ty(depth)?).filter(|&ty| ty != Ty::VOID).ok_or("nothing can have the type void")?)
        };
        (0..count).map(item).collect()
    }

    fn def(&mut self) -> Checked<super::Def> {
        let index = CodedIndex::decode(CodedIndexKind::TypeDefOrRef, self.reader.read_compressed_uint()?);
        self.world.def_at(self.origin, index.into())
    }

    fn ty(&mut self, outer: usize) -> Checked<Ty> {
        require!(outer < MAX_DEPTH, "a signature is nested more than {MAX_DEPTH} deep");
        self.world.spend(1)?;
        let (code, depth) = (self.reader.read_u8()?, outer + 1);
        match code {
            _ if let Some(primitive) = Primitive::with_code(code) => Ok(primitive.into()),
            0x01 => Ok(Ty::VOID),
            0x0e => Ok(Ty::STRING),
            0x1c => Ok(Ty::OBJECT),
            0x10 => {
                let pointee = self.ty(depth)?;
                self.world.pointer_to(self.world.storable(pointee)?)
            }
            0x11 | 0x12 => self.def().and_then(|def| self.world.named(def, &[])),
            0x13 => self.world.intern(Kind::TypeParameter(self.reader.read_compressed_uint()?)),
            0x1e => self.world.intern(Kind::MethodParameter(self.reader.read_compressed_uint()?)),
            0x14 => self.grid(depth),
            0x15 => {
                let (_class_or_value, def, count) = (self.reader.read_u8()?, self.def()?, self.count()?);
                let arguments = self.list(count, depth)?;
                self.world.named(def, &arguments)
            }
            0x1d => self.ty(depth).and_then(|element| self.world.array_of(element)),
            // A modifier only tells compilers things.
            0x1f | 0x20 => {
                self.reader.read_compressed_uint().map_err(Into::into).and_then(|_| self.ty(depth))
            }
            0x0f | 0x1b | 0x45 => refuse!("unmanaged pointers cannot be verified, so they are not supported"),
            0x16 => refuse!("TypedReference is not supported"),
            _ => refuse!("a signature has the unknown code {code:#04x}"),
        }
    }

    fn grid(&mut self, depth: usize) -> Checked<Ty> {
        let (element, rank) = (self.ty(depth)?, self.reader.read_compressed_uint()?);
        for _sizes_and_bounds in 0..2 {
            for _ in 0..self.count()? {
                self.world.spend(1)?;
                self.reader.read_compressed_uint()?;
            }
        }
        require!((2..=MAX_RANK).contains(&rank), "arrays of rank {rank} are not supported");
        self.world.library_type("Terrace", &format!("Grid{rank}`1"), &[element])
    }
}

impl<'a> World<'a> {
    fn decoder(&mut self, origin: Origin, blob: &'a [u8]) -> Decoder<'_, 'a> {
        Decoder { world: self, origin, reader: Reader::new(blob) }
    }

    pub(super) fn decode_type(&mut self, origin: Origin, blob: &'a [u8]) -> Checked<Ty> {
        self.decoder(origin, blob).ty(0)
    }

    pub(super) fn decode_field(&mut self, origin: Origin, blob: &'a [u8]) -> Checked<Ty> {
        let ty =
            self.decode_type(origin, blob.strip_prefix(&[0x06]).ok_or("a field has no field's signature")?)?;
        self.storable(ty)
    }

    /// The types of a method's locals, or its type arguments: whichever starts with the byte `kind`.
    pub(super) fn decode_list(&mut self, origin: Origin, blob: &'a [u8], kind: u8) -> Checked<Vec<Ty>> {
        let mut decoder =
            self.decoder(origin, blob.strip_prefix(&[kind]).ok_or("a signature is of the wrong kind")?);
        let count = decoder.count()?;
        decoder.list(count, 0)
    }

    pub(super) fn decode_method(&mut self, origin: Origin, blob: &'a [u8]) -> Checked<Signature> {
        let mut decoder = self.decoder(origin, blob);
        let convention = decoder.reader.read_u8()?;
        require!(convention & !0x30 == 0, "only the default calling convention is supported");
        let is_generic = convention & 0x10 != 0;
        let type_parameters = if is_generic { decoder.reader.read_compressed_uint()? as usize } else { 0 };
        let (count, result) = (decoder.count()?, Some(decoder.ty(0)?).filter(|&ty| ty != Ty::VOID));
        require!(count <= MAX_PARAMETERS, "a method has more than {MAX_PARAMETERS} parameters");
        Ok(Signature {
            has_this: convention & 0x20 != 0,
            type_parameters,
            parameters: decoder.list(count, 0)?,
            result,
        })
    }

    pub(super) fn substitute(&mut self, ty: Ty, generics: &Generics) -> Checked<Ty> {
        let argument = |all: &[Ty], number: u32| {
            Ok(*all.get(number as usize).ok_or("a type parameter is not in scope")?)
        };
        match self[ty].clone() {
            Kind::TypeParameter(number) => argument(&generics.of_type, number),
            Kind::MethodParameter(number) => {
                generics.of_method.as_ref().map_or(Ok(ty), |all| argument(all, number))
            }
            Kind::Named(def, arguments) if !arguments.is_empty() => {
                let arguments = self.substitute_all(&arguments, generics)?;
                self.named(def, &arguments)
            }
            Kind::Array(element) => {
                self.substitute(element, generics).and_then(|element| self.array_of(element))
            }
            Kind::Pointer(pointee) => {
                self.substitute(pointee, generics).and_then(|pointee| self.pointer_to(pointee))
            }
            _ => Ok(ty),
        }
    }

    pub(super) fn substitute_all(&mut self, types: &[Ty], generics: &Generics) -> Checked<Vec<Ty>> {
        self.spend(types.len() / 4)?;
        types.iter().map(|&ty| self.substitute(ty, generics)).collect()
    }

    pub(super) fn substitute_signature(
        &mut self,
        open: &Signature,
        generics: &Generics,
    ) -> Checked<Signature> {
        let parameters = self.substitute_all(&open.parameters, generics)?;
        let result = open.result.map(|result| self.substitute(result, generics)).transpose()?;
        Ok(Signature { parameters, result, ..*open })
    }
}
