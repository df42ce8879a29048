# shellcheck shell=bash
# What every port needs: pinned sources, Qt's tools for this machine, and the recipes that build Qt
# and the libraries with another compiler. A port's script sets $port and then reads this file.
#
# All of it is kept in $cache, outside the checkout. A step runs again only if its recipe changes,
# so delete that folder after changing a pinned version.

ports=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
root=$(cd "$ports/../.." && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/neuronlab/ports
prefix=$cache/${port:?}
qt_version=6.8.2
highway=highway

# Debian's source packages, which apt checks against Debian's signatures: release and version.
declare -A pinned=(
    [qt6-base]="trixie $qt_version" [qt6-svg]="trixie $qt_version"
    [qt6-charts]="trixie $qt_version" [qt6-5compat]="trixie $qt_version"
    [eigen3]="bookworm 3.4.0" [fmtlib]="bookworm 9.1.0" [glpk]="bookworm 5.0"
    [highway]="bookworm 1.0.3" [libcsv]="bookworm 3.0.3" [minizip]="bookworm 1.1"
    [fast-float]="trixie 8.0.0" [utf8proc]="bookworm 2.8.0" [zlib]="bookworm 1.2.13"
    [libhwy-dev]="trixie 1.2.0" [gmp]="bookworm 6.2.1" [googletest]="bookworm 1.12.1"
    [rapidcheck]="trixie 0~1048" [giflib]="bookworm 5.2.1"
)

# once NAME COMMAND...: runs the command into a log, unless it has passed with these arguments and
# this definition before.
once() {
    local mark=$cache/done/$1 log=$cache/logs/$1.log recipe
    recipe=$(printf '%s\n' "${@:2}" "$(declare -f "$2")" | sed "s|$ports||g" | sha256sum)
    if [[ -f $mark && $(<"$mark") == "$recipe" ]]; then
        return
    fi
    mkdir -p "$cache/done" "$cache/logs"
    echo "Making $1" >&2
    # In a condition, the shell would no longer stop at the command's first failure.
    ("${@:2}") >"$log" 2>&1 &
    if ! wait $!; then
        tail -n 30 "$log" >&2
        echo "That failed. The whole log is $log" >&2
        exit 1
    fi
    echo "$recipe" >"$mark"
}

# With package lists of its own, so that the machine's stay as they are.
private_apt() {
    apt-get -q -o "Dir::Etc::sourcelist=$cache/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o "Dir::State::lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt/cache" "$@"
}

update_lists() {
    local mirror key='[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
    # shellcheck disable=SC2016 # apt fills it in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "The ports are built on Debian, after apt-get update." >&2
        exit 1
    fi
    mkdir -p "$cache/apt/lists/partial" "$cache/apt/cache/archives/partial"
    printf '%s\n' "deb-src $key $mirror bookworm main" deb{,-src}" $key $mirror trixie main" \
        >"$cache/apt/sources.list"
    if [[ -z $(find "$cache/apt/updated" -mmin -60 2>/dev/null) ]]; then
        private_apt update
        touch "$cache/apt/updated"
    fi
}

# Debian's patches are applied, but Qt gets only those from upstream: the others assume Debian.
fetch_source() {
    local name=$1 release=$2 version=$3 folder=$cache/sources/$1 download patch
    update_lists
    download=$(mktemp -d)
    (cd "$download" && private_apt source --download-only "$name/$release")
    if ! grep -qE "^Version: ([0-9]+:)?${version}[-+.]" "$download"/*.dsc; then
        echo "Debian $release no longer has $name $version." >&2
        exit 1
    fi
    rm -rf "$folder"
    mkdir -p "$cache/sources"
    if [[ $name == qt6-* ]]; then
        dpkg-source --no-check --no-copy --skip-patches -x "$download"/*.dsc "$folder"
        for patch in "$folder"/debian/patches/upstream*; do
            echo "${patch##*/}"
        done | { grep -xFf - "$folder/debian/patches/series" || true; } | while read -r patch; do
            patch -d "$folder" -p1 <"$folder/debian/patches/$patch"
        done
    else
        dpkg-source --no-check --no-copy -x "$download"/*.dsc "$folder"
    fi
    rm -r "$download"
}

need_sources() {
    local name release version
    for name in "$@"; do
        read -r release version <<<"${pinned[$name]}"
        once "source-$name" fetch_source "$name" "$release" "$version"
    done
}

# install_from_conda FOLDER PACKAGE
install_from_conda() {
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to fetch $2 from conda-forge." >&2
        exit 1
    fi
    MAMBA_ROOT_PREFIX=$cache/mamba micromamba create --yes --quiet --prefix "$1" \
        --override-channels --channel conda-forge "$2"
}

# cmake_install SOURCE ARGUMENTS...
cmake_install() {
    local folder=$cache/work/$port-${1##*/}
    rm -rf "$folder"
    cmake -S "$1" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "${@:2}"
    cmake --build "$folder" --parallel "$(nproc)" --target install
    rm -r "$folder"
}

