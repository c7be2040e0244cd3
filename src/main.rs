//! The `whydoku` command.

/// Templates and proofs make many small values, and the system's allocator is slow with those.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    whydoku::cli::run(std::env::args_os())
}
