//! Sets `cfg(for_speed)` unless the build is for size, as the page's is. A round's code is forced
//! inline only then. A Cargo feature could not do this: features are shared across a workspace.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(for_speed)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "z") {
        println!("cargo::rustc-cfg=for_speed");
    }
}
