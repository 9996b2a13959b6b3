//! Says whether this build is for speed or for size.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(for_speed)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "z") {
        println!("cargo::rustc-cfg=for_speed");
    }
}
