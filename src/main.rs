//! The `motley` command.

fn main() -> std::process::ExitCode {
    motley_chess::cli::main()
}
