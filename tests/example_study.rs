//! `examples/c/study.c`, as a user runs it. Figures: Flammenkamp's tables, and OEIS A002188.

mod common;
use common::{Build, compile, program, run, succeed};

const SOURCE: &str = "examples/c/study.c";

#[test]
fn reports_a_period_or_how_far_it_looked() {
    let study = compile(SOURCE, Build::Shared);
    let found = run(program(&study).arg("0.127"), "");
    assert_eq!(found.code, Some(0));
    assert!(
        found
            .out
            .ends_with("largest: 56, at heap 24734\nperiod: 4, from heap 46578\n")
    );
    assert!(found.err.starts_with("computing from heap 4096\n"));

    let open = succeed(program(&study).args(["grundy", "10000"]));
    assert!(open.starts_with("values: 0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 "));
    assert!(open.ends_with("period: none proved up to heap 10000\n"));
}

/// Figures: CGSuite's tests, and Plambeck and Siegel.
#[test]
fn reports_how_far_misere_play_is_solved() {
    let study = compile(SOURCE, Build::Shared);
    let kayles = succeed(program(&study).args(["--misere", "0.77"]));
    assert!(kayles.starts_with("lost heaps up to 100: 1 4 9 12 20"));
    assert!(kayles.ends_with("solved: every heap\n"));

    let dawson = run(program(&study).args(["0.07", "--misere"]), "");
    assert!(
        dawson
            .out
            .starts_with("lost heaps up to 33: 2 3 7 8 12 16 17 ")
    );
    assert!(dawson.out.ends_with("solved: up to heap 33\n"));
    assert!(dawson.code == Some(0) && dawson.err.contains("too complex"));
}

#[test]
fn names_what_is_wrong_with_its_arguments() {
    let study = compile(SOURCE, Build::Shared);
    for (arguments, cause) in [
        (&[][..], "usage"),
        (&["77"], "77: not an octal code"),
        (&["0.6", "1073741825"], "at most 1073741824"),
        (&["0.6", "1e6"], "digits alone"),
    ] {
        let run = run(program(&study).args(arguments), "");
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}
