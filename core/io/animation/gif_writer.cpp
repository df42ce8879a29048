#include "core/io/animation/gif_writer.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>

namespace neuronlab {
namespace {

constexpr std::uint8_t asBefore = GifWriter::mostColours;
constexpr int bitsPerPixel = 8;
constexpr char trailer = ';';

void require(int result) {
    if (result != GIF_OK) {
        throw std::bad_alloc();
    }
}

int append(GifFileType* file, const GifByteType* bytes, int count) {
    try {
        static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
        return count;
    } catch (const std::bad_alloc&) { // It must not pass through C.
        return 0;
    }
}

void loopForEver(GifFileType* file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(file, application.size(), application.data()));
    require(EGifPutExtensionBlock(file, endless.size(), endless.data()));
    require(EGifPutExtensionTrailer(file));
}

} // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(int width, int height, std::vector<Rgb> palette)
    : width_(width), height_(height), palette_(std::move(palette)),
      shown_(static_cast<std::size_t>(width) * height, asBefore),
      file_(EGifOpen(&bytes_, append, nullptr)) {
    require(file_ != nullptr ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 1 << bitsPerPixel> colours{};
    std::ranges::transform(palette_, colours.begin(), [](Rgb colour) {
        const auto part = [&](int at) { return static_cast<GifByteType>(channelOf(colour, at)); };
        return GifColorType{part(0), part(1), part(2)};
    });
    const ColorMapObject map{colours.size(), bitsPerPixel, false, colours.data()};
    EGifSetGifVersion(file_.get(), true);
    require(EGifPutScreenDesc(file_.get(), width, height, bitsPerPixel, 0, &map));
    loopForEver(file_.get());
}

GifWriter::~GifWriter() = default;

std::vector<std::uint8_t> GifWriter::indicesOf(std::span<const Rgb> pixels) {
    std::vector<std::uint8_t> indices(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i > 0 && pixels[i] == pixels[i - 1]) {
            indices[i] = indices[i - 1];
            continue;
        }
        const auto [known, isNew] = nearest_.try_emplace(pixels[i]);
        if (isNew) {
            known->second = static_cast<std::uint8_t>(nearestIn(palette_, pixels[i]));
        }
        indices[i] = known->second;
    }
    return indices;
}

void GifWriter::add(std::span<const Rgb> pixels, int hundredths) {
    std::vector<std::uint8_t> changes = indicesOf(pixels);
    int left = width_ - 1; // A picture without a change still needs a pixel.
    int top = height_ - 1;
    int right = 0;
    int bottom = 0;
    std::size_t at = 0;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x, ++at) {
            if (changes[at] == shown_[at]) {
                changes[at] = asBefore;
                continue;
            }
            shown_[at] = changes[at];
            left = std::min(left, x);
            right = std::max(right, x);
            top = std::min(top, y);
            bottom = y;
        }
    }
    const int width = std::max(1, right - left + 1);
    const int height = std::max(1, bottom - top + 1);

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, asBefore};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&timing, block.data());
    require(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    require(EGifPutImageDesc(file_.get(), left, top, width, height, false, nullptr));
    for (int y = top; y < top + height; ++y) {
        require(
            EGifPutLine(file_.get(), &changes[static_cast<std::size_t>(y) * width_ + left], width));
    }
}

std::string GifWriter::finish() {
    const std::size_t before = bytes_.size();
    file_.reset();
    require(bytes_.size() > before && bytes_.back() == trailer ? GIF_OK : GIF_ERROR);
    return std::move(bytes_);
}

} // namespace neuronlab
