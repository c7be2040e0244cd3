//! The `whydoku` command.

fn main() -> std::process::ExitCode {
    whydoku::cli::main()
}
