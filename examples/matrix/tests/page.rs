//! The worked example in docs/rewriting.md quotes this crate, whose other tests run what it quotes.

const PAGE: &str = include_str!("../../../docs/rewriting.md");

const QUOTED: [&str; 5] = [
    include_str!("../src/dialect.rs"),
    include_str!("../src/lib.rs"),
    include_str!("../src/matrix.rules"),
    include_str!("../src/rules.rs"),
    include_str!("../lit-tests/reorder.mlir"),
];

#[test]
fn each_line_of_code_on_the_page_is_in_the_crate() {
    let blocks: Vec<_> = PAGE.split("```").skip(1).step_by(2).collect();
    assert!(!blocks.is_empty());
    for line in blocks.iter().flat_map(|block| block.lines().skip(1)) {
        assert!(QUOTED.iter().any(|file| file.contains(line.trim())), "the crate does not have: {line}");
    }
}
