//! The streams of a metadata block, which an assembly and a portable PDB both are.

use crate::problem::{Checked, require};
use clrmeta::reader::Reader;
use clrmeta::{MetadataRoot, TablesHeader};

/// The most bytes in a name. Many rows can share one, so without a limit reading would be quadratic.
const MAX_NAME: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Streams<'a> {
    tables: &'a [u8],
    names: &'a [u8],
    blobs: &'a [u8],
    literals: &'a [u8],
}

impl<'a> Streams<'a> {
    pub(super) fn read(metadata: &'a [u8]) -> Checked<Streams<'a>> {
        let root = MetadataRoot::parse(metadata)?;
        let mut ends = root.streams.iter().map(|stream| stream.offset.checked_add(stream.size));
        let is_whole = ends.all(|end| end.is_some_and(|end| end as usize <= metadata.len()));
        require!(is_whole, "a stream is larger than its metadata");
        require!(root.find_stream("#-").is_none(), "its tables are not compressed, which is not supported");
        let [tables, names, blobs, literals] = ["#~", "#Strings", "#Blob", "#US"].map(|name| {
            let stream = root.find_stream(name);
            stream.map_or(&[][..], |stream| &metadata[stream.offset as usize..][..stream.size as usize])
        });
        Ok(Streams { tables, names, blobs, literals })
    }

    /// The header of the tables, and a reader at their first row. Whoever reads on may trust the counts with memory.
    pub(super) fn tables(&self) -> Checked<(TablesHeader, Reader<'a>)> {
        let mut reader = Reader::new(self.tables);
        let header = TablesHeader::parse(&mut reader, false)?;
        let rows: u64 = header.row_counts.iter().map(|&count| u64::from(count)).sum();
        require!(2 * rows <= reader.remaining() as u64, "its tables count more rows than their data holds");
        Ok((header, reader))
    }

    pub(super) fn name(&self, offset: u32) -> Checked<&'a str> {
        let bytes = self.names.get(offset as usize..).ok_or("a name lies outside its heap")?;
        let end = bytes.iter().take(MAX_NAME + 1).position(|&byte| byte == 0);
        let end = end.ok_or_else(|| format!("a name has no end within {MAX_NAME} bytes"))?;
        Ok(str::from_utf8(&bytes[..end]).map_err(|_| "a name is not UTF-8")?)
    }

    pub(super) fn blob(&self, offset: u32) -> Checked<&'a [u8]> {
        counted(self.blobs, offset)
    }

    /// The code units of a string, which may have lone surrogates.
    pub(super) fn literal(&self, offset: u32) -> Checked<Vec<u16>> {
        Ok(counted(self.literals, offset)?
            .as_chunks()
            .0
            .iter()
            .map(|&unit| u16::from_le_bytes(unit))
            .collect())
    }
}

fn counted(heap: &[u8], offset: u32) -> Checked<&[u8]> {
    let mut reader = Reader::new(heap);
    reader.seek(offset as usize)?;
    let length = reader.read_compressed_uint()?;
    Ok(reader.read_bytes(length as usize)?)
}
