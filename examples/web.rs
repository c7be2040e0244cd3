//! Builds the browser app as `target/web/index.html`, with the example course beside it.
//!
//! ```sh
//! cargo run --example web
//! ```
//!
//! | In `templates/app` | Is |
//! |---|---|
//! | `page/` | The page, with its words, styles and scripts |
//! | `packages/` | The editor, the Python interpreter and an unpacker, which npm fetches as its lock file says |
//! | `theme/` | What the app lays over the built-in templates, for all that it shows |
//! | `course/` | The same for the course beside it, whose puzzles link to the app |

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Parser;
use lzma_rust2::{CheckType, XzOptions, XzWriter};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = "wasm32-unknown-unknown";

/// Vector instructions for the counter, and as much stack as a native program has.
const RUSTFLAGS: &str = "-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=8388608";

/// Build the browser app and the example course
#[derive(Parser)]
struct Args {
    /// For development: an unoptimised and lightly compressed library, and no course
    #[arg(long)]
    quick: bool,

    /// Compile the library with the Rust in this folder, in place of rustup's
    #[arg(long, value_name = "DIR")]
    toolchain: Option<PathBuf>,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (args, root) = (Args::parse(), Path::new(ROOT));
    let target = env::var_os("CARGO_TARGET_DIR").map_or(Ok(root.join("target")), path::absolute)?;
    let library = fs::read(compile(&args, &target.join("wasm"))?)?;
    let mut files = files_in(&root.join("templates/app/page"))?;
    let packages = bundle_packages(&target.join("packages"))?;
    files.extend(packages.into_iter().map(|(name, text)| (format!("packages/{name}"), text)));
    let page = whydoku::web::page(
        files,
        &files_in(&root.join("templates/app/theme"))?,
        &BASE64_STANDARD.encode(pack(&args, &library)?),
    );
    let folder = target.join("web");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("index.html"), page.map_err(|error| error.to_string())?)?;
    eprintln!("the app is {}", folder.join("index.html").display());
    if args.quick {
        return Ok(ExitCode::SUCCESS);
    }
    let (lessons, theme) = (root.join("examples/course"), root.join("templates/app/course"));
    let (flags, paths) = (["site", "--templates", "-o"], [lessons, theme, folder.join("course")]);
    let words = flags.into_iter().zip(paths).flat_map(|(flag, path)| [flag.into(), path.into()]);
    Ok(whydoku::cli::run(["whydoku".into()].into_iter().chain(words)))
}

/// Compiles the library to WebAssembly in `folder`, and returns the module's path.
fn compile(args: &Args, folder: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let mut cargo = Command::new(env!("CARGO"));
    match &args.toolchain {
        Some(toolchain) => {
            cargo.env("RUSTC", toolchain.join("bin/rustc"));
        }
        // Without rustup the target may be there all the same, and cargo says so if it is not.
        None => drop(Command::new("rustup").args(["--quiet", "target", "add", TARGET]).status()),
    }
    let (profile, subfolder) = if args.quick { ("dev", "debug") } else { ("web", "web") };
    cargo.args([
        "rustc",
        "--lib",
        "--crate-type=cdylib",
        "--no-default-features",
        "--features=web",
    ]);
    cargo.args(["--target", TARGET, "--profile", profile, "--target-dir"]).arg(folder);
    if !cargo.current_dir(ROOT).env("RUSTFLAGS", RUSTFLAGS).status()?.success() {
        return Err(format!("the library did not compile for {TARGET}: see docs/app.md").into());
    }
    Ok(folder.join(TARGET).join(subfolder).join("whydoku.wasm"))
}

/// Installs and bundles the packages in `folder`, and returns the files that the page needs.
fn bundle_packages(folder: &Path) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let (sources, built) = (Path::new(ROOT).join("templates/app/packages"), folder.join("built"));
    let run = |program: &str, args: &[&str]| {
        let status = Command::new(program).args(args).current_dir(folder).status();
        let failure = format!("`{program} {}` failed: the app needs Node.js 20", args.join(" "));
        status.is_ok_and(|status| status.success()).then_some(()).ok_or(failure)
    };
    let lock = |folder: &Path| fs::read(folder.join("package-lock.json")).ok();
    let is_installed = built.exists() && lock(folder) == lock(&sources);
    if built.exists() {
        fs::remove_dir_all(&built)?;
    }
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(&sources)? {
        let entry = entry?;
        if entry.path().is_file() {
            fs::copy(entry.path(), folder.join(entry.file_name()))?;
        }
    }
    if !is_installed {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(npm, &["ci", "--no-audit", "--no-fund", "--ignore-scripts"])?;
    }
    run("node", &["build.js"])?;
    Ok(files_in(&built)?)
}

/// As xz, which is a quarter smaller than any form that browsers unpack by themselves. It is
/// compressed here, since base 64 would hide its patterns from a server.
fn pack(args: &Args, mut library: &[u8]) -> io::Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(if args.quick { 0 } else { 6 });
    options.set_check_sum_type(CheckType::Crc32);
    let mut encoder = XzWriter::new(Vec::new(), options)?;
    io::copy(&mut library, &mut encoder)?;
    encoder.finish()
}

/// The text of each file under `folder`, by its path from there.
fn files_in(folder: &Path) -> io::Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if path.is_dir() {
            files.extend(
                files_in(&path)?.into_iter().map(|(inner, text)| (format!("{name}/{inner}"), text)),
            );
        } else {
            files.insert(name, fs::read_to_string(path)?);
        }
    }
    Ok(files)
}
