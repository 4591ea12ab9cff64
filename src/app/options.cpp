#include "app/options.hpp"

#include "base/text.hpp"
#include "film/film.hpp"

#include <CLI/CLI.hpp>

namespace arcline::app {

std::variant<Options, int> parseOptions(const std::vector<std::string>& arguments) {
    std::string file;
    std::string screenshot;
    std::string record;
    std::string range;
    std::string fps;
    std::string guides;
    std::string size;
    std::string time;
    std::string scale;
    CLI::App app("Shape motion and its timing, watch it play, and save it for the game.", "arcline-editor");
    CLI::Option* document =
        app.add_option("file", file, "The document to open; without one, a small example");
    app.add_option("--time", time, "Start paused at this scene time, in seconds");
    CLI::Option* still =
        app.add_option("--screenshot", screenshot, "Draw the window once into this PNG file, and exit");
    app.add_option("--size", size, "The window's size in pixels, or the recording's, such as 1280x720");
    app.add_option("--scale", scale, "The size of text and handles, from 0.5 to 4; by default the monitor's");
    app.set_version_flag("--version", "arcline-editor " ARCLINE_VERSION);
    Options options;
    CLI::Option* recording =
        app.add_option("--record", record,
                       "Record the game view into this .gif, .mp4 or numbered .png, and exit")
            ->needs(document)
            ->excludes(still);
    app.add_option("--camera", options.camera, "The track to record through; by default the first camera")
        ->needs(recording);
    app.add_option("--range", range, "The scene times to record, such as 0,2.5; by default all")
        ->needs(recording);
    app.add_option("--fps", fps, "Frames a second; by default 25 for a GIF, and else the document's")
        ->needs(recording);
    app.add_option("--guides", guides,
                   "Draw paths, targets and trails; by default on without scenery or a camera")
        ->check(CLI::IsMember({"on", "off"}))
        ->needs(recording);
    app.add_flag("--force", options.force, "Replace a file that is not a recording")->needs(recording);
    app.add_option("--language", options.language,
                   "The interface's language for this run; Chinese is machine-translated")
        ->check(CLI::IsMember({"en", "zh-CN"}));
    const auto number = [](const char* flag, std::string_view text, double lowest, double highest) {
        const std::optional<double> value = parseNumber(text);
        if (!value || *value < lowest || *value > highest)
            throw CLI::ValidationError(
                flag, concat("expected a number from ", lowest, " to ", highest, ", not ", inQuotes(text)));
        return *value;
    };
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
        if (!time.empty()) options.time = number("--time", time, -1e9, 1e9);
        if (!scale.empty()) options.scale = static_cast<float>(number("--scale", scale, 0.5, 4));
        if (recording->count() > 0 && !film::formatOf(pathFromUtf8(record)))
            throw CLI::ValidationError(
                "--record",
                concat("expected a name that ends in .gif, .mp4 or .png, not ", inQuotes(record)));
        if (!fps.empty()) options.fps = number("--fps", fps, 0.01, 240);
        if (!guides.empty()) options.guides = guides == "on";
        if (!range.empty()) {
            const std::size_t comma = range.find(',');
            if (comma != std::string::npos)
                options.range.emplace(number("--range", range.substr(0, comma), -1e9, 1e9),
                                      number("--range", range.substr(comma + 1), -1e9, 1e9));
            if (!options.range || options.range->second <= options.range->first)
                throw CLI::ValidationError("--range", "expected a time and a later one, such as 0,2.5");
        }
        if (!size.empty()) {
            const glm::ivec2 least = record.empty() ? glm::ivec2(320, 240) : glm::ivec2(film::shortestSide);
            const int most = record.empty() ? 16384 : film::longestSide;
            const std::size_t cross = size.find('x');
            if (cross == std::string::npos)
                throw CLI::ValidationError("--size", "expected a width and a height, such as 1280x720");
            options.size.emplace(static_cast<int>(number("--size", size.substr(0, cross), least.x, most)),
                                 static_cast<int>(number("--size", size.substr(cross + 1), least.y, most)));
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    options.file = pathFromUtf8(file);
    options.screenshot = pathFromUtf8(screenshot);
    options.record = pathFromUtf8(record);
    return options;
}

} // namespace arcline::app
