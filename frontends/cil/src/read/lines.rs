//! The places in the source that instructions come from, out of an embedded portable PDB.

use super::streams::Streams;
use crate::problem::{Checked, require};
use clrmeta::reader::Reader;

const DOCUMENTS: usize = 0x30;
const METHODS: usize = 0x31;
const MAX_PATH: usize = 4096;

/// How many times larger than its assembly a PDB may be once it is unpacked.
const MAX_GROWTH: usize = 16;

/// Where a statement starts.
struct Point {
    offset: u32,
    document: u32,
    line: u32,
    column: u32,
}

#[derive(Default)]
pub(crate) struct Lines {
    documents: Vec<String>,
    methods: Vec<Vec<Point>>,
}

impl Lines {
    pub(super) fn read(packed: &[u8], assembly_size: usize) -> Checked<Lines> {
        let packed = packed.strip_prefix(b"MPDB").and_then(|rest| rest.get(4..)).ok_or("it is not a PDB")?;
        let mut allowed = MAX_GROWTH * assembly_size;
        let pdb = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, allowed);
        let pdb = pdb.map_err(|_| "it cannot be unpacked")?;
        let heaps = Streams::read(&pdb)?;
        let (header, mut rows) = heaps.tables()?;
        require!(header.valid.trailing_zeros() as usize == DOCUMENTS, "it has other tables first");
        let (sizes, mut lines) = (header.context(), Lines::default());
        let mut spend =
            |size: usize| allowed.checked_sub(size).map(|left| allowed = left).ok_or("its rows overlap");
        for _ in 0..header.row_counts[DOCUMENTS] {
            let name = heaps.blob(rows.read_index(sizes.wide_blob_indices())?)?;
            rows.read_bytes(2 * sizes.guid_index_size() + sizes.blob_index_size())?;
            let path = path(name, heaps)?;
            spend(name.len() + path.len())?;
            lines.documents.push(path);
        }
        for _ in 0..header.row_counts[METHODS] {
            let document = rows.read_index(lines.documents.len() > 0xffff)?;
            let encoded = heaps.blob(rows.read_index(sizes.wide_blob_indices())?)?;
            spend(encoded.len())?;
            lines.methods.push(if encoded.is_empty() { Vec::new() } else { points(encoded, document)? });
        }
        Ok(lines)
    }

    /// The file, line and column of the statement that has the instruction at `offset` of a method.
    pub(crate) fn find(&self, method: usize, offset: u32) -> Option<(&str, (u32, u32))> {
        let points = self.methods.get(method)?;
        let point = points.get(points.partition_point(|point| point.offset <= offset).saturating_sub(1))?;
        Some((self.documents.get((point.document as usize).checked_sub(1)?)?, (point.line, point.column)))
    }
}

/// A path is stored as a separator and its parts.
fn path(encoded: &[u8], heaps: Streams) -> Checked<String> {
    let mut reader = Reader::new(encoded);
    let (separator, mut path) = (reader.read_u8()?, Vec::new());
    while !reader.is_empty() {
        path.extend((reader.position() > 1 && separator != 0).then_some(separator));
        path.extend(heaps.blob(reader.read_compressed_uint()?)?);
        require!(path.len() <= MAX_PATH, "a path is too long");
    }
    Ok(String::from_utf8_lossy(&path).replace(char::is_control, "\u{fffd}"))
}

/// A signed number has its sign in the lowest bit, and the rest in two's complement.
fn signed(reader: &mut Reader) -> Checked<i32> {
    let start = reader.position();
    let bits = reader.read_compressed_uint()? as i32;
    let width = [6, 13, 0, 28][reader.position() - start - 1];
    Ok((bits >> 1) - ((bits & 1) << width))
}

fn points(encoded: &[u8], mut document: u32) -> Checked<Vec<Point>> {
    let (mut reader, mut points, mut last_offset) = (Reader::new(encoded), Vec::<Point>::new(), None::<u32>);
    let _locals = reader.read_compressed_uint()?;
    if document == 0 {
        document = reader.read_compressed_uint()?;
    }
    while !reader.is_empty() {
        let step = reader.read_compressed_uint()?;
        if step == 0 && last_offset.is_some() {
            document = reader.read_compressed_uint()?;
            continue;
        }
        let offset = *last_offset.insert(last_offset.unwrap_or(0).saturating_add(step));
        // A point of no size is hidden, and its code counts as part of the statement before it.
        if [reader.read_compressed_uint()?, reader.read_compressed_uint()?] == [0, 0] {
            continue;
        }
        let mut next = |last: Option<u32>| match last {
            Some(last) => signed(&mut reader).map(|change| last.saturating_add_signed(change)),
            None => Ok(reader.read_compressed_uint()?),
        };
        let (line, column) = points.last().map(|last| (last.line, last.column)).unzip();
        points.push(Point { offset, document, line: next(line)?, column: next(column)? });
    }
    Ok(points)
}
