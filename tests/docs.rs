//! Each C and C++ program in the manual prints the text that follows it.

mod common;
use common::{Build, compile, program, scratch, succeed};
use std::fs;

/// Runs a page's programs, and gives their number.
fn run_programs(page: &str) -> usize {
    let blocks = Vec::from_iter(page.split("```").skip(1).step_by(2));
    let mut count = 0;
    for (i, block) in blocks.iter().enumerate() {
        let (build, code) = match block.split_once('\n').unwrap() {
            ("c", code) => (Build::Shared, code),
            ("cpp", code) => (Build::Cpp17, code),
            _ => continue,
        };
        let source = scratch(&format!("{i}.c"));
        fs::write(&source, code).unwrap();
        let output = succeed(&mut program(&compile(source, build)));
        assert_eq!(format!("text\n{output}"), blocks[i + 1], "{code}");
        count += 1;
    }
    count
}

#[test]
fn languages() {
    assert!(run_programs(include_str!("../docs/languages.md")) > 0);
}

#[test]
fn readme() {
    assert!(run_programs(include_str!("../README.md")) > 0);
}

#[test]
fn guide() {
    assert!(run_programs(include_str!("../docs/guide.md")) > 0);
}

#[test]
fn studying() {
    assert!(run_programs(include_str!("../docs/studying.md")) > 0);
}

#[test]
fn own_rules() {
    assert!(run_programs(include_str!("../docs/own-rules.md")) > 0);
}
