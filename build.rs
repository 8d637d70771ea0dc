//! Generates `include/nim.h` from the exports in `src/ffi`.

use std::{env, error::Error, fs, path::Path};

/// The header's sections, as a reader meets them. cbindgen puts all constants before all
/// functions, so it runs once for each file to keep the common call at the top.
const SECTIONS: &[(&str, &str)] = &[
    ("The classic game", "src/ffi/classic.rs"),
    ("Status and version", "src/ffi/status.rs"),
    ("The classic game, in bulk", "src/ffi/batch.rs"),
    ("Any heap game: the rules", "src/ffi/game.rs"),
    ("Any heap game: who wins, and the moves", "src/ffi/moves.rs"),
    (
        "Any heap game: reach, values and periods",
        "src/ffi/values.rs",
    ),
];
const FRAME: &str = "src/ffi/frame.h.in";
const HEADER: &str = "include/nim.h";

/// Reads the source file alone: `cbindgen::generate` runs `cargo metadata`, which fails in a
/// read-only tree.
fn declarations(source: &str) -> Result<String, Box<dyn Error>> {
    let config = cbindgen::Config {
        language: cbindgen::Language::C,
        documentation_style: cbindgen::DocumentationStyle::C99,
        no_includes: true,
        line_length: 110,
        ..Default::default()
    };
    let mut text = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(source)
        .generate()?
        .write(&mut text);
    // cbindgen says `struct` at some uses of a type; keep the word for the typedefs.
    let text = String::from_utf8(text)?.replace("struct nim_", "nim_");
    Ok(text.replace("typedef nim_", "typedef struct nim_"))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/ffi");
    println!("cargo::rerun-if-changed={HEADER}");

    let mut body = String::new();
    for (title, source) in SECTIONS {
        let declarations = declarations(source)?;
        body += &format!("// ==== {title} ====\n\n{}\n\n", declarations.trim());
    }
    let header = fs::read_to_string(FRAME)?.replace("@SECTIONS@", body.trim_end());
    fs::write(Path::new(&env::var("OUT_DIR")?).join("nim.h"), &header)?;

    if fs::read(HEADER).ok().as_deref() != Some(header.as_bytes())
        && let Err(error) = fs::create_dir_all("include").and_then(|()| fs::write(HEADER, header))
    {
        println!("cargo::warning={HEADER} is out of date and cannot be written: {error}");
    }
    Ok(())
}
