//! What a script says of an exception that it did not catch, kept for its host.

use terrace_runtime::messages::TRACEBACK_HEADING;

#[derive(Default)]
pub(crate) struct Report {
    text: Vec<u8>,
    /// Where the last exception's traceback starts.
    last: usize,
}

impl Report {
    pub(crate) fn write(&mut self, bytes: &[u8]) {
        // A message may quote a traceback, but only the runtime writes the heading by itself.
        if bytes == TRACEBACK_HEADING.as_bytes() && self.text.ends_with(b"\n") {
            self.last = self.text.len();
        }
        self.text.extend(bytes);
    }

    /// What it says of the exceptions that led to the last one, and of that one.
    pub(crate) fn parts(&self) -> [String; 2] {
        let (earlier, last) = self.text.split_at(self.last);
        [earlier, last].map(|part| String::from_utf8_lossy(part).into_owned())
    }
}
