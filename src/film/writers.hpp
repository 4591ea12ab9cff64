// What the formats' writers share.
#pragma once

#include "film/film.hpp"

namespace arcline::film {

/// Each format has it as a comment, which tells a recording from other files.
inline constexpr std::string_view mark = "Recorded by Arcline";

Expected<std::unique_ptr<Writer>> openGif(const Reel& reel);
Expected<std::unique_ptr<Writer>> openMp4(const Reel& reel);
Expected<std::unique_ptr<Writer>> openPngFrames(const Reel& reel);

bool isRecording(const std::filesystem::path& file);

/// A new folder beside a recording, for its unfinished parts. It is removed with all that it holds.
class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    Expected<void> makeBeside(const std::filesystem::path& file);
    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
};

} // namespace arcline::film
