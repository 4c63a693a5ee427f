# shellcheck shell=bash
# Sourced by the other scripts. `need THING...` installs whichever of the things below are missing.

# thing      found by                      apt-get       dnf                  pacman           zypper               brew
readonly PACKAGES='
C-linker     command:cc                    gcc,libc6-dev gcc                  gcc              gcc                  -
SDL2         command:sdl2-config           libsdl2-dev   SDL2-devel           sdl2-compat      SDL2-devel           sdl2
OpenGL       library:libGL                 libgl1        mesa-libGL           libglvnd         Mesa-libGL1          -
libXi        library:libXi                 libxi6        libXi                libxi            libXi6               -
libxkbcommon library:libxkbcommon          libxkbcommon0 libxkbcommon         libxkbcommon     libxkbcommon0        -
Mesa         library:libGLX_mesa           libglx-mesa0  mesa-libGL           mesa             Mesa                 -
Xvfb         command:Xvfb                  xvfb          xorg-x11-server-Xvfb xorg-server-xvfb xorg-x11-server-Xvfb -
xdotool      command:xdotool               xdotool       xdotool              xdotool          xdotool              -
unshare      command:unshare               util-linux    util-linux           util-linux       util-linux           -
ip           command:ip                    iproute2      iproute              iproute2         iproute2             -
kill         command:kill                  procps        util-linux           util-linux       util-linux           -
ImageMagick  command:convert               imagemagick   ImageMagick          imagemagick      ImageMagick          imagemagick
CMake        command:cmake                 cmake,make    cmake,make           cmake,make       cmake,make           cmake
ALSA-headers folder:/usr/include/alsa      libasound2-dev alsa-lib-devel      alsa-lib         alsa-devel           -
PulseAudio-headers folder:/usr/include/pulse libpulse-dev pulseaudio-libs-devel libpulse       libpulse-devel       -
MinGW        command:x86_64-w64-mingw32-g++ g++-mingw-w64-x86-64 mingw64-gcc-c++ mingw-w64-gcc mingw64-cross-gcc-c++ mingw-w64
Arm-compiler command:aarch64-linux-gnu-g++ g++-aarch64-linux-gnu -            aarch64-linux-gnu-gcc -               -
Wine         command:wine                  wine,wine64   wine                 wine             wine                 -
qemu         command:qemu-aarch64          qemu-user     qemu-user            qemu-user        qemu-linux-user      -
zip          command:zip                   zip,unzip     zip,unzip            zip,unzip        zip,unzip            zip
CJK-fonts    font:ja                       fonts-noto-cjk,fontconfig google-noto-sans-cjk-fonts noto-fonts-cjk google-noto-sans-cjk-fonts -
Arabic-fonts font:ar                       fonts-dejavu-core,fontconfig dejavu-sans-fonts ttf-dejavu dejavu-fonts   -
Emoji-fonts  font:und-zsye                 fonts-noto-color-emoji,fontconfig google-noto-color-emoji-fonts noto-fonts-emoji noto-coloremoji-fonts -
Python       module:ensurepip              python3-venv  python3              python           python3              python
torcs-data   folder:/usr/share/games/torcs torcs-data    -                    -                -                    -
'
readonly MANAGERS=(apt-get dnf pacman zypper brew)

# Only a program counts: the tests can't start the shell's own `kill`.
has() { type -P "$1" >/dev/null; }

is_present() {
    local name=${1#*:}
    case $1 in
        command:*) has "$name" ;;
        module:*) python3 -c "import $name" 2>/dev/null ;;
        font:*) [[ $(uname) != Linux || -n $(fc-list ":lang=$name" 2>/dev/null) ]] ;;
        folder:*) [[ -d $name ]] ;;
        # These are X11's, which only Linux needs. Without ldconfig nobody can tell, and the game says what it lacks.
        library:*)
            local PATH=$PATH:/sbin:/usr/sbin known
            [[ $(uname) != Linux ]] || ! known=$(ldconfig -p 2>/dev/null) || [[ $known == *"$name.so"* ]]
            ;;
    esac
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_with() {
    local manager=$1
    shift
    case $manager in
        apt-get)
            # One unreachable source fails the update, and the others may still have the packages.
            as_root apt-get update -qq || true
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
        zypper) as_root zypper --non-interactive install "$@" ;;
        brew) brew install "$@" ;;
    esac
}

need() {
    local -i column=0
    local -a row missing=() packages=()
    local manager
    for manager in "${MANAGERS[@]}" ''; do
        if [[ -z $manager ]] || has "$manager"; then break; fi
        column+=1
    done
    while read -ra row; do
        if ((${#row[@]} > 0)) && [[ " $* " == *" ${row[0]} "* ]] && ! is_present "${row[1]}"; then
            missing+=("${row[0]}")
            IFS=, read -ra row <<<"${row[column + 2]:--}"
            packages+=("${row[@]}")
        fi
    done <<<"$PACKAGES"
    ((${#missing[@]} > 0)) || return 0

    if [[ " ${packages[*]} " != *" - "* ]]; then
        echo "Missing: ${missing[*]}. Installing with $manager: ${packages[*]}" >&2
        install_with "$manager" "${packages[@]}" >&2 && return 0
    fi
    echo "Please install these with your system's package manager, and try again: ${missing[*]}" >&2
    [[ " ${missing[*]} " != *" SDL2 "* ]] || echo "SDL2 needs its development files too." >&2
    exit 1
}

# What building and playing need.
need_game() {
    has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! has cargo; then
        echo "Please install Rust from https://rustup.rs, and try again." >&2
        exit 1
    fi
    need C-linker SDL2 OpenGL libXi libxkbcommon "$@"
    if has brew; then
        LIBRARY_PATH=$(brew --prefix)/lib${LIBRARY_PATH:+:$LIBRARY_PATH}
        export LIBRARY_PATH
    fi
}

need_tests() {
    # The tests of the window and of the local network run only on Linux.
    if [[ $(uname) == Linux ]]; then
        need_game Mesa Xvfb xdotool unshare ip kill CJK-fonts Arabic-fonts Emoji-fonts
    else
        need_game
    fi
}
