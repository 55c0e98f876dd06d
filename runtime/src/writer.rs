//! Makes a string whose length is not known beforehand, with no memory but the host's.

use crate::string::{Builder, Str, Text, width_of};

/// Takes the pieces of a new string.
pub(crate) enum Writer {
    /// The length saturates, so that the host gets to refuse it.
    Measuring {
        length: usize,
        width: usize,
    },
    Filling(Builder),
}

impl Str {
    /// Calls `write` to measure the string and again to fill it, so it must write the same both times.
    pub(crate) fn written_by(write: impl Fn(&mut Writer)) -> Option<Self> {
        let mut writer = Writer::Measuring { length: 0, width: 1 };
        loop {
            write(&mut writer);
            writer = match writer {
                Writer::Measuring { length: 0, .. } => return Some(Self::empty()),
                Writer::Measuring { length, width } => Writer::Filling(Builder::new(length, width)?),
                Writer::Filling(builder) => return Some(builder.finish()),
            };
        }
    }
}

impl Writer {
    #[inline]
    pub(crate) fn code(&mut self, code: u32) {
        match self {
            Self::Measuring { length, width } => {
                (*length, *width) = (length.saturating_add(1), width_of(code).max(*width));
            }
            Self::Filling(builder) => builder.push_code(code),
        }
    }

    pub(crate) fn ascii(&mut self, bytes: &[u8]) {
        self.text(Text::Narrow(bytes));
    }

    pub(crate) fn text(&mut self, text: Text) {
        self.repeat(text, 1);
    }

    /// The time to measure this does not depend on `count`.
    pub(crate) fn repeat(&mut self, text: Text, count: usize) {
        match self {
            _ if count == 0 || text.len() == 0 => {}
            Self::Measuring { length, width } => {
                *length = length.saturating_add(text.len().saturating_mul(count));
                if text.width() > *width {
                    *width = text.narrowest_width().max(*width);
                }
            }
            Self::Filling(builder) => builder.repeat(text, count),
        }
    }
}
