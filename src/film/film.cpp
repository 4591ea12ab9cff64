#include "film/film.hpp"

#include "base/paths.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "film/writers.hpp"

#include <algorithm>
#include <fstream>
#include <random>

namespace arcline::film {

namespace fs = std::filesystem;

std::optional<Format> formatOf(const fs::path& file) {
    std::string extension = utf8(file.extension());
    for (char& letter : extension) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    for (std::size_t i = 0; i < extensions.size(); ++i) {
        if (extensions[i] == extension) return static_cast<Format>(i);
    }
    return std::nullopt;
}

fs::path frameFile(const Reel& reel, int frame) {
    std::string number = std::to_string(frame + 1);
    const std::size_t digits = std::max({std::size_t{4}, std::to_string(reel.frames).size(), number.size()});
    number.insert(0, digits - number.size(), '0');
    return reel.file.parent_path() /
           pathFromUtf8(concat(utf8(reel.file.stem()), "-", number, utf8(reel.file.extension())));
}

// An MP4 has its comment after the index of its frames, which takes up to 20 bytes for each.
bool isRecording(const fs::path& file) {
    std::string head(formatOf(file) == Format::Mp4 ? 4096 + 20 * mostFrames : 1024, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    return head.find(mark) != std::string::npos;
}

std::optional<fs::path> strangerInTheWay(const Reel& reel) {
    const bool numbered = formatOf(reel.file) == Format::Png;
    for (int frame = 0; frame < (numbered ? reel.frames : 1); ++frame) {
        const fs::path file = numbered ? frameFile(reel, frame) : reel.file;
        std::error_code ignored;
        if (!fs::exists(file, ignored)) continue;
        if (!fs::is_regular_file(file, ignored) || (fs::file_size(file, ignored) > 0 && !isRecording(file)))
            return file;
    }
    return std::nullopt;
}

Scratch::~Scratch() {
    std::error_code ignored;
    if (!folder_.empty()) fs::remove_all(folder_, ignored);
}

Expected<void> Scratch::makeBeside(const fs::path& file) {
    const fs::path folder =
        destinationOf(file).parent_path() / concat(".arcline-recording-", std::random_device()());
    std::error_code problem;
    if (!fs::create_directory(folder, problem))
        return Failure{
            Message("Nothing can be written beside {0}: {1}", inQuotes(utf8(file)), problem.message())};
    folder_ = folder;
    return {};
}

Expected<std::unique_ptr<Writer>> open(const Reel& reel) {
    const std::optional<Format> format = formatOf(reel.file);
    if (!format)
        return Failure{Message("{0} does not end in .gif, .mp4 or .png.", inQuotes(utf8(reel.file)))};
    if (std::error_code ignored; !fs::is_directory(wholePath(reel.file).parent_path(), ignored))
        return Failure{Message("The folder of {0} does not exist.", inQuotes(utf8(reel.file)))};
    return format == Format::Gif   ? openGif(reel)
           : format == Format::Mp4 ? openMp4(reel)
                                   : openPngFrames(reel);
}

} // namespace arcline::film
