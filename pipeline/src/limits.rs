//! What a running program may use.

/// How much a program may do before it is stopped. The default has no limits.
///
/// ```
/// # use terrace_pipeline::Limits;
/// let limits = Limits::default().steps(1_000_000).heap(16 << 20);
/// assert_eq!(limits.depth, None);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The most steps. A step is a jump, a call, or work on 64 bytes.
    pub steps: Option<u64>,
    /// The most calls that may be under way at once. One that was inlined does not count.
    pub depth: Option<u64>,
    /// The most bytes that live objects may take.
    pub heap: Option<u64>,
}

impl Limits {
    /// These limits, with one on steps.
    pub fn steps(self, steps: u64) -> Limits {
        Limits { steps: Some(steps), ..self }
    }

    /// These limits, with one on the depth of calls.
    pub fn depth(self, depth: u64) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// These limits, with one on the heap.
    pub fn heap(self, bytes: u64) -> Limits {
        Limits { heap: Some(bytes), ..self }
    }
}
