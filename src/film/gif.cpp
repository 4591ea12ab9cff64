#include "base/safe_write.hpp"
#include "film/palette.hpp"
#include "film/writers.hpp"

#include <gif_lib.h>
#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace arcline::film {
namespace {

// Each frame holds only the pixels that changed, with a palette of its own.
class GifWriter final : public Writer {
public:
    explicit GifWriter(Reel reel) : reel_(std::move(reel)) {
        const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
            static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
            return count;
        };
        gif_ = EGifOpen(&bytes_, append, nullptr);
    }
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() override {
        if (gif_) EGifCloseFile(gif_, nullptr);
    }

    Expected<void> add(std::span<const std::uint8_t> pixels) override {
        if (!gif_ || (frame_ == 0 && !putHeader()) || !putFrame(pixels))
            return Failure{"The GIF could not be encoded."};
        last_.assign(pixels.begin(), pixels.end());
        ++frame_;
        return {};
    }

    Expected<void> finish() override {
        EGifCloseFile(std::exchange(gif_, nullptr), nullptr);
        return writeFileSafely(reel_.file, bytes_);
    }

private:
    bool putHeader() {
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        EGifSetGifVersion(gif_, true);
        return EGifPutScreenDesc(gif_, reel_.size.x, reel_.size.y, 8, 0, nullptr) &&
               EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE) &&
               EGifPutExtensionBlock(gif_, 11, "NETSCAPE2.0") &&
               EGifPutExtensionBlock(gif_, 3, forEver.data()) && EGifPutExtensionTrailer(gif_) &&
               EGifPutComment(gif_, std::string(mark).c_str());
    }

    // Rounded from the start, so that the errors do not add up.
    int hundredths() const {
        return static_cast<int>(std::lround(100 * (frame_ + 1) / reel_.fps) -
                                std::lround(100 * frame_ / reel_.fps));
    }

    bool putFrame(std::span<const std::uint8_t> pixels) {
        std::vector<Colour> changed;
        std::vector<glm::ivec2> places;
        glm::ivec2 low = reel_.size - 1;
        glm::ivec2 high(0);
        std::size_t i = 0;
        for (int y = 0; y < reel_.size.y; ++y) {
            for (int x = 0; x < reel_.size.x; ++x, i += 3) {
                if (frame_ > 0 && pixels[i] == last_[i] && pixels[i + 1] == last_[i + 1] &&
                    pixels[i + 2] == last_[i + 2])
                    continue;
                changed.emplace_back(pixels[i], pixels[i + 1], pixels[i + 2]);
                places.emplace_back(x, y);
                low = glm::min(low, places.back());
                high = glm::max(high, places.back());
            }
        }
        low = glm::min(low, high);
        const glm::ivec2 size = high - low + 1;
        const Indexed indexed = reduceColours(changed, 255);
        const auto unchanged = static_cast<std::uint8_t>(indexed.palette.size());
        std::vector<GifPixelType> area(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y),
                                       unchanged);
        for (std::size_t pixel = 0; pixel < places.size(); ++pixel) {
            const int at = (places[pixel].y - low.y) * size.x + places[pixel].x - low.x;
            area[static_cast<std::size_t>(at)] = indexed.indices[pixel];
        }
        std::vector<GifColorType> colours(
            std::bit_ceil(std::max<std::size_t>(indexed.palette.size() + 1, 4)));
        std::ranges::transform(indexed.palette, colours.begin(), [](const Colour& c) {
            return GifColorType{c.r, c.g, c.b};
        });
        const ColorMapObject map{static_cast<int>(colours.size()), std::countr_zero(colours.size()), false,
                                 colours.data()};

        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths(),
                                           frame_ > 0 ? unchanged : NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        return EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()) &&
               EGifPutImageDesc(gif_, low.x, low.y, size.x, size.y, false, &map) &&
               EGifPutLine(gif_, area.data(), static_cast<int>(area.size()));
    }

    Reel reel_;
    std::string bytes_;
    GifFileType* gif_ = nullptr;
    std::vector<std::uint8_t> last_;
    int frame_ = 0;
};

} // namespace

Expected<std::unique_ptr<Writer>> openGif(const Reel& reel) {
    return std::unique_ptr<Writer>(std::make_unique<GifWriter>(reel));
}

} // namespace arcline::film
