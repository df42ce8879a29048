// A looping GIF, made in memory a picture at a time. The only file pair that knows giflib.
#pragma once

#include "core/io/animation/palette.h"

#include <memory>
#include <string>

struct GifFileType;

namespace neuronlab {

/// All pictures share one palette, so nothing flickers, and each holds only what has changed.
/// Whatever can fail here is a lack of memory, and throws std::bad_alloc.
class GifWriter {
public:
    static constexpr std::size_t mostColours = 255; ///< One more stands for "as before".

    GifWriter(int width, int height, std::vector<Rgb> palette);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// `pixels` are width × height, by rows from the top.
    void add(std::span<const Rgb> pixels, int hundredths);

    /// The file. Nothing can be added afterwards.
    std::string finish();

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    std::vector<std::uint8_t> indicesOf(std::span<const Rgb> pixels);

    int width_;
    int height_;
    std::vector<Rgb> palette_;
    std::unordered_map<Rgb, std::uint8_t> nearest_;
    std::vector<std::uint8_t> shown_;
    std::string bytes_;
    std::unique_ptr<GifFileType, Closer> file_; // Last, as closing it writes to the bytes.
};

} // namespace neuronlab
