//! The templates are compiled in, so a change to any of them has to rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
