# shellcheck shell=bash
# Builds what the Windows program and its tests link, once, into $prefix.

port=windows
# shellcheck source=../common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
toolchain=$prefix/toolchain.cmake

# Debian 12's MinGW lacks most of UI Automation, through which Qt speaks to screen readers.
fetch_automation_headers() {
    local download
    update_lists
    download=$(mktemp -d)
    (cd "$download" && private_apt download mingw-w64-common/trixie)
    dpkg-deb --fsys-tarfile "$download"/*.deb | tar -x -C "$1" --wildcards --strip-components=5 \
        './usr/share/mingw-w64/include/uiautomation*.h'
    rm -r "$download"
}

need_dependencies() {
    local unsound
    install -D --compare -m 644 "$ports/windows/toolchain.cmake" "$toolchain"
    need_sources qt6-base
    once windows-headers fetch_automation_headers \
        "$cache/sources/qt6-base/src/plugins/platforms/windows"
    # GCC 12 for MinGW crashes on the first four. Debian ships nothing for the last two.
    mapfile -t unsound < <(without stack_clash_protection stack_protector intelcet \
        libstdcpp_assertions tabletevent direct2d1_1)
    need_qt --toolchain "$toolchain" -DINPUT_opengl=no "${unsound[@]}"
    need_libraries --toolchain "$toolchain"
}

install_gmp() {
    local folder=$cache/work/windows-gmp
    rm -rf "$folder"
    mkdir -p "$cache/work"
    cp -r "$cache/sources/gmp" "$folder"
    cd "$folder" || exit
    autoreconf --install --force
    CC=x86_64-w64-mingw32-gcc-posix CXX=x86_64-w64-mingw32-g++-posix CC_FOR_BUILD=gcc CFLAGS=-O1 \
        ./configure --host=x86_64-w64-mingw32 "--prefix=$prefix" --enable-cxx --disable-shared \
        --disable-assembly
    make --jobs "$(nproc)" install
    rm -r "$folder"
}

need_test_dependencies() {
    need_sources gmp rapidcheck
    need_googletest --toolchain "$toolchain"
    once windows-rapidcheck cmake_install "$cache/sources/rapidcheck" --toolchain "$toolchain"
    once windows-gmp install_gmp
}
