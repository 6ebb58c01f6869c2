//! The `nqueens` command.

fn main() -> std::process::ExitCode {
    nqueens_cli::main()
}
