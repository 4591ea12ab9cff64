#include "base/paths.hpp"
#include "base/process.hpp"
#include "base/read_file.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "film/piped_program.hpp"
#include "film/writers.hpp"

#include <sstream>

namespace arcline::film {
namespace {

namespace fs = std::filesystem;

// On PATH, and never in the working folder, which may be one that came with a document.
std::optional<fs::path> findFfmpeg() {
    constexpr bool windows = fs::path::preferred_separator != '/';
    std::istringstream folders(utf8(pathInEnvironment("PATH")));
    for (std::string folder; std::getline(folders, folder, windows ? ';' : ':');) {
        const fs::path program = pathFromUtf8(folder) / (windows ? "ffmpeg.exe" : "ffmpeg");
        if (std::error_code ignored; isWholePath(program) && fs::is_regular_file(program, ignored))
            return program;
    }
    return std::nullopt;
}

class Mp4Writer final : public Writer {
public:
    explicit Mp4Writer(Reel reel) : reel_(std::move(reel)) {}

    // H.264 needs even sides, and most players show only 4:2:0.
    Expected<void> start(const fs::path& program) {
        if (const Expected<void> made = scratch_.makeBeside(reel_.file); !made) return made.error();
        ffmpeg_ = PipedProgram::start(program,
                                      {"-loglevel",
                                       "error",
                                       "-f",
                                       "rawvideo",
                                       "-pixel_format",
                                       "rgb24",
                                       "-video_size",
                                       concat(reel_.size.x, "x", reel_.size.y),
                                       "-framerate",
                                       exactNumber(reel_.fps),
                                       "-i",
                                       "pipe:0",
                                       "-vf",
                                       "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709",
                                       "-pix_fmt",
                                       "yuv420p",
                                       "-colorspace",
                                       "bt709",
                                       "-color_primaries",
                                       "bt709",
                                       "-color_trc",
                                       "bt709",
                                       "-crf",
                                       "18",
                                       "-movflags",
                                       "+faststart",
                                       "-metadata",
                                       concat("comment=", mark),
                                       concat("file:", utf8(unfinished()))},
                                      log());
        if (!ffmpeg_) return Failure{Message("{0} could not be started.", inQuotes(utf8(program)))};
        return {};
    }

    Expected<void> add(std::span<const std::uint8_t> pixels) override {
        if (ffmpeg_->write(pixels)) return {};
        ffmpeg_->finish();
        return complaint();
    }

    Expected<void> finish() override {
        if (!ffmpeg_->finish()) return complaint();
        std::error_code problem;
        fs::rename(unfinished(), destinationOf(reel_.file), problem);
        if (problem)
            return Failure{
                Message("{0} could not be written: {1}", inQuotes(utf8(reel_.file)), problem.message())};
        return {};
    }

private:
    fs::path unfinished() const { return scratch_.folder() / "film.mp4"; }
    fs::path log() const { return scratch_.folder() / "log.txt"; }

    Failure complaint() const {
        const Expected<std::string> said = readFile(log());
        return {Message("ffmpeg could not make the video. {0}",
                        std::string(trimmed(said ? said->substr(0, 400) : "")))};
    }

    Reel reel_;
    Scratch scratch_;
    std::unique_ptr<PipedProgram> ffmpeg_; // After the folder, so that it ends before that is removed.
};

} // namespace

bool hasFfmpeg() {
    return findFfmpeg().has_value();
}

Expected<std::unique_ptr<Writer>> openMp4(const Reel& reel) {
    const std::optional<fs::path> program = findFfmpeg();
    if (!program)
        return Failure{"MP4 needs the program ffmpeg, which is not on the PATH. Install it, or record a GIF "
                       "or PNG frames."};
    auto writer = std::make_unique<Mp4Writer>(reel);
    if (const Expected<void> started = writer->start(*program); !started) return started.error();
    return std::unique_ptr<Writer>(std::move(writer));
}

} // namespace arcline::film
