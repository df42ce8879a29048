// A GIF as a viewer plays it.
#pragma once

#include "core/io/animation/palette.h"

#include <gif_lib.h>

#include <stdexcept>
#include <string_view>

namespace neuronlab {

struct PlayedGif {
    int width = 0;
    int height = 0;
    std::vector<std::vector<Rgb>> pictures;
    std::vector<int> hundredths;
};

inline PlayedGif played(std::string_view bytes) {
    const auto read = [](GifFileType* file, GifByteType* to, int count) {
        auto& rest = *static_cast<std::string_view*>(file->UserData);
        const std::size_t taken = rest.copy(reinterpret_cast<char*>(to), count);
        rest.remove_prefix(taken);
        return static_cast<int>(taken);
    };
    GifFileType* file = DGifOpen(&bytes, read, nullptr);
    if (file == nullptr || DGifSlurp(file) != GIF_OK) {
        throw std::runtime_error("The GIF is damaged");
    }
    PlayedGif gif{file->SWidth, file->SHeight};
    std::vector<Rgb> screen(static_cast<std::size_t>(gif.width) * gif.height, 0x123456);
    for (int index = 0; index < file->ImageCount; ++index) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file, index, &control);
        const GifImageDesc& area = file->SavedImages[index].ImageDesc;
        for (int at = 0; at < area.Width * area.Height; ++at) {
            const int entry = file->SavedImages[index].RasterBits[at];
            if (entry != control.TransparentColor) {
                const GifColorType colour = file->SColorMap->Colors[entry];
                screen[(area.Top + at / area.Width) * gif.width + area.Left + at % area.Width] =
                    colour.Red << 16 | colour.Green << 8 | colour.Blue;
            }
        }
        gif.pictures.push_back(screen);
        gif.hundredths.push_back(control.DelayTime);
    }
    DGifCloseFile(file, nullptr);
    return gif;
}

} // namespace neuronlab
