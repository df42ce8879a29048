#!/usr/bin/env bash
# Leaves the web page, a folder of static files, in dist/web.
set -euo pipefail
shopt -s nullglob

# shellcheck source=dependencies.sh
source "$(dirname "${BASH_SOURCE[0]}")/dependencies.sh"
build=$root/build-web

compile() {
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        --toolchain "$prefix/lib/cmake/Qt6/qt.toolchain.cmake" -DBUILD_TESTING=OFF \
        -DNEURONLAB_EMBED_FONTS=ON "-DCMAKE_CXX_FLAGS_RELEASE=-Os -DNDEBUG" \
        "-DNEURONLAB_WERROR=${NEURONLAB_WERROR:-OFF}"
    cmake --build "$build" --parallel "$(nproc)"
}

# All that the page runs is in a folder named for its contents, so no cache can mix two versions.
# The program comes packed, as a plain host might not compress it. gzip's own is 5% larger.
package() {
    local dist=$root/dist/web app files name pack words
    app=$dist/app
    rm -rf "$dist"
    mkdir -p "$app"
    cp "$ports"/web/page/* "$root/resources/icons/neuronlab.svg" "$app"
    libdeflate-gzip -12 <"$build/neuronlab.js" >"$app/runtime.bin"
    libdeflate-gzip -12 <"$build/neuronlab.wasm" >"$app/neuronlab.bin"
    for words in "$root"/resources/translations/*/page.json; do
        echo "translations['$(basename "${words%/*}")'] = $(<"$words");" >>"$app/words.js"
    done
    for pack in "$build"/languages/*.rcc; do
        libdeflate-gzip -12 <"$pack" >"$app/$(basename "$pack" .rcc).language"
    done
    name=app-$(cat "$app"/* | sha256sum | cut -c 1-12)
    mv "$app/index.html" "$app/service-worker.js" "$dist"
    files=$(find "$app" -type f -not -name '*.language' -printf '%f\n' | sort | xargs)
    sed -i "s/@APP@/$name/g; s/@FILES@/$files/; s/@BYTES@/$(wc -c <"$app/neuronlab.bin")/" \
        "$dist/index.html"
    mv "$app" "$dist/$name"

    copy_licences "$dist/licences"
    cp "$root/LICENSE" "$dist/licences/neuronlab.txt"
    cp "$emscripten/LICENSE" "$dist/licences/emscripten.txt"
    cp "$emscripten/system/lib/libc/musl/COPYRIGHT" "$dist/licences/musl.txt"
    cp "$emscripten/system/lib/libcxx/LICENSE.TXT" "$dist/licences/libcxx.txt"
    echo "The page is in $dist. A first visit in English loads" \
        "$(du -bsh --exclude='*.language' "$dist/$name" | cut -f 1)."
}

need_dependencies
compile
package
