//! The worked example in docs/rewriting.md quotes this crate and a plugin of the lit suite. Other tests run what
//! it quotes.

const PAGE: &str = include_str!("../../../docs/rewriting.md");

const QUOTED: [&str; 6] = [
    include_str!("../src/dialect.rs"),
    include_str!("../src/lib.rs"),
    include_str!("../src/matrix.rules"),
    include_str!("../src/rules.rs"),
    include_str!("../lit-tests/reorder.mlir"),
    include_str!("../../../lit-tests/plugins/src/rule_sets.rs"),
];

#[test]
fn each_line_of_code_on_the_page_is_quoted() {
    let blocks: Vec<_> = PAGE.split("```").skip(1).step_by(2).collect();
    assert!(!blocks.is_empty());
    for line in blocks.iter().flat_map(|block| block.lines().skip(1)) {
        assert!(QUOTED.iter().any(|file| file.contains(line.trim())), "no quoted file has: {line}");
    }
}
