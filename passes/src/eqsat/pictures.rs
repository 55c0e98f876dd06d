//! The folder that `eqsat{dot=FOLDER}` fills.

use rustc_hash::FxHashMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use terrace_ir::{Diagnostic, Location};
use terrace_pipeline::{Contents, write_output};

/// The most bytes of a function's name in that of a file. File systems allow 255 in all.
const MAX_STEM: usize = 100;

pub(super) struct Pictures {
    folder: PathBuf,
    /// How many files have had each stem. Functions of one name are in different modules, and those are
    /// visited one after another, so the count does not depend on threads.
    counts: Mutex<FxHashMap<String, usize>>,
}

impl Pictures {
    pub(super) fn new(folder: PathBuf) -> Option<Pictures> {
        (!folder.as_os_str().is_empty()).then(|| Pictures { folder, counts: Mutex::default() })
    }

    pub(super) fn save(&self, function: &str, text: &str) -> Result<(), Diagnostic> {
        let stem = stem(function);
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = *counts.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
        drop(counts);
        let path =
            self.folder.join(if count == 1 { format!("{stem}.dot") } else { format!("{stem}~{count}.dot") });
        let written = std::fs::create_dir_all(&self.folder)
            .and_then(|()| write_output(&path, text.as_bytes(), Contents::Text));
        written.map_err(|problem| {
            Diagnostic::error(Location::UNKNOWN, format!("cannot write `{}`: {problem}", path.display()))
        })
    }
}

/// A symbol can be any text, so all but its plain characters are spelled as their bytes. A long one is cut, and
/// gets the FNV-1a hash of the whole.
fn stem(function: &str) -> String {
    let spell = |(index, byte): (usize, u8)| match byte {
        b'.' if index > 0 => ".".to_owned(),
        b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let stem: String = function.bytes().enumerate().map(spell).collect();
    if stem.len() <= MAX_STEM {
        return stem;
    }
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{}-{:016x}", &stem[..MAX_STEM], function.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}