without() {
    printf -- '-DFEATURE_%s=OFF\n' "$@"
}

# need_qt ARGUMENTS...: a static Qt with only the parts that the program and its tests use. At -O1
# it builds in half the time, and the program spends little of its own there.
need_qt() {
    local module unused flags="${qt_optimisation:--O1} -DNDEBUG"
    local shared=("-DQT_HOST_PATH=$cache/host-qt" -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
        -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
        "-DCMAKE_CXX_FLAGS_RELEASE=$flags" "-DCMAKE_C_FLAGS_RELEASE=$flags")
    mapfile -t unused < <(without network sql dbus xml concurrent printsupport vulkan jpeg gif \
        pkg_config androiddeployqt qmake mdiarea wizard calendarwidget datetimeedit fontdialog \
        fontcombobox columnview lcdnumber dial textodfwriter tuiotouch)
    need_sources qt6-base qt6-svg qt6-charts qt6-5compat
    # moc, rcc and the like must be of the very version that is being built.
    once host-qt install_from_conda "$cache/host-qt" "qt6-main=$qt_version"
    once "$port-qt6-base" cmake_install "$cache/sources/qt6-base" "${shared[@]}" "${unused[@]}" "$@"
    for module in svg charts 5compat; do
        once "$port-qt6-$module" cmake_install "$cache/sources/qt6-$module" "${shared[@]}" \
            --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake"
    done
}

need_fmt_and_highway() {
    need_sources fmtlib "$highway"
    once "$port-fmt" cmake_install "$cache/sources/fmtlib" "$@" -DFMT_TEST=OFF -DFMT_DOC=OFF
    once "$port-highway" cmake_install "$cache/sources/$highway" "$@" -DBUILD_TESTING=OFF \
        -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

need_googletest() {
    need_sources googletest
    once "$port-googletest" cmake_install "$cache/sources/googletest" "$@"
}

# need_libraries ARGUMENTS...: all else that the program links.
need_libraries() {
    local sources=$cache/sources
    need_sources eigen3 fast-float giflib glpk libcsv minizip utf8proc zlib
    once "$port-eigen" cmake_install "$sources/eigen3" "$@" -DBUILD_TESTING=OFF \
        -DEIGEN_BUILD_DOC=OFF -DCMAKE_Fortran_COMPILER=OFF
    once "$port-fast-float" cmake_install "$sources/fast-float" "$@"
    need_fmt_and_highway "$@"
    once "$port-c-libraries" cmake_install "$ports/libraries" "$@" "-DSOURCES=$sources" \
        "-DRECIPE=$(sha256sum <"$ports/libraries/CMakeLists.txt")"
}

# copy_licences FOLDER: each Debian package states the authors and the terms of all that it holds.
copy_licences() {
    local name
    mkdir -p "$1"
    for name in qt6-base qt6-svg qt6-charts qt6-5compat eigen3 fast-float fmtlib giflib glpk \
        "$highway" libcsv minizip utf8proc zlib; do
        cp "$cache/sources/$name/debian/copyright" "$1/$name.txt"
    done
    for name in fonts-inter fonts-dejavu-core fonts-wqy-microhei qt6-translations-l10n; do
        cp "/usr/share/doc/$name/copyright" "$1/$name.txt"
    done
    # Those files point to these.
    for name in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0 CC0-1.0; do
        cp "/usr/share/common-licenses/$name" "$1/$name.txt"
    done
    cp "$root/resources/datasets/README.md" "$1/data-sets.txt"
}
