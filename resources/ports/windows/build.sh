#!/usr/bin/env bash
# build.sh package        Leaves the programs, an installer and a zip in dist/windows.
# build.sh test [ARGS]    Builds the tests and runs them under Wine; ARGS go to ctest.
set -euo pipefail
shopt -s nullglob

# shellcheck source=dependencies.sh
source "$(dirname "${BASH_SOURCE[0]}")/dependencies.sh"
build=$root/build-windows

# $1 is ON to include the tests, else OFF.
compile() {
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake" "-DBUILD_TESTING=$1" \
        -DNEURONLAB_EMBED_FONTS=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
        -DCMAKE_CROSSCOMPILING_EMULATOR=wine "-DNEURONLAB_WERROR=${NEURONLAB_WERROR:-OFF}"
    cmake --build "$build" --parallel "$(nproc)"
}

# Deepest first, so that each folder is empty by its turn.
# shellcheck disable=SC2016 # $INSTDIR is the installer's.
removals_for() {
    find "$1" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' \
        -o -printf 'Delete "$INSTDIR/%P"\n' \) | tr / '\134'
}

package() {
    local dist=$root/dist/windows stage=$build/stage folder version
    folder="$stage/Neuron Lab"
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
    rm -rf "$dist" "$stage"
    mkdir -p "$dist" "$folder"
    cmake --install "$build" --component program --strip --prefix "$stage/installed" >/dev/null
    mv "$stage"/installed/bin/* "$folder"
    mv "$stage/installed/share/doc/neuronlab" "$folder/manual"
    copy_licences "$folder/licences"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/licences/mingw-w64.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/licences/gcc.txt"
    cp /usr/share/doc/nsis-common/copyright "$folder/licences/nsis.txt"
    cp -r "$folder"/* "$dist"

    removals_for "$folder" >"$stage/removals.nsh"
    makensis -V2 -WX "-DVERSION=$version" "-DFOLDER=$folder" "-DREMOVALS=$stage/removals.nsh" \
        "-DICON=$build/resources/ports/windows/neuronlab.ico" \
        "-DOUT=$dist/neuronlab-$version-setup.exe" "$ports/windows/installer.nsi"

    mkdir "$folder/neuronlab-data"
    echo "While this folder is here, Neuron Lab keeps your settings, progress and scenes in it." \
        >"$folder/neuronlab-data/README.txt"
    (cd "$stage" && zip -qr "$dist/neuronlab-$version-portable.zip" "Neuron Lab")
    ls "$dist"
}

run_tests() {
    export WINEPREFIX=$cache/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Wine's first call starts services, which would hold a test's pipes open.
    mkdir -p "$WINEPREFIX"
    wineserver --persistent || true # It may be running already.
    trap 'wineserver --kill' EXIT
    # The desktop is one of them, and ends whenever no program is left. So an idle one stays.
    tail --pid=$$ -f /dev/null | DISPLAY='' wine cmd >/dev/null 2>&1 &
    DISPLAY='' wineboot >/dev/null 2>&1
    ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
}

need_dependencies
if [[ $1 == test ]]; then
    need_test_dependencies
    compile ON
    run_tests "${@:2}"
else
    compile OFF
    package
fi
