//! The representation of strings: a header, then code points of the narrowest width that fits them all.

use core::ptr::NonNull;
use core::slice;

use crate::{Contents, host, short};

#[derive(Clone, Copy)]
#[repr(C)]
struct Header {
    length: i64,
    /// `CONSTANT`, `NOT_HASHED`, or the hash.
    hash: u32,
    /// Bytes a code point: 1, 2 or 4.
    width: u32,
}

const _: () = assert!(size_of::<Header>() == 16);

/// The string may be in read-only memory, so its hash is never kept.
const CONSTANT: u32 = 0;
const NOT_HASHED: u32 = 1;

#[derive(Clone, Copy)]
#[repr(C)]
struct ShortString(Header, u8);

static EMPTY: Header = Header { length: 0, hash: CONSTANT, width: 1 };

/// The one-character strings up to U+00FF, so that indexing most text allocates nothing.
static LATIN_1: [ShortString; 256] = {
    let mut strings = [ShortString(Header { length: 1, hash: CONSTANT, width: 1 }, 0); 256];
    let mut code = 0;
    while code < strings.len() {
        strings[code].1 = code as u8;
        code += 1;
    }
    strings
};

/// A pointer to an immutable string of a running program. It does not keep the string alive.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Str(NonNull<Header>);

impl Str {
    /// Wraps a string's address.
    ///
    /// # Safety
    ///
    /// `address` must point to a well-formed string, aligned to 8 bytes, that outlives every use of the result.
    pub unsafe fn from_raw(address: *const u8) -> Self {
        // SAFETY: the address of a string is not null.
        Self(unsafe { NonNull::new_unchecked(address.cast_mut().cast()) })
    }

    /// The string's address.
    pub fn as_raw(self) -> *const u8 {
        self.0.as_ptr().cast()
    }

    /// The bytes of the constant that stands for these code points, to be placed at a multiple of 8.
    pub fn literal(code_points: impl Iterator<Item = u32> + Clone) -> alloc::vec::Vec<u8> {
        let (length, width) = measure(code_points.clone());
        let mut bytes = alloc::vec::Vec::with_capacity(size_of::<Header>() + length * width);
        bytes.extend((length as i64).to_ne_bytes());
        bytes.extend(CONSTANT.to_ne_bytes());
        bytes.extend((width as u32).to_ne_bytes());
        for code in code_points {
            match width {
                1 => bytes.push(code as u8),
                2 => bytes.extend((code as u16).to_ne_bytes()),
                _ => bytes.extend(code.to_ne_bytes()),
            }
        }
        bytes
    }

    /// The number of code points.
    pub fn length(self) -> usize {
        self.text().len()
    }

    /// The code points, which may include lone surrogates.
    pub fn code_points(&self) -> impl DoubleEndedIterator<Item = u32> + Clone + '_ {
        self.text().code_points()
    }

    pub(crate) fn text(&self) -> Text<'_> {
        // SAFETY: a `Str` points to a live header, which `length` code points of `width` bytes follow.
        unsafe {
            let Header { length, width, .. } = self.0.read();
            let (data, length) = (self.0.as_ptr().add(1), length as usize);
            match width {
                1 => Text::Narrow(slice::from_raw_parts(data.cast(), length)),
                2 => Text::Medium(slice::from_raw_parts(data.cast(), length)),
                _ => Text::Wide(slice::from_raw_parts(data.cast(), length)),
            }
        }
    }

    /// The bytes of the code points. Equal strings have equal bytes.
    pub(crate) fn as_bytes(&self) -> &[u8] {
        // SAFETY: as in `text`.
        unsafe {
            let Header { length, width, .. } = self.0.read();
            slice::from_raw_parts(self.0.as_ptr().add(1).cast(), length as usize * width as usize)
        }
    }

    /// What `compute` gives, but for the two reserved values. It is computed once, unless the string is a constant.
    pub(crate) fn remembered_hash(self, compute: impl FnOnce() -> u32) -> u32 {
        // SAFETY: a `Str` points to a live header.
        let kept = unsafe { self.0.read().hash };
        if kept > NOT_HASHED {
            return kept;
        }
        let hash = compute().max(NOT_HASHED + 1);
        if kept == NOT_HASHED {
            // SAFETY: only a builder writes `NOT_HASHED`, so the header is on the heap of a program, which has one thread.
            unsafe { (*self.0.as_ptr()).hash = hash };
        }
        hash
    }

    pub(crate) fn substring(self, start: usize, stop: usize) -> Option<Self> {
        match self.text() {
            text if stop - start == text.len() => Some(self),
            // The usual case gets a copy of `from_text` that asks no more about the width.
            Text::Narrow(units) => Self::from_text(Text::Narrow(&units[start..stop])),
            text => Self::from_text(text.slice(start, stop)),
        }
    }

    pub(crate) fn empty() -> Self {
        Self(NonNull::from(&EMPTY))
    }

    #[inline(always)]
    pub(crate) fn from_text(text: Text) -> Option<Self> {
        match text.len() {
            0 => Some(Self::empty()),
            1 if text.at(0) < 256 => Some(Self(NonNull::from(&LATIN_1[text.at(0) as usize]).cast())),
            length => {
                let mut builder = Builder::new(length, text.narrowest_width())?;
                builder.push(text);
                Some(builder.finish())
            }
        }
    }
}

