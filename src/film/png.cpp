#include "film/png.hpp"

#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "film/writers.hpp"

#include <stb_image_write.h>

namespace arcline::film {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

// The mark as a text chunk: its length, type, keyword, text and CRC. It goes after the header chunk.
constexpr std::string_view markChunk = "\0\0\0\x1CtEXtSoftware\0Recorded by Arcline\x67\x94\x3E\xBE"sv;
static_assert(markChunk.find(mark) != std::string_view::npos);
constexpr std::size_t pngHeaderBytes = 33;

class PngFramesWriter final : public Writer {
public:
    explicit PngFramesWriter(Reel reel) : reel_(std::move(reel)) {}

    Scratch scratch;

    Expected<void> add(std::span<const std::uint8_t> pixels) override {
        std::string png = encodePng(pixels, reel_.size);
        if (png.size() < pngHeaderBytes) return Failure{"The PNG could not be encoded."};
        return writeFileSafely(unfinished(frames_++), png.insert(pngHeaderBytes, markChunk));
    }

    Expected<void> finish() override {
        std::error_code problem;
        for (int frame = 0; frame < frames_; ++frame) {
            const fs::path file = frameFile(reel_, frame);
            fs::rename(unfinished(frame), file, problem);
            if (problem)
                return Failure{
                    Message("{0} could not be written: {1}", inQuotes(utf8(file)), problem.message())};
        }
        // The rest of a longer recording of this name would be taken for this one's.
        for (int frame = frames_; isRecording(frameFile(reel_, frame)) && !problem; ++frame)
            fs::remove(frameFile(reel_, frame), problem);
        return {};
    }

private:
    fs::path unfinished(int frame) const { return scratch.folder() / std::to_string(frame); }

    Reel reel_;
    int frames_ = 0;
};

} // namespace

std::string encodePng(std::span<const std::uint8_t> pixels, const glm::ivec2& size) {
    std::string png;
    stbi_write_png_to_func(
        [](void* out, void* bytes, int count) {
            static_cast<std::string*>(out)->append(static_cast<const char*>(bytes),
                                                   static_cast<std::size_t>(count));
        },
        &png, size.x, size.y, 3, pixels.data(), 3 * size.x);
    return png;
}

Expected<std::unique_ptr<Writer>> openPngFrames(const Reel& reel) {
    auto writer = std::make_unique<PngFramesWriter>(reel);
    if (const Expected<void> made = writer->scratch.makeBeside(frameFile(reel, 0)); !made)
        return made.error();
    return std::unique_ptr<Writer>(std::move(writer));
}

} // namespace arcline::film
