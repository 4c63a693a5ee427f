fn main() -> std::process::ExitCode {
    twincam::main()
}
