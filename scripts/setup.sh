# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` function uses what is on PATH if that is enough, and otherwise installs
# into one cache folder outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
tools=${MINES_AND_MAZES_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/mines-and-mazes}
export PATH=$tools/web/bin:$tools/conda/bin:$tools/cargo/bin:$PATH:$tools/extra/bin

# Trunk reads this as a flag that must be true or false, and stops at the usual 1.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  echo "Could not set up $1. Please install $2, then run this again." >&2
  exit 1
}

# Runs a command for at most $1 seconds. A download with no network may otherwise wait for ever.
within() {
  echo "Setting up: ${*:2}" >&2
  if has timeout; then timeout "$@"; else perl -e 'alarm shift; exec @ARGV' "$@"; fi
}

conda_install() {
  local verb=create prefix=$tools/$1
  [ -d "$prefix/conda-meta" ] && verb=install
  has micromamba && within 900 micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}" && hash -r
}

apt_install() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  has apt-get && within 300 "${as_root[@]}" apt-get update -qq &&
    within 900 "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_rust() {
  local least version
  least=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  has rustc && version=$(rustc --version | cut -d . -f 2) && [ "$version" -ge "$least" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]
}

need_rust() {
  has_wasm_rust && return
  conda_install conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121 ||
    { has rustup && within 180 rustup target add wasm32-unknown-unknown; } || true
  has_wasm_rust || give_up Rust "a current Rust with the wasm32 target (rustup update; rustup target add wasm32-unknown-unknown)"
}

# Whether the program $1 is on PATH, in version $2 or later.
has_version() {
  local version
  has "$1" && version=$("$1" --version | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) &&
    [ "$(printf '%s\n' "$2" "$version" | sort -V | head -n 1)" = "$2" ]
}

# Sets `trunk_flags`.
need_web_tools() {
  need_rust
  # Trunk 0.22 needs Rust 1.96.1, and 0.21 doesn't build with GCC 16.
  has_version trunk 0.21.3 || conda_install web trunk=0.21.14 ||
    within 1800 cargo install trunk --version 0.22.1 --locked --root "$tools/cargo" ||
    within 1800 cargo install trunk --version 0.21.14 --locked --root "$tools/cargo" ||
    give_up Trunk "trunk (cargo install trunk --locked)"
  has_version wasm-opt 121 || conda_install web binaryen=121 || { has npm && within 600 npm install --global --prefix "$tools/web" binaryen@121; } ||
    give_up wasm-opt "Binaryen 121 or later"
  hash -r

  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $wanted" ]; then
    within 1500 cargo install wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen --debug --force --root "$tools/cargo" ||
      give_up wasm-bindgen "it (cargo install wasm-bindgen-cli --version $wanted)"
    hash -r
  fi
  has wasm-split-cli || within 1500 cargo install wasm_split_cli_support --version 0.2.4 --features build-binary --debug --root "$tools/cargo" ||
    give_up wasm-split-cli "it (cargo install wasm_split_cli_support --version 0.2.4 --features build-binary)"
  within 600 cargo fetch --locked --quiet || give_up "the crates" "them with a network (cargo fetch)"

  # shellcheck disable=SC2034
  trunk_flags=(--release --locked --skip-version-check --offline)
}

need_linters() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || within 180 rustup component add rustfmt clippy ||
    give_up "the Rust linters" "rustfmt and clippy"
  has shellcheck || conda_install extra shellcheck || apt_install shellcheck || give_up ShellCheck shellcheck
  has actionlint || conda_install extra actionlint || { has go && GOBIN=$tools/extra/bin within 600 go install github.com/rhysd/actionlint/cmd/actionlint@latest; } ||
    give_up actionlint actionlint
}

need_node_packages() {
  has npm || conda_install extra nodejs=22 || give_up Node.js "Node.js 20 or later"
  [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] ||
    within 600 npm ci --prefix tests/browser --no-audit --no-fund --silent || give_up "the test packages" "them (npm ci --prefix tests/browser)"
}

# Sets CHROMIUM, unless it is set already.
# The headless shell comes first. It builds no window around each page, which halves the time of the tests.
need_chromium() {
  local name
  [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || apt_install chromium-headless-shell fonts-noto-cjk || true
  for name in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  apt_install chromium fonts-noto-cjk || give_up Chromium "Chromium or Chrome (or name one in CHROMIUM)"
  CHROMIUM=$(command -v chromium) && export CHROMIUM
}

# The layout tests and the docs' pictures need fonts as narrow as players have. Debian's default is much wider.
need_fonts() {
  ! has dpkg || dpkg -s fonts-roboto-unhinted fonts-liberation >/dev/null 2>&1 || apt_install fonts-roboto-unhinted fonts-liberation ||
    give_up "the fonts" "Roboto and Liberation (fonts-roboto-unhinted and fonts-liberation)"
}

# Fails where these cannot be had, as on a Mac.
find_other_engines() {
  { has firefox-esr || has firefox || apt_install firefox-esr; } &&
    { has geckodriver || conda_install extra geckodriver; } &&
    { { has WebKitWebDriver && has xvfb-run && has xauth; } || apt_install webkit2gtk-driver xvfb xauth; }
}

# Sets INSPECT, by which the browser tests learn what a link's board is.
need_inspect() {
  cargo build --quiet --locked --profile test --example inspect
  export INSPECT=${CARGO_TARGET_DIR:-$PWD/target}/debug/examples/inspect
}

# Poppler is the outside reader of our PDFs. It needs its own data for Chinese text.
need_poppler() {
  { has pdftotext && { [ -d /usr/share/poppler/cMap ] || ! has apt-get; }; } || apt_install poppler-utils poppler-data ||
    conda_install extra poppler || give_up Poppler "pdftotext (poppler-utils and poppler-data)"
}
