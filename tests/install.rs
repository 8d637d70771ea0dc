//! `make install`, and programs linked against what it installs.

mod common;
use common::{Build, compiler, global_symbols, program, promised_symbols, scratch, succeed};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// make, with a build folder of this test's own and no settings from outside.
fn make(arguments: &[&str]) -> Command {
    let build = scratch("build");
    let build = build
        .strip_prefix(env::current_dir().unwrap())
        .unwrap_or(&build);
    let mut command = Command::new("make");
    for variable in ["MAKEFLAGS", "PREFIX", "LIBDIR", "DESTDIR"] {
        command.env_remove(variable);
    }
    command
        .arg(format!("BUILD={}", build.display()))
        .env("LDCONFIG", "true")
        .args(arguments);
    command
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = scratch(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The `lib` of a fresh install, made as after `sudo`: with no cargo to run.
fn installed() -> PathBuf {
    let prefix = empty_folder("prefix");
    succeed(&mut make(&[]));
    succeed(make(&["install", "CARGO=false"]).env("PREFIX", &prefix));
    prefix.join("lib")
}

/// All but the folders below `root`, sorted.
fn files(root: &Path) -> Vec<String> {
    let listing = succeed(
        Command::new("find")
            .args([".", "!", "-type", "d"])
            .current_dir(root),
    );
    let mut files = Vec::from_iter(listing.lines().map(|line| line[2..].to_owned()));
    files.sort();
    files
}

/// Links a C test, with the flags that `nim.pc` gives a static link, and runs it.
fn passes(source: &str, libraries: &[&Path], flags: &[&str]) {
    let mut facts = include_str!("../packaging/link.conf").lines();
    let private = facts.find_map(|line| line.strip_prefix("elf_libraries="));
    let private = private.unwrap().trim_matches('"').split(' ');
    let path = scratch("program");
    let mut command = compiler(Build::Static);
    command
        .args([source, "-xnone", "-Wl,--fatal-warnings"])
        .args(libraries)
        .args(flags);
    succeed(
        command
            .args(private.map(|name| format!("-l{name}")))
            .arg("-o")
            .arg(&path),
    );
    let folder = libraries[0].parent().unwrap();
    assert_eq!(
        succeed(program(&path).env("LD_LIBRARY_PATH", folder)),
        "ok\n"
    );
}

/// Builds a crate of `tests/fixtures` as `lib<name>.a` and `lib<name>.so`, and gives their folder.
fn fixture(source: &str, name: &str) -> PathBuf {
    let folder = empty_folder("fixture");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        source,
        "--crate-name",
        name,
        "--crate-type=staticlib,cdylib",
        "--edition=2024",
        "-O",
    ]);
    succeed(rustc.arg("--out-dir").arg(&folder));
    folder
}

