//! The damage that one seed does to a file.

use fastrand::Rng;
use std::ops::Range;

/// Values at the edges of counts, offsets and indices.
const EDGES: [u32; 10] = [0, 1, 2, 0x7f, 0x80, 0xff, 0xffff, 0x1fff_ffff, 0x7fff_ffff, 0xffff_ffff];

/// Where the first section starts, with the methods' bodies.
const CODE_START: usize = 0x200;

fn find(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|window| window == mark)
}

/// The headers, the code, the metadata and the whole. Most of a small assembly is padding and its PDB.
fn parts(bytes: &[u8]) -> [Range<usize>; 4] {
    let metadata = find(bytes, b"BSJB").unwrap_or(CODE_START);
    [
        0..CODE_START,
        CODE_START..metadata,
        metadata..find(bytes, b"MPDB").unwrap_or(bytes.len()),
        0..bytes.len(),
    ]
}

pub fn mutate(original: &[u8], seed: u64) -> Vec<u8> {
    let (mut random, mut bytes, parts) = (Rng::with_seed(seed), original.to_vec(), parts(original));
    for _ in 0..random.choice([1, 1, 1, 2, 3, 8]).unwrap_or(1) {
        let part = &parts[random.choice([0, 1, 1, 1, 1, 2, 2, 2, 2, 3]).unwrap_or(0)];
        let [at, other] =
            [(); 2].map(|()| random.usize(part.start..part.end.max(part.start + 1)).min(bytes.len() - 1));
        let width = random.choice([1, 2, 4]).unwrap_or(1).min(bytes.len() - at.max(other));
        match random.u8(..6) {
            0 => bytes[at] ^= 1 << random.u8(..8),
            1 => bytes[at] = random.u8(..),
            2 => bytes[at] = bytes[at].wrapping_add_signed(random.i8(-4..=4)),
            3 => bytes[at..at + width]
                .copy_from_slice(&EDGES[random.usize(..EDGES.len())].to_le_bytes()[..width]),
            4 => bytes.copy_within(other..other + width, at),
            _ => bytes.swap(at, other),
        }
    }
    if random.u8(..50) == 0 {
        bytes.truncate(random.usize(..bytes.len()));
    }
    bytes
}
