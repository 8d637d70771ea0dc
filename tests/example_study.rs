//! `examples/c/study.c`, as a user runs it. Figures: Flammenkamp's tables, and OEIS A002188.

mod common;
use common::{Build, compile, compiler, program, run, scratch, succeed};
use std::{
    fs,
    io::{BufRead, BufReader, Read},
    os::fd::AsRawFd,
    os::unix::fs::{PermissionsExt, symlink},
    os::unix::process::{CommandExt, ExitStatusExt},
    path::Path,
    process::{Child, Command, Stdio},
};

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
    assert!(open.starts_with(
        "game: grundy, in normal play\nvalues: 0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 "
    ));
    assert!(succeed(program(&study).args(["0.", "77"])).starts_with("game: 0., in"));
    assert!(open.ends_with("period: none proved up to heap 10000\n"));
}

/// Figures: CGSuite's tests, and Plambeck and Siegel.
#[test]
fn reports_how_far_misere_play_is_solved() {
    let study = compile(SOURCE, Build::Shared);
    let kayles = succeed(program(&study).args(["--misere", "0.77"]));
    assert!(kayles.contains("misere play\nlost heaps up to 100: 1 4 9 12 20"));
    assert!(kayles.ends_with("solved: every heap\n"));

    let dawson = run(program(&study).args(["0.07", "--misere"]), "");
    assert!(
        dawson
            .out
            .contains("lost heaps up to 100: 2 3 7 8 12 16 17 ")
    );
    assert!(dawson.out.ends_with("solved: up to heap 33\n"));
    assert!(dawson.out.contains("the quotient stops here: with heap 34"));
    assert!(dawson.code == Some(0) && !dawson.err.contains("nim_"));

    let values = run(
        program(&study).args(["0.77", "2", "--misere", "--values"]),
        "",
    );
    assert!(values.out == "0 0\n1 1\n2 2\n" && values.err.contains("those of normal play"));
}

/// A word such as `ab^2`, as its generators in order. `1` has none.
fn word(text: &str) -> Vec<u8> {
    let mut letters = Vec::new();
    for (at, letter) in text.match_indices(|c: char| c.is_ascii_lowercase()) {
        let power = text[at + 1..].strip_prefix('^').map_or(1, |rest| {
            rest.split(|c: char| !c.is_ascii_digit())
                .next()
                .unwrap()
                .parse()
                .unwrap()
        });
        letters.extend(std::iter::repeat_n(letter.as_bytes()[0] - b'a', power));
    }
    letters
}

/// Figures: Plambeck, and Plambeck and Siegel.
#[test]
fn its_relations_hold_in_the_quotient_and_define_it() {
    let study = compile(SOURCE, Build::Shared);
    for (code, order, lost, period) in [
        ("0.77", 40, 9, "12, from heap 71"),
        ("0.123", 20, 5, "5, from"),
        ("0.07", 638, 109, "none"),
    ] {
        let report = succeed(program(&study).args([code, "33", "--misere"])).replace("\n  ", " ");
        let line = |title: &str| {
            report
                .lines()
                .find_map(|line| line.strip_prefix(title))
                .unwrap()
        };
        let pairs = |title| {
            line(title)
                .split(", ")
                .map(|item| item.split_once(" = ").unwrap())
        };
        assert_eq!(line("order: "), order.to_string());
        assert!(line("period of the classes: ").starts_with(period));

        let mut game = nim::Game::octal_misere(code).unwrap();
        game.extend(33).unwrap();
        let quotient = game.quotient().unwrap();
        let heaps: Vec<u64> = pairs("generators: ")
            .map(|(_, heap)| heap[5..].parse().unwrap())
            .collect();
        let class = |text: &str| {
            let position =
                Vec::from_iter(word(text).iter().map(|&letter| heaps[usize::from(letter)]));
            quotient.class_of(&position).unwrap()
        };
        assert!(
            line(&format!("lost classes ({lost}): "))
                .split(", ")
                .map(class)
                .eq(quotient.lost())
        );
        for (heap, name) in pairs("classes of heaps: ") {
            assert_eq!(quotient.class_of(&[heap.parse().unwrap()]), Ok(class(name)));
        }

        // Each relation makes a word smaller, so every word equals one that has no left side as a part.
        // If those are as many as the classes, the relations leave no two words apart that are one class.
        let mut lefts = Vec::new();
        for (left, right) in pairs("relations: ") {
            let size = |text| (word(text).len(), word(text));
            assert!(
                class(left) == class(right) && size(left) > size(right),
                "{left} = {right}"
            );
            lefts.push(word(left));
        }
        let has_part = |whole: &[u8], part: &[u8]| {
            let mut letters = whole.iter();
            part.iter()
                .all(|wanted| letters.any(|letter| letter == wanted))
        };
        let mut reduced = vec![Vec::new()];
        for index in 0..order {
            for letter in reduced[index].last().copied().unwrap_or(0)..heaps.len() as u8 {
                let longer = [&reduced[index][..], &[letter]].concat();
                if !lefts.iter().any(|left| has_part(&longer, left)) {
                    reduced.push(longer);
                }
            }
        }
        assert_eq!(reduced.len(), order);
    }
}

