# shellcheck shell=bash
# Builds what the program links in a browser, once, into $prefix.

port=web
# Every student downloads Qt with the program.
qt_optimisation=-Os
# shellcheck source=../common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
# Debian 12's Highway has no vectors of doubles for WebAssembly. This name stands for Debian 13's.
highway=libhwy-dev

emscripten_version=3.1.58
emscripten=$cache/emscripten/lib/emscripten-$emscripten_version
export EMSDK=$cache/emscripten EM_CONFIG=$emscripten/.emscripten PATH=$PATH:$cache/emscripten/bin

# Qt looks for the folder of an emsdk, which conda-forge's package is not until it has this file.
install_emscripten() {
    install_from_conda "$EMSDK" "emscripten=$1"
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/lib/emscripten-$1'" >"$EMSDK/.emscripten"
}

need_dependencies() {
    local flags="-pthread -fwasm-exceptions -msimd128"
    once emscripten install_emscripten "$emscripten_version"
    need_qt -DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten \
        -DFEATURE_{thread,wasm_exceptions,wasm_simd128}=ON -DFEATURE_testlib=OFF
    need_libraries --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" \
        "-DCMAKE_C_FLAGS=$flags" "-DCMAKE_CXX_FLAGS=$flags"
}
