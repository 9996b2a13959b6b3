# shellcheck shell=bash
# Finds the tools that the other scripts need, and installs the missing ones outside the checkout.
# Tools already on PATH are used if they fit. Source this file from the top of the checkout.

TOOLS="${BAIZE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/baize}"
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$PATH:$HOME/.cargo/bin"

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
TRUNK_RELEASE=https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# at_least FOUND WANTED compares two dotted versions.
at_least() { [ "$(printf '%s\n%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }
version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1; }
fits() { has "$1" && at_least "$(version_of "$1")" "$2"; }

from_conda() {
  has micromamba || return 1
  say "Installing $* from conda-forge into $TOOLS"
  local verb=create
  [ -d "$TOOLS/conda/conda-meta" ] && verb=install
  micromamba "$verb" --quiet --yes --prefix "$TOOLS/conda" --channel conda-forge "$@" >&2 && hash -r
}

# Optimized a little, since wasm-bindgen runs at every edit and is five times as slow otherwise.
from_cargo() {
  say "Building $1 into $TOOLS (a few minutes, once)"
  cargo install --quiet --config profile.release.opt-level=1 --force --root "$TOOLS" "$@" && hash -r
}

from_apt() {
  has apt-get || return 1
  local as_root=()
  if [ "$(id -u)" != 0 ]; then
    has sudo || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

from_brew() { has brew && say "Installing $* with Homebrew" && brew install "$@"; }

trunk_archive() {
  local system
  case "$(uname -s)" in
  Linux) system=unknown-linux-gnu ;;
  Darwin) system=apple-darwin ;;
  *) return 1 ;;
  esac
  echo "trunk-$(uname -m | sed s/arm64/aarch64/)-$system.tar.gz"
}

sha256_of() { if has sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d ' ' -f 1; }

# Trunk's own build, if it matches the digest published beside it and runs here.
trunk_from_release() (
  archive=$(trunk_archive) && has curl && folder=$(mktemp -d) || exit 1
  trap 'rm -rf "$folder"' EXIT
  say "Downloading Trunk $TRUNK_VERSION into $TOOLS"
  fetch() { curl --fail --silent --show-error --location --connect-timeout 20 "$TRUNK_RELEASE/$1"; }
  fetch "$archive" >"$folder/$archive" && published=$(fetch "$archive.sha256") || exit 1
  [ "$(sha256_of "$folder/$archive")" = "${published:0:64}" ] ||
    fail "$archive does not match its published digest, and was not installed."
  tar -xzf "$folder/$archive" -C "$folder" trunk && fits "$folder/trunk" "$TRUNK_VERSION" &&
    mkdir -p "$TOOLS/bin" && mv "$folder/trunk" "$TOOLS/bin/"
)

# Compiling Trunk comes last: it is slow, and one of its C libraries fails with some compilers.
need_trunk() {
  fits trunk "$TRUNK_VERSION" || from_conda "trunk=$TRUNK_VERSION" ||
    { from_brew trunk && fits trunk "$TRUNK_VERSION"; } || { trunk_from_release && hash -r; } ||
    from_cargo trunk --locked --version "$TRUNK_VERSION"
}

has_wasm_rust() {
  fits rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_build_tools() {
  has cc || from_apt build-essential || fail "Rust needs a C linker: install your system's build tools."

  if ! has_wasm_rust; then
    from_conda "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" ||
      { has rustup && say "Adding Rust's wasm32 target" && rustup target add wasm32-unknown-unknown; } ||
      fail "Install Rust from https://rustup.rs and run this again."
    has_wasm_rust || fail "This Rust is too old: run 'rustup update'."
  fi

  need_trunk

  # Without this very version, Trunk downloads its own.
  local wasm_opt
  wasm_opt=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
  [ "$(version_of wasm-opt)" = "$wasm_opt" ] || from_conda "binaryen=$wasm_opt" || true

  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(version_of wasm-bindgen)" = "$bindgen" ] ||
    from_cargo wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
}

find_chromium() {
  local name
  for name in "${BAIZE_CHROMIUM:-}" chromium-headless-shell chromium google-chrome chromium-browser; do
    if [ -n "$name" ] && has "$name"; then
      BAIZE_CHROMIUM=$(command -v "$name")
      export BAIZE_CHROMIUM
      return
    fi
  done
  return 1
}

need_node() {
  fits node 20 || from_conda nodejs=22 || from_brew node || fail "Install Node.js 20 or later."
}

# need_packages FOLDER installs what its package-lock.json lists.
need_packages() {
  local installed=$1/node_modules/.package-lock.json
  if [ ! -e "$installed" ] || [ "$1/package-lock.json" -nt "$installed" ]; then
    say "Installing the packages of $1"
    npm ci --silent --prefix "$1"
  fi
}

need_test_tools() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
  need_node
  has shellcheck || from_conda shellcheck || from_apt shellcheck || from_brew shellcheck ||
    fail "Install shellcheck."
  has actionlint || from_conda actionlint || from_brew actionlint || true

  need_packages tests/browser
  need_packages scripts/lan
  export PATH="$PWD/tests/browser/node_modules/.bin:$PATH"

  # The headless shell runs the tests in little over half the time of the whole browser.
  if [ -z "${BAIZE_CHROMIUM:-}" ] && ! has chromium-headless-shell && grep -qs '^ID=debian' /etc/os-release; then
    from_apt chromium-headless-shell || true
  fi
  # Ubuntu's chromium is a snap, which Playwright's own download serves better.
  find_chromium || { say "Downloading Playwright's Chromium" && playwright install chromium; }
}

# Pictures are judged, and text is fitted, in the faces that a phone has.
need_phone_fonts() {
  local face
  for face in Roboto "Noto Serif" "Noto Sans CJK JP"; do
    if [ -z "$(fc-list "$face" 2>/dev/null)" ]; then
      from_apt fonts-roboto-unhinted fonts-noto-core fonts-noto-cjk ||
        say "$face is not installed, so text is measured in this system's own faces"
      return
    fi
  done
}

# Elsewhere these are the user's to install, and the test says which it skipped.
need_other_browsers() {
  grep -qs '^ID=debian' /etc/os-release && [ "$(id -u)" = 0 ] || return 0
  has firefox-esr || from_apt firefox-esr
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth
}
