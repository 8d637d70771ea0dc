//! Generates `include/nim.h` from the exports in `src/ffi`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "capi")]
    header::generate()?;
    Ok(())
}

#[cfg(feature = "capi")]
mod header {
    use std::{env, error::Error, fs, io, io::Write, path::Path, time::SystemTime};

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

    pub fn generate() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed=src/ffi");
        let mut body = String::new();
        for (title, source) in SECTIONS {
            let declarations = declarations(source)?;
            body += &format!("// ==== {title} ====\n\n{}\n\n", declarations.trim());
        }
        let header = fs::read_to_string(FRAME)?.replace("@SECTIONS@", body.trim_end());
        fs::write(Path::new(&env::var("OUT_DIR")?).join("nim.h"), &header)?;

        // The source of a dependency, or of a packaged crate, is not ours to write.
        if option_env!("CARGO_PRIMARY_PACKAGE").is_some() && !Path::new("Cargo.toml.orig").exists()
        {
            match update(&header) {
                Ok(()) => println!("cargo::rerun-if-changed={HEADER}"),
                Err(error) => println!(
                    "cargo::warning={HEADER} is out of date and cannot be written: {error}"
                ),
            }
        }
        Ok(())
    }

    /// Dates the header as its newest source. Cargo would take a later date for an edit, and build again.
    fn update(header: &str) -> io::Result<()> {
        if fs::read(HEADER).ok().as_deref() == Some(header.as_bytes()) {
            return Ok(());
        }
        let mut newest = SystemTime::UNIX_EPOCH;
        for source in SECTIONS
            .iter()
            .map(|section| section.1)
            .chain([FRAME, "build.rs"])
        {
            newest = newest.max(fs::metadata(source)?.modified()?);
        }
        fs::create_dir_all("include")?;
        let mut file = fs::File::create(HEADER)?;
        file.write_all(header.as_bytes())?;
        file.set_modified(newest)
    }
}