/// The number of code points, and the narrowest width that fits them.
fn measure(code_points: impl Iterator<Item = u32>) -> (usize, usize) {
    let (length, bits) = code_points.fold((0, 0), |(length, bits), code| (length + 1, bits | code));
    (length, width_of(bits))
}

/// The bytes that a code point needs.
pub(crate) fn width_of(code: u32) -> usize {
    match code {
        0..=0xff => 1,
        0x100..=0xffff => 2,
        _ => 4,
    }
}

/// Borrowed code points. Unlike a string's, their width need not be the narrowest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Text<'a> {
    Narrow(&'a [u8]),
    Medium(&'a [u16]),
    Wide(&'a [u32]),
}

impl<'a> Text<'a> {
    pub(crate) fn len(self) -> usize {
        match self {
            Self::Narrow(units) => units.len(),
            Self::Medium(units) => units.len(),
            Self::Wide(units) => units.len(),
        }
    }

    pub(crate) fn width(self) -> usize {
        match self {
            Self::Narrow(_) => 1,
            Self::Medium(_) => 2,
            Self::Wide(_) => 4,
        }
    }

    pub(crate) fn narrowest_width(self) -> usize {
        if self.width() == 1 { 1 } else { measure(self.code_points()).1 }
    }

    pub(crate) fn as_ascii(self) -> Option<&'a [u8]> {
        match self {
            Self::Narrow(bytes) if bytes.is_ascii() => Some(bytes),
            _ => None,
        }
    }

    /// Resolves an index that may count from the end. The result may lie past the end.
    pub(crate) fn position(self, index: i64) -> usize {
        if index < 0 { (index + self.len() as i64).max(0) as usize } else { index as usize }
    }

    /// For how many code points in a row something `holds`. The host is charged for them.
    pub(crate) fn count_leading(self, mut holds: impl FnMut(u32) -> bool) -> usize {
        let count = self.code_points().take_while(|&code| holds(code)).count();
        host::charge(count);
        count
    }

    /// The same from the end.
    pub(crate) fn count_trailing(self, holds: impl Fn(u32) -> bool) -> usize {
        let count = self.code_points().rev().take_while(|&code| holds(code)).count();
        host::charge(count);
        count
    }

    pub(crate) fn at(self, index: usize) -> u32 {
        match self {
            Self::Narrow(units) => units[index].into(),
            Self::Medium(units) => units[index].into(),
            Self::Wide(units) => units[index],
        }
    }

    pub(crate) fn slice(self, start: usize, stop: usize) -> Self {
        match self {
            Self::Narrow(units) => Self::Narrow(&units[start..stop]),
            Self::Medium(units) => Self::Medium(&units[start..stop]),
            Self::Wide(units) => Self::Wide(&units[start..stop]),
        }
    }

    pub(crate) fn code_points(self) -> impl DoubleEndedIterator<Item = u32> + Clone + 'a {
        (0..self.len()).map(move |index| self.at(index))
    }
}

fn size(length: usize, width: usize) -> usize {
    length.saturating_mul(width).saturating_add(size_of::<Header>())
}

/// `size`, rounded up by at most a half. All sizes up to the result give the same, so a string need not note it.
fn roomy(size: usize) -> usize {
    let size = size.max(48);
    size.checked_next_multiple_of(1 << (size.ilog2() - 1)).unwrap_or(usize::MAX)
}

