//! The orders in which a class and its ancestors are searched.

use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;

/// The C3 linearisation of `class`, given that of each of its bases in order. There is none if the bases
/// disagree about the order of two ancestors, or if one is listed twice.
pub fn c3<T: Copy + Eq + Hash>(class: T, base_orders: &[&[T]]) -> Option<Vec<T>> {
    let mut order = vec![class];
    if let [only] = base_orders {
        order.extend_from_slice(only);
        return Some(order);
    }
    let bases: Vec<T> = base_orders.iter().filter_map(|order| order.first().copied()).collect();
    let mut lists: Vec<&[T]> = base_orders.iter().copied().chain([&bases[..]]).collect();
    // How many lists have each class after their head, which keeps it from being next.
    let mut blocked: FxHashMap<T, usize> = FxHashMap::default();
    lists
        .iter()
        .flat_map(|list| list.iter().skip(1))
        .for_each(|&later| *blocked.entry(later).or_default() += 1);
    while lists.iter().any(|list| !list.is_empty()) {
        let next = *lists
            .iter()
            .filter_map(|list| list.first())
            .find(|head| blocked.get(head).is_none_or(|&count| count == 0))?;
        order.push(next);
        for list in lists.iter_mut().filter(|list| list.first() == Some(&next)) {
            *list = &list[1..];
            if let Some(&head) = list.first() {
                blocked.entry(head).and_modify(|count| *count -= 1);
            }
        }
    }
    Some(order)
}

/// `class`, then all of each base's order from the left, with each ancestor where it first comes.
pub(super) fn depth_first<T: Copy + Eq + Hash>(class: T, base_orders: &[&[T]]) -> Vec<T> {
    let mut seen = FxHashSet::default();
    std::iter::once(class).chain(base_orders.concat()).filter(|&ancestor| seen.insert(ancestor)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merge(class: u8, bases: &[&str]) -> Option<String> {
        let orders: Vec<&[u8]> = bases.iter().map(|order| order.as_bytes()).collect();
        c3(class, &orders).map(|order| String::from_utf8(order).unwrap())
    }

    #[test]
    fn c3_puts_a_shared_base_after_all_that_inherit_it() {
        assert_eq!(merge(b'D', &["BA", "CA"]).unwrap(), "DBCA");
        assert_eq!(merge(b'Z', &["1ABCO", "2DBEO", "3DAO"]).unwrap(), "Z123DABCEO");
        assert_eq!(merge(b'A', &[]).unwrap(), "A");
    }

    #[test]
    fn c3_refuses_bases_that_disagree() {
        assert_eq!(merge(b'Z', &["XAB", "YBA"]), None);
        assert_eq!(merge(b'Z', &["A", "BA"]), None);
        assert_eq!(merge(b'Z', &["A", "A"]), None);
    }

    #[test]
    fn depth_first_keeps_the_first_place_of_a_shared_base() {
        assert_eq!(depth_first(b'D', &[b"BA", b"CA"]), b"DBAC");
    }
}