#[test]
fn names_what_is_wrong_with_its_arguments() {
    let study = compile(SOURCE, Build::Shared);
    for (arguments, cause) in [
        (&[][..], "usage"),
        (&["77"], "77: not an octal code"),
        (
            &["0.6", "1073741825"],
            "1073741825: a heap is a whole number in digits alone, and at most 1073741824",
        ),
        (
            &["0.6", "1e6"],
            "1e6: a heap is a whole number in digits alone",
        ),
        (&["0.6", "--seconds", "1m"], "whole seconds"),
        (&["0.6", "--save"], "needs an argument"),
        (&["0.6", "--save=/no/such/folder/file"], "is not written"),
        (
            &["0.6", "--save=/no/such/file"],
            "its lock /no/such/file.lock",
        ),
        (&["--sav", "0.6"], "--sav: not understood"),
    ] {
        let run = run(program(&study).args(arguments), "");
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn keeps_to_the_heap_that_it_is_given() {
    let study = compile(SOURCE, Build::Shared);
    assert!(succeed(program(&study).arg("--help")).starts_with("usage: study"));
    let short = succeed(program(&study).args(["grundy", "20"]));
    assert!(short.ends_with("largest: 4, at heap 18\nperiod: none proved up to heap 20\n"));
    let values = succeed(program(&study).args(["grundy", "5", "--values"]));
    assert_eq!(
        succeed(program(&study).args(["Grundy", "5", "--values\r"])),
        values
    );
    assert_eq!(values, "0 0\n1 0\n2 0\n3 1\n4 0\n5 2\n");
}

fn reach_of(file: &Path) -> u64 {
    nim::Game::load(&fs::read(file).unwrap()).unwrap().reach()
}

/// Starts it with its output in pipes. It ends after two minutes, whatever it is doing.
fn start(study: &Path, arguments: &[&str], file: &Path) -> Child {
    start_as(Command::new(study), arguments, file)
}

fn start_as(mut command: Command, arguments: &[&str], file: &Path) -> Child {
    command.args(arguments).arg("--save").arg(file);
    command.env_remove("LD_LIBRARY_PATH");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    // The tests themselves may run under nohup, or in the background.
    // SAFETY: these may be called between a fork and an exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            libc::alarm(120);
            Ok(())
        })
    };
    command.spawn().unwrap()
}

fn first_line(pipe: &mut Option<impl Read>) -> String {
    let mut lines = BufReader::new(pipe.as_mut().unwrap()).lines();
    lines.next().unwrap().unwrap()
}

