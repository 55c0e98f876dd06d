//! Work on a few bytes, for which a loop or a call of C's would spend more on mispredicted branches than on the bytes.
//! Each function covers its run with two pieces of one size, which may overlap.

fn ends<const SIZE: usize>(bytes: &[u8]) -> Option<[[u8; SIZE]; 2]> {
    Some([*bytes.first_chunk()?, *bytes.last_chunk()?])
}

/// `target.copy_from_slice(source)`
#[inline(always)]
pub(crate) fn copy(target: &mut [u8], source: &[u8]) {
    fn put<const SIZE: usize>(target: &mut [u8], [first, last]: [[u8; SIZE]; 2]) {
        let end = target.len();
        target[..SIZE].copy_from_slice(&first);
        target[end - SIZE..].copy_from_slice(&last);
    }
    let length = source.len();
    assert!(target.len() == length);
    if length > 16 {
        target.copy_from_slice(source);
    } else if let Some(ends) = ends::<8>(source) {
        put(target, ends);
    } else if let Some(ends) = ends::<4>(source) {
        put(target, ends);
    } else if length > 0 {
        [0, length / 2, length - 1].into_iter().for_each(|index| target[index] = source[index]);
    }
}

/// `left == right`
#[inline(always)]
pub(crate) fn equal(left: &[u8], right: &[u8]) -> bool {
    match left.len() {
        length if length != right.len() || length > 16 => left == right,
        8.. => ends::<8>(left) == ends::<8>(right),
        _ => word(left) == word(right),
    }
}

/// Fewer than eight bytes as a number, of which the first is the highest.
#[inline(always)]
pub(crate) fn word(bytes: &[u8]) -> u64 {
    let length = bytes.len();
    let placed = |index: usize| u64::from(bytes[index]) << (8 * (length - 1 - index));
    match ends::<4>(bytes).map(|ends| ends.map(|end| u64::from(u32::from_be_bytes(end)))) {
        Some([first, last]) => first << (8 * (length - 4)) | last,
        None if length == 0 => 0,
        None => placed(0) | placed(length / 2) | placed(length - 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_every_length_counts() {
        for length in 0..20 {
            let source: alloc::vec::Vec<u8> = (1..=length).collect();
            let mut target = alloc::vec![0; source.len()];
            copy(&mut target, &source);
            assert_eq!(target, source);
            assert!(equal(&target, &source));
            for index in 0..target.len() {
                target[index] ^= 0x80;
                assert!(!equal(&target, &source));
                target[index] ^= 0x80;
            }
            if length < 8 {
                assert_eq!(word(&source), source.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
            }
        }
    }
}
