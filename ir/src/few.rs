//! The list that accessors return where they have to make one.

use smallvec::SmallVec;

/// A list that needs no allocation while it is short. It dereferences to a slice.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Few<T>(SmallVec<[T; 4]>);

impl<T> std::ops::Deref for Few<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> std::ops::DerefMut for Few<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> FromIterator<T> for Few<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Few(items.into_iter().collect())
    }
}

impl<T> IntoIterator for Few<T> {
    type Item = T;
    type IntoIter = FewItems<T>;

    #[inline]
    fn into_iter(self) -> FewItems<T> {
        FewItems(self.0.into_iter())
    }
}

impl<'a, T> IntoIterator for &'a Few<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The items of a [`Few`], by value.
#[derive(Clone, Debug)]
pub struct FewItems<T>(smallvec::IntoIter<[T; 4]>);

impl<T> Iterator for FewItems<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T> DoubleEndedIterator for FewItems<T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.0.next_back()
    }
}

impl<T> ExactSizeIterator for FewItems<T> {}
