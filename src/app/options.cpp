#include "app/options.hpp"

#include "base/text.hpp"

#include <CLI/CLI.hpp>

namespace arcline::app {

std::variant<Options, int> parseOptions(const std::vector<std::string>& arguments) {
    std::string file;
    std::string screenshot;
    std::string size;
    std::string time;
    std::string scale;
    CLI::App app("Shape motion and its timing, watch it play, and save it for the game.", "arcline-editor");
    app.add_option("file", file, "The document to open; without one, a small example");
    app.add_option("--time", time, "Start paused at this scene time, in seconds");
    app.add_option("--screenshot", screenshot, "Draw the window once into this PNG file, and exit");
    app.add_option("--size", size, "The window's size in pixels, such as 1280x720");
    app.add_option("--scale", scale, "The size of text and handles, from 0.5 to 4; by default the monitor's");
    app.set_version_flag("--version", "arcline-editor " ARCLINE_VERSION);
    Options options;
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
        if (!size.empty()) {
            const std::size_t cross = size.find('x');
            if (cross == std::string::npos)
                throw CLI::ValidationError("--size", "expected a width and a height, such as 1280x720");
            options.size.emplace(static_cast<int>(number("--size", size.substr(0, cross), 320, 16384)),
                                 static_cast<int>(number("--size", size.substr(cross + 1), 240, 16384)));
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    options.file = pathFromUtf8(file);
    options.screenshot = pathFromUtf8(screenshot);
    return options;
}

} // namespace arcline::app
