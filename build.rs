//! These folders are compiled in, so a change to any file in them has to rebuild the crate.

fn main() {
    for folder in ["templates", "examples/course", "tests/fixtures/techniques"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
