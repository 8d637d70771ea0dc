//! Generates `include/nim.h` from the exports in `src/ffi`, and tells the kernels about the target.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(vectors)");
    if has_vectors() {
        println!("cargo::rustc-cfg=vectors");
    }
    #[cfg(feature = "capi")]
    header::generate()?;
    Ok(())
}

/// Whether `src/kernels/block` has vector operations for the target.
fn has_vectors() -> bool {
    let target = |what| std::env::var(format!("CARGO_CFG_TARGET_{what}")).unwrap_or_default();
    let has = |name| target("FEATURE").split(',').any(|feature| feature == name);
    match target("ARCH").as_str() {
        "x86_64" => true,
        "aarch64" => has("neon") && target("ENDIAN") == "little",
        "wasm32" => has("simd128"),
        _ => false,
    }
}

#[cfg(feature = "capi")]
#[path = "src/error.rs"]
mod error;

#[cfg(feature = "capi")]
mod header {
    use std::{env, error::Error, fs, io, io::Write, path::Path, time::SystemTime};

    /// The header's sections, as a reader meets them. cbindgen puts all constants before all
    /// functions, so it runs once for each file to keep the common call at the top.
    const SECTIONS: &[(&str, &str)] = &[
        ("The classic game", "src/ffi/classic.rs"),
        ("Status and version", "src/ffi/status.rs"),
        ("The classic game, in bulk", "src/ffi/batch.rs"),
        (
            "Three games with a formula, exact for every heap",
            "src/ffi/formulas.rs",
        ),
        ("Any heap game: the rules", "src/ffi/game.rs"),
        ("Any heap game: getting ready", "src/ffi/prepare.rs"),
        ("Any heap game: who wins, and the moves", "src/ffi/moves.rs"),
        (
            "Any heap game: lost heaps and nim-values",
            "src/ffi/values.rs",
        ),
        ("Any heap game: hunting a period", "src/ffi/periods.rs"),
        ("Misere quotients", "src/ffi/quotient.rs"),
        ("Any heap game: saving and loading", "src/ffi/save.rs"),
        ("Any heap game: reading its rules", "src/ffi/rules.rs"),
        ("Your own rules: the questions", "src/ffi/custom.rs"),
        ("Your own rules: listed on demand", "src/ffi/on_demand.rs"),
        ("Your own rules: the forecast", "src/ffi/forecast.rs"),
        ("Your own rules: added in turn", "src/ffi/added.rs"),
        ("Your own rules: games with points", "src/ffi/scored.rs"),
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
        let text = text.replace("typedef nim_", "typedef struct nim_");
        // A constant with no comment shares that of the one before.
        Ok(text.replace("\n\n#define", "\n#define"))
    }

    /// The errors, each under its message. They come last, since they use terms that the calls define.
    fn errors() -> String {
        let mut text = String::from("// ==== The errors ====\n");
        for &(error, message) in crate::error::IN_C {
            let mut line = String::from("\n//");
            for word in message.trim_end_matches('\0').split(' ') {
                if line.len() + word.len() > 100 {
                    text += &std::mem::replace(&mut line, "\n//".into());
                }
                line += &format!(" {word}");
            }
            text += &format!("{line}\n#define NIM_ERR");
            for letter in format!("{error:?}").chars() {
                text.extend(letter.is_uppercase().then_some('_'));
                text.push(letter.to_ascii_uppercase());
            }
            text += &format!(" {}\n", error as i32);
        }
        text
    }

    pub fn generate() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed=src/ffi");
        let mut body = String::new();
        for (title, source) in SECTIONS {
            let declarations = declarations(source)?;
            body += &format!("// ==== {title} ====\n\n{}\n\n", declarations.trim());
        }
        body += &errors();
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
        for source in
            SECTIONS
                .iter()
                .map(|section| section.1)
                .chain([FRAME, "build.rs", "src/error.rs"])
        {
            newest = newest.max(fs::metadata(source)?.modified()?);
        }
        fs::create_dir_all("include")?;
        let mut file = fs::File::create(HEADER)?;
        file.write_all(header.as_bytes())?;
        file.set_modified(newest)
    }
}
