# shellcheck shell=bash
# Shared by the other scripts: installing Debian packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${ARCLINE_JOBS:-$(getconf _NPROCESSORS_ONLN)}

build_packages=(
    g++ cmake ninja-build ccache pkg-config gettext
    libglm-dev nlohmann-json3-dev libcli11-dev libpugixml-dev libyaml-dev doctest-dev
    libtinyobjloader-dev libtinygltf-dev libfast-float-dev libutfcpp-dev libhowardhinnant-date-dev
    libimgui-dev libstb-dev libgif-dev libglfw3-dev python3-glad libgl1 libgl1-mesa-dri
    fonts-inter fonts-font-awesome fonts-wqy-microhei
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Sets $scratch to a new folder that is removed at exit.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. docs/building.md lists what is needed." >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE ARGUMENT...]
configure() {
    local folder=$root/$1 generator=() extra
    shift
    [[ -f $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
    read -ra extra <<<"${ARCLINE_CMAKE_ARGS:-}"
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" "${extra[@]}" >&2
}

# build FOLDER [TARGET...]
build() {
    local folder=$root/$1
    shift
    # With paths relative to the checkout, ccache shares its results between clones.
    CCACHE_BASEDIR=$root cmake --build "$folder" --parallel "$jobs" --target "${@:-all}" >&2
}

install_build_packages() {
    install_packages "${build_packages[@]}" "$@"
}

# Node.js, and the packages of tests/package.json.
install_node_packages() {
    command -v npm >/dev/null || install_packages nodejs npm
    [[ $root/tests/node_modules/.package-lock.json -nt $root/tests/package-lock.json ]] ||
        npm ci --prefix "$root/tests" --ignore-scripts --no-audit --no-fund --no-update-notifier >&2
}

# Prints the path of a dotnet with SDK 8. Debian has none, so it comes from conda-forge if need be.
find_dotnet() {
    if [[ $(DOTNET_CLI_TELEMETRY_OPTOUT=1 dotnet --version 2>/dev/null) == 8.* ]]; then
        command -v dotnet
        return
    fi
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/arcline/dotnet
    if [[ ! -x $prefix/lib/dotnet/dotnet ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "The C# tests need the .NET 8 SDK. Put its dotnet on PATH, or install micromamba to fetch it." >&2
            return 1
        fi
        echo "Installing dotnet-sdk 8 into $prefix" >&2
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge dotnet-sdk=8 >&2 || return
    fi
    echo "$prefix/lib/dotnet/dotnet"
}
