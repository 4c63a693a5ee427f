//! Writes the random tracks of the first few seeds as files. `scripts/medal-allowance` uses it.

use std::io;
use std::path::PathBuf;

use clap::Parser;
use twincam::internals::content::{Racing, random_track};

#[derive(Parser)]
struct Args {
    folder: PathBuf,
    count: u64,
}

fn main() -> io::Result<()> {
    let Args { folder, count } = Args::parse();
    for seed in 0..count {
        std::fs::write(folder.join(format!("random-{seed}.ron")), random_track(seed).to_ron())?;
    }
    Ok(())
}
