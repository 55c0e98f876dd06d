//! The PE file around an assembly.

use crate::problem::{Checked, require};
use object::read::pe::{DataDirectories, ImageNtHeaders, PeFile, SectionTable, optional_header_magic};
use object::{LittleEndian, ReadRef, pe};

/// The loader of Windows allows no more, and each address is looked for in all of them.
const MAX_SECTIONS: usize = 96;
const EMBEDDED_PDB: u32 = 17;

pub(super) struct Image<'a> {
    bytes: &'a [u8],
    sections: SectionTable<'a>,
    directories: DataDirectories<'a>,
}

impl<'a> Image<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Checked<Image<'a>> {
        match optional_header_magic(bytes)? {
            pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC => Image::with_headers::<pe::ImageNtHeaders64>(bytes),
            _ => Image::with_headers::<pe::ImageNtHeaders32>(bytes),
        }
    }

    fn with_headers<Headers: ImageNtHeaders>(bytes: &'a [u8]) -> Checked<Image<'a>> {
        let file = PeFile::<Headers>::parse(bytes)?;
        let sections = file.section_table();
        require!(sections.len() <= MAX_SECTIONS, "it has more than {MAX_SECTIONS} sections");
        require!(sections.max_section_file_offset() <= bytes.len() as u64, "the file is cut short");
        Ok(Image { bytes, sections, directories: file.data_directories() })
    }

    pub(super) fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The bytes from `address` to the end of its section.
    pub(super) fn at(&self, address: u32) -> Checked<&'a [u8]> {
        Ok(self.sections.pe_data_at(self.bytes, address).ok_or("an address lies outside the file")?)
    }

    /// The metadata, and the token of the entry point.
    pub(super) fn metadata(&self) -> Checked<(&'a [u8], u32)> {
        let directory = self.directories.get(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR);
        let header = directory.ok_or("it is native code, not CIL")?.data(self.bytes, &self.sections)?;
        let header: &pe::ImageCor20Header = header.read_at(0).map_err(|()| "its CLI header is cut short")?;
        let metadata = header.meta_data.data(self.bytes, &self.sections)?;
        Ok((metadata, header.entry_point_token_or_rva.get(LittleEndian)))
    }

    pub(super) fn embedded_pdb(&self) -> Option<&'a [u8]> {
        let entries = self.directories.get(pe::IMAGE_DIRECTORY_ENTRY_DEBUG)?.data(self.bytes, &self.sections);
        let entries: &[pe::ImageDebugDirectory] = object::pod::slice_from_all_bytes(entries.ok()?).ok()?;
        let entry = entries.iter().find(|entry| entry.typ.get(LittleEndian) == EMBEDDED_PDB)?;
        let [start, size] =
            [entry.pointer_to_raw_data, entry.size_of_data].map(|word| word.get(LittleEndian));
        self.bytes.read_bytes_at(start.into(), size.into()).ok()
    }
}
