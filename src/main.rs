fn main() -> std::process::ExitCode {
    twincam::cli::main()
}