fn send(child: &Child, signal: i32) {
    // SAFETY: it only sends a signal, to a child that has not been waited for.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[test]
fn goes_on_from_its_file_however_it_was_stopped() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    fs::remove_file(&file).ok();
    let timed = succeed(
        program(&study)
            .args(["0.007", "--seconds=1", "--save"])
            .arg(&file),
    );
    assert!(timed.ends_with(&format!("up to heap {}\n", reach_of(&file))));

    // A burst of signals meets the handler while it runs.
    for (signal, times) in [
        (libc::SIGINT, 1),
        (libc::SIGHUP, 1),
        (libc::SIGTERM, 1),
        (libc::SIGTERM, 3000),
        (libc::SIGINT, 3000),
    ] {
        let before = reach_of(&file);
        let mut child = start(&study, &[".007", "1000000000"], &file);
        assert_eq!(
            first_line(&mut child.stderr),
            format!("computing from heap {before}")
        );
        (0..times).for_each(|_| send(&child, signal));
        let output = child.wait_with_output().unwrap();
        assert!(output.status.signal() == Some(signal) && reach_of(&file) > before);
        assert!(
            output
                .stdout
                .ends_with(format!("heap {}\n", reach_of(&file)).as_bytes())
        );
    }
}

#[test]
fn a_signal_ends_a_list_that_is_blocked_on_a_pipe() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    let mut child = start(&study, &["0.77", "1000000000", "--values"], &file);
    assert_eq!(first_line(&mut child.stdout), "0 0");
    send(&child, libc::SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
}

/// The pipe is full before it starts, so its first word of progress blocks, and so does its report.
#[test]
fn a_signal_saves_and_ends_it_though_nothing_can_be_printed() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    fs::remove_file(&file).ok();
    let script = r#"{ timeout 1 yes; timeout 2 "$0" 0.007 --save "$1" 2>&1; echo $? >"$1.status"; } |
        until [ -s "$1.status" ]; do sleep 0.1; done; cat "$1.status"; rm "$1.status""#;
    let mut shell = program("sh".as_ref());
    let status = succeed(shell.args(["-c", script]).args([&study, &file]));
    assert!(status == "124\n" && reach_of(&file) > 4096);
}

#[test]
fn a_run_that_was_overtaken_leaves_the_longer_table() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    fs::remove_file(&file).ok();
    let mut paused = start(&study, &["0.007", "1000000000"], &file);
    first_line(&mut paused.stderr);
    send(&paused, libc::SIGSTOP);
    let other = start(&study, &["0.007", "120000"], &file).wait_with_output();
    send(&paused, libc::SIGINT);
    send(&paused, libc::SIGCONT);
    assert_eq!(paused.wait().unwrap().signal(), Some(libc::SIGINT));
    assert!(other.unwrap().status.success() && reach_of(&file) >= 120_000);
}

#[test]
fn leaves_a_file_as_it_is_if_it_cannot_use_or_write_it() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    let grundy = include_bytes!("saves/grundy.nim");
    for (bytes, script, cause) in [
        (&grundy[..], r#""$0" 4 --save "$1""#, "another game"),
        (grundy, r#""$0" grundy --misere --save "$1""#, "other play"),
        (&grundy[..5000], r#""$0" grundy --save "$1""#, "cut short"),
        (&[], r#""$0" grundy --save "$1""#, "not a saved game"),
        (
            grundy,
            r#"ulimit -f 20; "$0" grundy 30000 --save "$1""#,
            "is not written",
        ),
        (
            grundy,
            r#"chmod a-w "$1"; "$0" grundy 30000 --save "$1""#,
            "Permission denied",
        ),
    ] {
        fs::remove_file(&file).ok();
        fs::write(&file, bytes).unwrap();
        let run = run(
            program("sh".as_ref())
                .args(["-c", script])
                .args([&study, &file]),
            "",
        );
        assert!(run.code == Some(2) && run.err.contains(cause), "{run:?}");
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn a_closed_pipe_or_an_ignored_signal_loses_no_work() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    for script in [
        r#""$0" 0.007 30000 --save "$1" 2>&1 | true"#,
        r#"trap '' HUP INT; "$0" 0.007 30000 --save "$1" & while kill -HUP $! && kill -INT $! && [ "$(wc -c <"$1")" != "$2" ]; do :; done; wait"#,
    ] {
        // The second script signals until the file is as long as the first left it.
        let full = fs::read(&file).map_or(0, |bytes| bytes.len()).to_string();
        fs::remove_file(&file).ok();
        run(
            program("sh".as_ref())
                .args(["-c", script])
                .args([&study, &file])
                .arg(full),
            "",
        );
        assert_eq!(reach_of(&file), 30_000);
    }
}

#[test]
fn a_save_keeps_its_link_and_its_mode() {
    let (study, folder) = (compile(SOURCE, Build::Shared), scratch("folder"));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(folder.join("real")).unwrap();
    let (link, file) = (folder.join("link"), folder.join("real/saved.nim"));
    symlink("real/saved.nim", &link).unwrap();
    succeed(
        program(&study)
            .args(["grundy", "5000", "--save"])
            .arg(&link),
    );
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    succeed(
        program(&study)
            .args(["grundy", "6000", "--save"])
            .arg(&link),
    );
    assert!(link.is_symlink() && reach_of(&file) == 6000);
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(fs::read_dir(folder.join("real")).unwrap().count(), 1);
}

/// Each run reads the file and writes it twice.
#[test]
fn runs_that_share_a_file_never_see_it_cut_short() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    fs::remove_file(&file).ok();
    let run_once = || {
        succeed(
            program(&study)
                .args(["grundy", "300000", "--save"])
                .arg(&file),
        )
    };
    run_once();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| (0..20).for_each(|_| _ = run_once()));
        }
    });
    assert_eq!(reach_of(&file), 300_000);
}

