// A double-click opens no console. In a terminal, the game joins that one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    twincam::main()
}
