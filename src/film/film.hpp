// Writing a run of pictures as a GIF, an MP4 or numbered PNG files.
#pragma once

#include "base/expected.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace arcline::film {

enum class Format { Gif, Mp4, Png };
inline constexpr auto extensions = std::to_array<std::string_view>({".gif", ".mp4", ".png"});
/// By the extension, in any letter case.
std::optional<Format> formatOf(const std::filesystem::path& file);

/// A GIF counts hundredths of a second, and viewers slow down a frame that lasts less than two.
inline constexpr double fastestGif = 50;
inline constexpr int shortestSide = 16;
inline constexpr int longestSide = 8192;
inline constexpr int mostFrames = 100'000;

struct Reel {
    std::filesystem::path file;
    glm::ivec2 size{0};
    double fps = 25;
    int frames = 0;
};

/// Where a frame of a PNG recording goes, counting from 0: shot.png begins with shot-0001.png.
std::filesystem::path frameFile(const Reel& reel, int frame);
/// A file that the recording would replace, and that is neither empty nor an earlier recording.
std::optional<std::filesystem::path> strangerInTheWay(const Reel& reel);
/// Whether MP4 can be written, which takes the program ffmpeg.
bool hasFfmpeg();

/// Nothing is replaced until `finish`, so destroying it sooner cancels the recording and leaves no trace.
class Writer {
public:
    Writer() = default;
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    virtual ~Writer() = default;

    /// Red, green and blue, from the top left.
    virtual Expected<void> add(std::span<const std::uint8_t> pixels) = 0;
    virtual Expected<void> finish() = 0;
};

Expected<std::unique_ptr<Writer>> open(const Reel& reel);

} // namespace arcline::film
