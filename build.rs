//! What the build needs beyond Cargo.toml.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list_templates()?;
    // These are compiled in, so a change to any file in them has to rebuild the crate.
    for folder in ["examples/course", "tests/fixtures/techniques"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Searches recurse, and Windows gives a program 1 MiB of stack where other systems give 8.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|environment| environment == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
    Ok(())
}

/// Writes `templates.rs`: an array of the name and the text of each built-in template.
///
/// `templates/app` is left out. It is the page that holds the library, so it would be there twice.
fn list_templates() -> io::Result<()> {
    let root = env::current_dir()?.join("templates");
    let mut waiting = entries_of(&root)?;
    waiting.retain(|path| !path.ends_with("app"));
    // Watching the root would watch the app too. A new folder comes with code that names it.
    for path in waiting.iter().chain([&PathBuf::from("src")]) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    let mut rows = String::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(entries_of(&path)?);
        } else {
            let name = path.strip_prefix(&root).map_err(io::Error::other)?;
            let name = name.to_string_lossy().replace('\\', "/");
            rows += &format!("({name:?}, include_str!({path:?})),\n");
        }
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("templates.rs"), format!("[{rows}]"))
}

/// In order of name, and without the hidden files that editors and file managers leave.
fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
