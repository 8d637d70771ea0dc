//! Builds and runs C programs against the library that cargo built for these tests.

#![allow(dead_code)] // Each test crate uses a part of this module.

use std::{
    env,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

#[derive(Clone, Copy, Debug)]
pub enum Build {
    Shared,
    Static,
    Cpp,
    Cpp17,
}

/// A path for a test's own files.
pub fn scratch(name: &str) -> PathBuf {
    let test = thread::current().name().unwrap().replace("::", "-");
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("{}-{test}-{name}", env!("CARGO_CRATE_NAME")))
}

/// The folder with `libnim.so` and `libnim.a`.
pub fn library_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().to_owned()
}

/// The C or C++ compiler, with every warning an error.
pub fn compiler(build: Build) -> Command {
    let (variable, default, language) = match build {
        Build::Cpp => ("CXX", "c++", ["-std=c++11", "-xc++"]),
        Build::Cpp17 => ("CXX", "c++", ["-std=c++17", "-xc++"]),
        _ => ("CC", "cc", ["-std=c99", "-xc"]),
    };
    let words = env::var(variable).unwrap_or(default.into());
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().unwrap());
    command.args(words).args(language);
    command.args([
        "-O2",
        "-Wall",
        "-Wextra",
        "-pedantic",
        "-Werror",
        "-Iinclude",
    ]);
    command
}

pub fn compile(source: impl AsRef<Path>, build: Build) -> PathBuf {
    let (source, folder) = (source.as_ref(), library_folder());
    let program = scratch(&format!(
        "{}-{build:?}",
        source.file_stem().unwrap().display()
    ));
    let mut command = compiler(build);
    command
        .arg(source)
        .args(["-xnone", "-pthread", "-o"])
        .arg(&program);
    match build {
        Build::Static => command.arg(folder.join("libnim.a")).args(["-lm", "-ldl"]),
        _ => command
            .arg("-L")
            .arg(&folder)
            .args(["-lnim", "-Xlinker", "-rpath", "-Xlinker"])
            .arg(&folder),
    };
    succeed(&mut command);
    program
}

/// Starts a compiled program on the library that it was linked with: cargo's own search path
/// can lead to another build. A program that runs for minutes is killed.
pub fn program(path: &Path) -> Command {
    let mut command = Command::new("timeout");
    command.args(["-s", "KILL", "180"]).arg(path);
    command.env_remove("LD_LIBRARY_PATH");
    command
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command
        .spawn()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code(),
        out: String::from_utf8_lossy(&output.stdout).into(),
        err: String::from_utf8_lossy(&output.stderr).into(),
    }
}

/// What a command prints. It must exit with 0.
pub fn succeed(command: &mut Command) -> String {
    let Run { code, out, err } = run(command, "");
    assert_eq!(code, Some(0), "{command:?}\n{out}{err}");
    out
}

/// The symbols that an archive or a shared library offers the linker, sorted.
pub fn global_symbols(library: &Path) -> Vec<String> {
    let table = match library.extension() {
        Some(extension) if extension == "a" => "--extern-only",
        _ => "--dynamic",
    };
    let listing = succeed(
        Command::new("nm")
            .args([table, "--defined-only"])
            .arg(library),
    );
    let names = listing.lines().filter_map(|line| line.split(' ').nth(2));
    let mut names = Vec::from_iter(names.map(String::from));
    names.sort();
    names
}

pub fn promised_symbols() -> Vec<&'static str> {
    include_str!("../../packaging/exports.txt")
        .lines()
        .collect()
}