/// Starts a long run on a new file with one of the fixtures preloaded, and waits until it computes.
fn start_with(fixture: &str, file: &Path) -> Child {
    let library = scratch("preloaded.so");
    let source = format!("tests/fixtures/{fixture}.c");
    succeed(
        compiler(Build::Shared)
            .args(["-shared", "-fPIC", &source, "-o"])
            .arg(&library),
    );
    let mut command = Command::new(compile(SOURCE, Build::Shared));
    command.env("LD_PRELOAD", library);
    fs::remove_file(file).ok();
    let mut child = start_as(command, &["0.007", "1000000000"], file);
    first_line(&mut child.stderr);
    child
}

#[test]
fn no_signal_interrupts_a_slow_save() {
    let file = scratch("saved.nim");
    let mut child = start_with("slow_fsync", &file);
    send(&child, libc::SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
    assert!(reach_of(&file) > 4096);
}

#[test]
fn a_run_that_cannot_end_by_its_signal_does_not_claim_success() {
    let mut child = start_with("process_one", &scratch("saved.nim"));
    send(&child, libc::SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(128 + libc::SIGTERM));
}

#[test]
fn a_wait_for_the_lock_ends_and_the_work_is_saved_beside() {
    let (study, file) = (compile(SOURCE, Build::Shared), scratch("saved.nim"));
    for (seconds, signal) in [("100", Some(libc::SIGTERM)), ("2", None)] {
        fs::remove_file(&file).ok();
        let mut child = start(&study, &["0.007", "--seconds", seconds], &file);
        first_line(&mut child.stderr);
        let lock = fs::File::create(scratch("saved.nim.lock")).unwrap();
        // SAFETY: the file is open.
        let status = unsafe { libc::lockf(lock.as_raw_fd(), libc::F_TLOCK, 0) };
        assert_eq!(status, 0);
        signal.inspect(|&signal| send(&child, signal));

        let spare = scratch(&format!("saved.nim.{}", child.id()));
        let output = child.wait_with_output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(report.contains(&format!("saved: in {},", spare.display())));
        assert!(!output.status.success() && output.status.signal() == signal);
        assert!(reach_of(&spare) > 4096 && reach_of(&file) == 4096);
        fs::remove_file(spare).unwrap();
    }
}

#[test]
fn every_user_may_open_the_lock() {
    let mut child = start_with("slow_fsync", &scratch("saved.nim"));
    send(&child, libc::SIGTERM);
    let lock = (0..1000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        fs::metadata(scratch("saved.nim.lock")).ok()
    });
    assert_eq!(lock.unwrap().permissions().mode() & 0o777, 0o666);
    child.wait().unwrap();
}
