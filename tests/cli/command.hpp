#pragma once

#include "base/text.hpp"
#include "cli/cli.hpp"
#include "support/support.hpp"

#include <sstream>

namespace arcline::test {

struct Outcome {
    int code = 0;
    std::string out;
    std::string err;

    Json json() const {
        const Expected<Json> parsed = parseJson(out);
        REQUIRE_MESSAGE(static_cast<bool>(parsed), out, err);
        return *parsed;
    }
};

/// Runs the command in this process.
inline Outcome arcline(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = cli::run(arguments, out, err);
    return {code, out.str(), err.str()};
}

/// A document in a folder of its own.
struct Level {
    explicit Level(std::string_view tracks, std::string_view keys = {}) {
        writeFile(folder / "level.json", documentText(tracks, keys));
    }
    TemporaryFolder folder;
    std::string file = utf8(folder / "level.json");
    std::string output = utf8(folder / "out.json");
};

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline Vec3 vectorOf(const Json& list) {
    return {list.items.at(0).number, list.items.at(1).number, list.items.at(2).number};
}

/// Ten units along X, from 1 s to 3 s.
inline constexpr std::string_view straight =
    R"({"name": "a", "type": "path", "start": 1, "duration": 2, "samples": 4, "points": [[0,0,0],[10,0,0]]})";

} // namespace arcline::test
