# shellcheck shell=bash
# Sourced by the scripts that build the game for release, after packages.sh.

readonly WINDOWS=x86_64-pc-windows-gnu
readonly ARM=aarch64-unknown-linux-gnu
readonly TARGET_FOLDER=${CARGO_TARGET_DIR:-$PWD/target}

fail() {
    echo "error: $*" >&2
    exit 1
}

# `cross_cargo TARGET COMMAND...` runs cargo for another system. Where `rustup target add` has not brought that
# system's standard library, it is built from the toolchain's rust-src.
cross_cargo() (
    target=$1
    shift
    case $target in
        "$WINDOWS") need MinGW CMake ;;
        "$ARM")
            need Arm-compiler CMake
            export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
            export CMAKE_TOOLCHAIN_FILE=$PWD/scripts/arm.cmake
            ;;
    esac
    if [[ -d $(rustc --print target-libdir --target "$target") ]]; then
        cargo "$@" --target "$target"
    else
        [[ -d $(rustc --print sysroot)/lib/rustlib/src ]] || fail "run 'rustup target add $target', and try again"
        RUSTC_BOOTSTRAP=1 cargo "$@" --target "$target" -Zbuild-std
    fi
)

# `build_for TARGET [FLAG...]`
build_for() {
    cross_cargo "$1" build --release --locked --features bundled-sdl "${@:2}"
}
