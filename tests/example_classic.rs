//! `examples/c/classic.c`, as a user runs it.

mod common;
use common::{Build, compile, compiler, program, run, scratch, succeed};

const SOURCE: &str = "examples/c/classic.c";

#[test]
fn answers_through_each_library_and_as_cpp() {
    for build in [Build::Shared, Build::Static, Build::Cpp] {
        let example = compile(SOURCE, build);
        assert!(succeed(&mut program(&example)).ends_with("all answers are right\n"));
        assert_eq!(
            succeed(program(&example).args(["0", " 5\r", "+010", "4294967295"])),
            "0: the second player wins\n\
             5: the first player wins by taking 1\n\
             10: the first player wins by taking 2\n\
             4294967295: the first player wins by taking 3\n"
        );
    }
}

#[test]
fn names_a_bad_argument_and_answers_the_rest() {
    let example = compile(SOURCE, Build::Shared);
    for bad in [
        "",
        " ",
        "-1",
        "+-1",
        "4294967296",
        "18446744073709551620",
        "1.5",
        "1,000",
        "0x10",
        "4 5",
        "five",
    ] {
        let run = run(program(&example).args([bad, "4"]), "");
        assert_eq!(run.code, Some(2), "{bad}");
        assert_eq!(run.out, "4: the second player wins\n");
        assert!(
            run.err
                .contains(&format!("'{bad}' is not a number from 0 to 4294967295"))
        );
    }
}

#[test]
fn fails_on_a_library_that_is_wrong() {
    let (library, example) = (scratch("wrong.c"), scratch("wrong"));
    let wrong = "#include <nim.h>
        bool nim_can_win(uint32_t n) { return n > 0; }
        uint32_t nim_winning_take(uint32_t n) { return n > 0; }
        const char *nim_version(void) { return \"\"; }\n";
    std::fs::write(&library, wrong).unwrap();
    succeed(
        compiler(Build::Shared)
            .arg(SOURCE)
            .arg(library)
            .arg("-o")
            .arg(&example),
    );
    let run = run(&mut program(&example), "");
    assert_eq!(run.code, Some(1));
    assert!(run.err.contains("expected 4 to be lost"));
}