#[test]
fn files_go_where_they_are_told_and_uninstall_removes_them() {
    let cases: [(&[&str], &str, &str); 9] = [
        (&["prefix=/usr", "libdir=/usr/lib64"], "usr/", "usr/lib64"),
        (
            &["exec_prefix=/opt/x86", "includedir=/opt/./all/../include"],
            "opt/",
            "opt/x86/lib",
        ),
        (
            &["prefix=/opt", "libdir=$(exec_prefix)/lib32"],
            "opt/",
            "opt/lib32",
        ),
        (&[], "usr/local/", "usr/local/lib"),
        (
            &["PREFIX=/usr/", "LIBDIR=/usr/lib/x86_64-linux-gnu"],
            "usr/",
            "usr/lib/x86_64-linux-gnu",
        ),
        (
            &["PREFIX=/opt/R&D's games", "LIBDIR=lib64"],
            "opt/R&D's games/",
            "opt/R&D's games/lib64",
        ),
        (
            &["PREFIX=/opt/nim", "LIBDIR=/srv/lib"],
            "opt/nim/",
            "srv/lib",
        ),
        (&["PREFIX=~/.local"], "HOME/.local/", "HOME/.local/lib"),
        (&["PREFIX=/"], "", "lib"),
    ];
    succeed(&mut make(&[]));
    for (settings, prefix, lib) in cases {
        let stage = empty_folder("stage");
        let run = |goal| {
            let mut command = make(&[goal, "CARGO=false"]);
            succeed(
                command
                    .args(settings)
                    .env("DESTDIR", &stage)
                    .env("HOME", "/HOME"),
            )
        };
        let other = format!("{lib}/libother.so");
        fs::create_dir_all(stage.join(lib)).unwrap();
        fs::write(stage.join(&other), "").unwrap();

        run("install");
        run("install");
        let mut expected = vec![
            format!("{prefix}include/nim.h"),
            format!("{prefix}include/nim.hpp"),
            format!("{lib}/cmake/nim/nim-config-version.cmake"),
            format!("{lib}/cmake/nim/nim-config.cmake"),
            format!("{lib}/libnim.a"),
            format!("{lib}/libnim.so"),
            format!("{lib}/libnim.so.1"),
            format!("{lib}/libnim.so.{VERSION}"),
            format!("{lib}/pkgconfig/nim.pc"),
            other.clone(),
        ];
        expected.sort();
        assert_eq!(files(&stage), expected);
        for text in expected
            .iter()
            .filter_map(|file| fs::read_to_string(stage.join(file)).ok())
        {
            assert!(
                !text.contains(stage.to_str().unwrap()),
                "DESTDIR is in {text}"
            );
        }

        run("uninstall");
        assert_eq!(files(&stage), [other]);
        assert!(!stage.join(lib).join("cmake/nim").exists());
    }
}

#[test]
fn the_shared_library_has_its_soname_and_the_listed_exports() {
    let library = installed().join("libnim.so");
    let dynamic = succeed(Command::new("readelf").arg("-d").arg(&library));
    let soname = dynamic.lines().find(|line| line.contains("(SONAME)"));
    assert!(soname.unwrap().ends_with("[libnim.so.1]"), "{dynamic}");
    assert_eq!(global_symbols(&library), promised_symbols());
    passes("tests/c/game.c", &[&library], &[]);
}

#[test]
fn the_archive_is_small_has_only_the_exports_global_and_links_statically() {
    let archive = installed().join("libnim.a");
    assert!(fs::metadata(&archive).unwrap().len() < 2 << 20);
    assert_eq!(global_symbols(&archive), promised_symbols());
    passes("tests/c/game.c", &[&archive], &[]);
    passes("tests/c/game.c", &[&archive], &["-static"]);
}

#[test]
fn the_archive_leaves_libm_alone() {
    passes("tests/c/libm.c", &[&installed().join("libnim.a")], &[]);
}

#[test]
fn the_archive_links_beside_another_rust_staticlib() {
    let ours = installed().join("libnim.a");
    let theirs = fixture("tests/fixtures/neighbour.rs", "neighbour").join("libneighbour.a");
    // One compiler built both, so only a link of every member shows what two compilers would.
    for order in [[&*ours, &theirs], [&theirs, &ours]] {
        passes("tests/c/neighbour.c", &order, &[]);
        let mut link = Command::new("ld");
        link.args(["-r", "--whole-archive"]).args(order);
        succeed(link.arg("-o").arg(scratch("both.o")));
    }
}

#[test]
fn slimmed_libraries_still_catch_a_panic() {
    let (built, slim) = (
        fixture("tests/fixtures/panics.rs", "nim"),
        empty_folder("slim"),
    );
    let exports = built.join("exports.txt");
    fs::write(&exports, "nim_panic\n").unwrap();
    succeed(
        Command::new("packaging/libraries.sh")
            .args([&built.join("libnim.a"), &exports, &slim])
            .arg("1"),
    );
    passes("tests/c/panics.c", &[&slim.join("libnim.a")], &[]);
    passes("tests/c/panics.c", &[&slim.join("libnim.a")], &["-static"]);
    passes("tests/c/panics.c", &[&slim.join("libnim.so.1")], &[]);
}
