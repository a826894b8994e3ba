//! The library embeds `games/`, and Cargo must be told that a file added there changes it.

fn main() {
    println!("cargo::rerun-if-changed=games");
}
