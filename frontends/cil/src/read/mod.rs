//! The first stage: from the bytes of an assembly to its definitions and instructions. Nothing in the file is trusted.

mod body;
mod definitions;
mod image;
mod instruction;
mod lines;
mod opcodes;
mod primitive;
mod streams;

use crate::problem::{Checked, Problem, require};
use clrmeta::{CodedIndex, Metadata, TableId};
use definitions::Definitions;
use image::Image;
use rustc_hash::FxHashMap;
use streams::Streams;

pub(crate) use body::{Body, Clause, ClauseKind};
pub(crate) use definitions::{Access, FieldDef, MAX_ENCLOSING, MethodDef, TypeDef};
pub(crate) use instruction::{Arithmetic, Comparison, Conversion, Instruction, Item, Op, Test};
pub(crate) use lines::Lines;
pub(crate) use primitive::Primitive;

const MAX_FILE: usize = 256 << 20;

/// A compiler lets methods share a body only if it has the short header, which allows this many bytes.
const MAX_SHARED_BODY: usize = 64;

/// A row of a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Token(pub(crate) u32);

impl From<CodedIndex> for Token {
    fn from(index: CodedIndex) -> Token {
        let table = index.table.filter(|_| index.row < 1 << 24);
        Token(table.map_or(0, |table| (table as u32) << 24 | index.row))
    }
}

impl Token {
    pub(crate) fn is_in(self, table: TableId) -> bool {
        self.0 >> 24 == table as u32
    }

    /// Its place among `rows`, if those are of its `table` and it is one of them.
    pub(crate) fn index_in<T>(self, table: TableId, rows: &[T]) -> Option<usize> {
        let index = (self.0 as usize & 0xff_ffff).checked_sub(1)?;
        (self.is_in(table) && index < rows.len()).then_some(index)
    }

    pub(crate) fn row_in<T>(self, table: TableId, rows: &[T]) -> Option<&T> {
        self.index_in(table, rows).map(|index| &rows[index])
    }
}

/// The type that a type is nested in, its namespace and its name.
type TypeName<'a> = (Option<usize>, &'a str, &'a str);

pub(crate) struct Assembly<'a> {
    image: Image<'a>,
    heaps: Streams<'a>,
    /// For the rows that refer to things. Those that define them are in the fields below.
    pub(crate) tables: Metadata,
    pub(crate) types: Vec<TypeDef<'a>>,
    pub(crate) methods: Vec<MethodDef<'a>>,
    pub(crate) fields: Vec<FieldDef<'a>>,
    pub(crate) entry: Option<Token>,
    by_name: FxHashMap<TypeName<'a>, usize>,
}

impl<'a> Assembly<'a> {
    pub(crate) fn read(bytes: &'a [u8]) -> Checked<Assembly<'a>> {
        require!(bytes.len() <= MAX_FILE, "it is larger than {} MiB", MAX_FILE >> 20);
        let image = Image::read(bytes)?;
        let (metadata, entry) = image.metadata()?;
        // clrmeta trusts the sizes of streams and the counts of rows, which these two check.
        let heaps = Streams::read(metadata)?;
        heaps.tables()?;
        let tables = Metadata::parse(metadata)?;
        let Definitions { types, methods, fields } = Definitions::read(&tables, heaps)?;
        let mut by_name = FxHashMap::default();
        for (index, ty) in types.iter().enumerate() {
            let is_first = by_name.insert((ty.enclosing, ty.namespace, ty.name), index).is_none();
            require!(is_first, "it has two types called `{}`", ty.name);
        }
        let entry = (entry != 0).then_some(Token(entry));
        Ok(Assembly { image, heaps, tables, types, methods, fields, entry, by_name })
    }

    /// Checks the form of every method's body, whether or not anything calls it.
    pub(crate) fn check_bodies(&self) -> Checked<()> {
        let mut allowed = self.size();
        for (method, address) in self.methods.iter().filter_map(|method| Some((method, method.body?))) {
            let named = |problem: Problem| {
                format!("in `{}.{}`, {}", self.types[method.owner].name, method.name, problem.message)
            };
            let size = self.body(address).map_err(named)?.size;
            allowed =
                allowed.checked_sub(size.saturating_sub(MAX_SHARED_BODY)).ok_or("its methods overlap")?;
        }
        Ok(())
    }

    pub(crate) fn size(&self) -> usize {
        self.image.size()
    }

    pub(crate) fn find(&self, name: TypeName) -> Option<usize> {
        self.by_name.get(&name).copied()
    }

    pub(crate) fn name(&self, offset: u32) -> Checked<&'a str> {
        self.heaps.name(offset)
    }

    /// The name of the method that `token` defines or refers to.
    pub(crate) fn method_name(&self, token: Token) -> Option<&'a str> {
        match token.row_in(TableId::MemberRef, &self.tables.member_refs) {
            Some(reference) => self.name(reference.name).ok(),
            None => token.row_in(TableId::MethodDef, &self.methods).map(|method| method.name),
        }
    }

    pub(crate) fn blob(&self, offset: u32) -> Checked<&'a [u8]> {
        self.heaps.blob(offset)
    }

    pub(crate) fn literal(&self, token: Token) -> Checked<Vec<u16>> {
        require!(token.0 >> 24 == 0x70, "the token {:#010x} is not a string", token.0);
        self.heaps.literal(token.0 & 0xff_ffff)
    }

    pub(crate) fn body(&self, address: u32) -> Checked<Body> {
        Body::read(self.image.at(address)?)
    }

    /// The `size` bytes at `address`.
    pub(crate) fn data(&self, address: u32, size: usize) -> Checked<&'a [u8]> {
        Ok(self.image.at(address)?.get(..size).ok_or("the data of a field is cut short")?)
    }

    /// The places in the source. A program runs as well without, so a damaged PDB gives none.
    pub(crate) fn lines(&self) -> Lines {
        self.image.embedded_pdb().and_then(|pdb| Lines::read(pdb, self.size()).ok()).unwrap_or_default()
    }
}
