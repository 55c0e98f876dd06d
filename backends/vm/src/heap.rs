//! The heap of one machine: it marks and sweeps, never moves an object, and takes any word that points into one
//! for a reference to it.
//!
//! Memory comes in aligned pages, so a word's page is found by one look-up. A page holds cells of one size, or
//! starts one large object. There is no sweep as such: allocation steps over the cells that are marked.

use rustc_hash::FxHashMap;
use std::alloc::{GlobalAlloc, Layout, System};
use std::ops::Range;
use std::ptr::NonNull;
use terrace_runtime::Contents;

const PAGE: usize = 16 << 10;

/// A page is aligned, and not at null.
const LOWEST_ADDRESS: usize = PAGE;

/// The sizes of cells. Each is a multiple of 16, and wastes at most a third.
const SIZES: [usize; 18] =
    [16, 32, 48, 64, 80, 96, 128, 160, 192, 256, 384, 512, 768, 1024, 1360, 2048, 2720, 4096];

/// For each number of units of 16 bytes, the place in [`SIZES`] of the smallest cell that holds them.
const CLASSES: [u8; SIZES[SIZES.len() - 1] / 16 + 1] = {
    let (mut classes, mut units, mut class) = ([0; _], 0, 0);
    while units < classes.len() {
        class += (SIZES[class] < 16 * units) as usize;
        classes[units] = class as u8;
        units += 1;
    }
    classes
};

/// How much is allocated between collections, at the least.
const LEAST_BETWEEN_COLLECTIONS: usize = 2 << 20;

/// Memory that starts as zeros. It is the system's own, as another allocator may write all the zeros of a stack
/// that is hardly used.
pub(crate) struct Zeroed(NonNull<u8>, Layout);

impl Zeroed {
    pub(crate) fn new(size: usize, align: usize) -> Option<Zeroed> {
        let layout = Layout::from_size_align(size.max(1), align).ok()?;
        // SAFETY: the size is not zero.
        Some(Zeroed(NonNull::new(unsafe { System.alloc_zeroed(layout) })?, layout))
    }

    pub(crate) fn start(&self) -> usize {
        self.0.as_ptr().expose_provenance()
    }
}

impl Drop for Zeroed {
    fn drop(&mut self) {
        // SAFETY: this is the pointer and layout that `new` allocated.
        unsafe { System.dealloc(self.0.as_ptr(), self.1) };
    }
}

struct Page {
    memory: Zeroed,
    cell_size: usize,
    cells: usize,
    contents: Contents,
    /// A bit for each cell that was reached by the last collection.
    marks: [u64; PAGE / 16 / 64],
}

impl Page {
    fn cell_at(&self, address: usize) -> usize {
        let offset = address - self.memory.start();
        // Cells share only a page, and a division of 32 bits is the quicker.
        if self.cells > 1 {
            (offset as u32 / self.cell_size as u32) as usize
        } else {
            usize::from(offset >= self.cell_size)
        }
    }

    fn is_marked(&self, cell: usize) -> bool {
        self.marks[cell / 64] & 1 << (cell % 64) != 0
    }
}

/// Where cells of one size and kind of contents come from.
#[derive(Default)]
struct Supply {
    /// Zeroed cells in a row.
    run: Range<usize>,
    /// The pages that may have more, each with the first cell not yet looked at.
    pages: Vec<(usize, usize)>,
}

pub(crate) struct Heap {
    pages: Vec<Page>,
    /// For each page's number in the address space, its place in `pages`.
    places: FxHashMap<usize, usize>,
    supplies: [[Supply; SIZES.len()]; 2],
    /// The bytes of the cells that the last collection reached, and of those handed out since.
    in_use: usize,
    next_collection: usize,
}

impl Heap {
    pub(crate) fn new() -> Heap {
        let (pages, places, supplies) = Default::default();
        Heap { pages, places, supplies, in_use: 0, next_collection: LEAST_BETWEEN_COLLECTIONS }
    }

    pub(crate) fn in_use(&self) -> usize {
        self.in_use
    }

    pub(crate) fn is_due(&self) -> bool {
        self.in_use >= self.next_collection
    }

    /// The address of `size` zeroed bytes, unless the system has none.
    #[inline]
    pub(crate) fn allocate(&mut self, size: usize, contents: Contents) -> Option<usize> {
        let Some(class) = CLASSES.get(size.div_ceil(16)).map(|&class| usize::from(class)) else {
            let size = size.checked_next_multiple_of(16)?;
            let place = self.add_page(size, 1, contents)?;
            self.in_use += size;
            return Some(self.pages[place].memory.start());
        };
        if self.supplies[contents as usize][class].run.is_empty() {
            self.refill(class, contents)?;
        }
        let run = &mut self.supplies[contents as usize][class].run;
        run.start += SIZES[class];
        self.in_use += SIZES[class];
        Some(run.start - SIZES[class])
    }

    fn add_page(&mut self, cell_size: usize, cells: usize, contents: Contents) -> Option<usize> {
        let memory = Zeroed::new((cell_size * cells).checked_next_multiple_of(PAGE)?, PAGE)?;
        self.pages.push(Page { memory, cell_size, cells, contents, marks: Default::default() });
        self.enter(self.pages.len() - 1);
        Some(self.pages.len() - 1)
    }

    fn enter(&mut self, place: usize) {
        let (first, page) = (self.pages[place].memory.start() / PAGE, &self.pages[place]);
        self.places.extend(
            (first..first + (page.cell_size * page.cells).div_ceil(PAGE)).map(|number| (number, place)),
        );
    }