/// A new string whose length and width are known, filled from the left.
pub(crate) struct Builder {
    header: NonNull<Header>,
    length: usize,
    width: usize,
    filled: usize,
}

impl Builder {
    /// `length` may have saturated: the host then refuses.
    #[inline(always)]
    pub(crate) fn new(length: usize, width: usize) -> Option<Self> {
        Self::allocate(size(length, width), length, width)
    }

    /// The same, in memory that a longer string would fit.
    pub(crate) fn with_room(length: usize, width: usize) -> Option<Self> {
        Self::allocate(roomy(size(length, width)), length, width)
    }

    /// Makes `string` longer, if it has the room and the width.
    ///
    /// # Safety
    ///
    /// It must come from [`Builder::with_room`], and nothing else may use it any more.
    pub(crate) unsafe fn resume(string: Str, length: usize, width: usize) -> Option<Self> {
        let filled = string.length();
        (string.text().width() == width && size(length, width) <= roomy(size(filled, width))).then_some(())?;
        // SAFETY: the caller's promise.
        Some(unsafe { Self::at(string.0, length, width, filled) })
    }

    /// # Safety
    ///
    /// The memory at `header` must be aligned, be the caller's alone, and have room for such a string.
    #[inline(always)]
    unsafe fn at(header: NonNull<Header>, length: usize, width: usize, filled: usize) -> Self {
        // SAFETY: the caller's promise.
        unsafe { header.write(Header { length: length as i64, hash: NOT_HASHED, width: width as u32 }) };
        Self { header, length, width, filled }
    }

    #[inline(always)]
    fn allocate(size: usize, length: usize, width: usize) -> Option<Self> {
        let size = if size > isize::MAX as usize { usize::MAX } else { size };
        let header = host::current(|host| host.allocate(size, Contents::Atomic))?.cast::<Header>();
        // SAFETY: the allocation is new, aligned and large enough.
        Some(unsafe { Self::at(header, length, width, 0) })
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, text: Text) {
        match (self.width, text) {
            (1, Text::Narrow(units)) => short::copy(self.next(units.len()), units),
            _ => self.push_wide(text),
        }
    }

    fn push_wide(&mut self, text: Text) {
        match (self.width, text) {
            (2, Text::Medium(units)) => self.next(units.len()).copy_from_slice(units),
            (4, Text::Wide(units)) => self.next(units.len()).copy_from_slice(units),
            (1, _) => self.convert(text, |code| code as u8),
            (2, _) => self.convert(text, |code| code as u16),
            _ => self.convert(text, |code| code),
        }
    }

    #[inline]
    pub(crate) fn push_code(&mut self, code: u32) {
        match self.width {
            1 => self.next(1)[0] = code as u8,
            2 => self.next(1)[0] = code as u16,
            _ => self.next(1)[0] = code,
        }
    }

    /// Pushes `text` a positive number of times, by doubling what is there.
    pub(crate) fn repeat(&mut self, text: Text, count: usize) {
        let (start, total) = (self.filled, text.len() * count);
        self.push(text);
        assert!(total <= self.length - start);
        while self.filled - start < total {
            let done = self.filled - start;
            let copied = done.min(total - done);
            // SAFETY: both ranges lie in the allocation, as just checked, and the first ends before the second.
            unsafe {
                let from = self.header.as_ptr().add(1).cast::<u8>().add(start * self.width);
                from.copy_to_nonoverlapping(from.add(done * self.width), copied * self.width);
            }
            self.filled += copied;
        }
    }

    pub(crate) fn finish(self) -> Str {
        debug_assert_eq!(self.filled, self.length);
        Str(self.header)
    }

    fn convert<Unit>(&mut self, text: Text, unit: impl Fn(u32) -> Unit) {
        for (slot, code) in self.next(text.len()).iter_mut().zip(text.code_points()) {
            *slot = unit(code);
        }
    }

    /// Claims the next `count` code points.
    pub(crate) fn next<Unit>(&mut self, count: usize) -> &mut [Unit] {
        assert!(size_of::<Unit>() == self.width && count <= self.length - self.filled);
        let start = self.filled;
        self.filled += count;
        // SAFETY: the range lies in the zeroed allocation, as just checked, and nothing else refers to it yet.
        unsafe { slice::from_raw_parts_mut(self.header.as_ptr().add(1).cast::<Unit>().add(start), count) }
    }
}
