#!/usr/bin/env bash
# test.sh [ARGS]    Runs the kernels' tests on an emulated Arm processor; ARGS go to GoogleTest.
set -euo pipefail
shopt -s nullglob

port=arm
# shellcheck source=../common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
build=$root/build-arm
toolchain=(--toolchain "$ports/arm/toolchain.cmake")

need_sources fast-float utf8proc
need_fmt_and_highway "${toolchain[@]}"
need_googletest "${toolchain[@]}"
cmake -S "$ports/arm" -B "$build" -G Ninja --log-level=WARNING "${toolchain[@]}" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "-DCMAKE_PREFIX_PATH=$prefix" \
    "-DSOURCES=$cache/sources"
cmake --build "$build" --parallel "$(nproc)"
qemu-aarch64 "$build/kernel_tests" --gtest_brief=1 "$@"