    /// Finds the next run of unmarked cells.
    #[cold]
    fn refill(&mut self, class: usize, contents: Contents) -> Option<()> {
        let (size, supply) = (SIZES[class], &mut self.supplies[contents as usize][class]);
        while let Some((place, next)) = supply.pages.pop() {
            let page = &self.pages[place];
            let Some(first) = (next..page.cells).find(|&cell| !page.is_marked(cell)) else { continue };
            let end = (first..page.cells).find(|&cell| page.is_marked(cell)).unwrap_or(page.cells);
            supply.pages.push((place, end));
            supply.run = page.memory.start() + first * size..page.memory.start() + end * size;
            // SAFETY: the cells lie in the page, and the last collection found no reference to them.
            unsafe {
                std::ptr::with_exposed_provenance_mut::<u8>(supply.run.start).write_bytes(0, supply.run.len())
            };
            return Some(());
        }
        let place = self.add_page(size, PAGE / size, contents)?;
        let start = self.pages[place].memory.start();
        self.supplies[contents as usize][class].run = start..start + PAGE / size * size;
        Some(())
    }

    /// Frees all that cannot be reached from the words at `roots`.
    ///
    /// # Safety
    ///
    /// Each of `roots` must be memory that can be read, and be aligned to 8 bytes.
    pub(crate) unsafe fn collect(&mut self, roots: &[Range<usize>]) {
        self.pages.iter_mut().for_each(|page| page.marks = Default::default());
        self.in_use = 0;
        let mut pending = roots.to_vec();
        while let Some(range) = pending.pop() {
            for address in range.step_by(8) {
                // SAFETY: the range is one of the roots, or a cell of this heap.
                let word = unsafe { std::ptr::with_exposed_provenance::<usize>(address).read() };
                // Most words are small numbers, or null.
                if word >= LOWEST_ADDRESS
                    && let Some(cell) = self.mark(word)
                {
                    pending.push(cell);
                }
            }
        }
        let root_bytes: usize = roots.iter().map(Range::len).sum();
        self.next_collection = self.in_use + LEAST_BETWEEN_COLLECTIONS.max(self.in_use + root_bytes);
        self.release_empty_pages();
    }

    /// Whether the last collection reached a cell that `address` lies in.
    pub(crate) fn was_reached(&self, address: usize) -> bool {
        self.places.get(&(address / PAGE)).map(|&place| &self.pages[place]).is_some_and(|page| {
            let cell = page.cell_at(address);
            cell < page.cells && page.is_marked(cell)
        })
    }

    /// Marks the cell that `word` points into. Returns its bytes if they are yet to be scanned.
    #[inline]
    fn mark(&mut self, word: usize) -> Option<Range<usize>> {
        let page = &mut self.pages[*self.places.get(&(word / PAGE))?];
        let cell = Some(page.cell_at(word)).filter(|&cell| cell < page.cells && !page.is_marked(cell))?;
        page.marks[cell / 64] |= 1 << (cell % 64);
        self.in_use += page.cell_size;
        let start = page.memory.start() + cell * page.cell_size;
        (page.contents == Contents::Scanned).then_some(start..start + page.cell_size)
    }

    /// Keeps as many empty pages of cells as will be filled before the next collection.
    fn release_empty_pages(&mut self) {
        let mut spare = (self.next_collection - self.in_use) / PAGE;
        let mut keeps_empty =
            |page: &Page| page.cells > 1 && spare.checked_sub(1).map(|left| spare = left).is_some();
        self.pages.retain(|page| page.marks.iter().any(|&marks| marks != 0) || keeps_empty(page));
        self.places.clear();
        self.supplies = Default::default();
        for place in 0..self.pages.len() {
            self.enter(place);
            let page = &self.pages[place];
            if let Ok(class) = SIZES.binary_search(&page.cell_size) {
                self.supplies[page.contents as usize][class].pages.push((place, 0));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(address: usize) -> *mut usize {
        std::ptr::with_exposed_provenance_mut(address)
    }

    fn collect(heap: &mut Heap, roots: &[usize]) {
        let range = roots.as_ptr_range();
        let range = range.start.expose_provenance()..range.end.expose_provenance();
        // SAFETY: the range is that of a slice of words.
        unsafe { heap.collect(&[range]) };
    }

    #[test]
    fn interior_pointers_keep_objects_and_atomic_ones_keep_nothing() {
        let mut heap = Heap::new();
        let [large, atomic, lost] =
            [(50_000, Contents::Scanned), (20, Contents::Atomic), (64, Contents::Scanned)]
                .map(|(size, contents)| heap.allocate(size, contents).unwrap());
        // SAFETY: both writes are within objects that were just allocated.
        unsafe {
            words(large + 49_992).write(atomic + 31);
            words(atomic).write(lost);
        }
        collect(&mut heap, &[large + 40_000]);
        assert_eq!(heap.in_use, 50_000 + 32);
        collect(&mut heap, &[]);
        assert_eq!(heap.in_use, 0);
    }

    #[test]
    fn freed_cells_come_back_zeroed_and_live_ones_stay() {
        let mut heap = Heap::new();
        let cells: Vec<usize> = (0..1000).map(|_| heap.allocate(48, Contents::Atomic).unwrap()).collect();
        // SAFETY: each cell has just been allocated.
        cells.iter().for_each(|&cell| unsafe { words(cell).write(7) });
        let (kept, pages): (Vec<usize>, _) = (cells.iter().copied().step_by(3).collect(), heap.pages.len());
        collect(&mut heap, &kept);
        let again: Vec<usize> = (0..600).map(|_| heap.allocate(48, Contents::Atomic).unwrap()).collect();
        // SAFETY: the cells are live, or have just been allocated.
        let holds = |cells: &[usize], value| cells.iter().all(|&cell| unsafe { words(cell).read() } == value);
        assert!(holds(&kept, 7) && holds(&again, 0));
        assert_eq!(heap.pages.len(), pages);
    }
}
