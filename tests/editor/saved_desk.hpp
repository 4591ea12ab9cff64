// What the tests of saving, recovery and outside changes share.
#pragma once

#include "base/text.hpp"
#include "editor/desk.hpp"
#include "support/wait.hpp"

namespace arcline::test {

/// A document whose path "guard" has these points, with "shell" fired from it.
inline std::string patrolText(std::string_view points = "[0,0,0], [4,0,0], [8,0,4]",
                              std::string_view keys = {}) {
    return documentText(concat(R"({"name": "guard", "type": "path", "points": [)", points,
                               R"(]}, {"name": "shell", "type": "launch", "from": {"track": "guard"},
                               "to": [9, 0, 9], "gravity": 10, "duration": 2})"),
                        keys);
}

/// An editor with a file open.
struct SavedDesk : Desk {
    explicit SavedDesk(const std::filesystem::path& file, editor::Host givenHost = {})
        : Desk({}, {}, std::move(givenHost)) {
        if (!file.empty()) files.open(file);
        REQUIRE_MESSAGE(!files.failure, files.failure.value_or(editor::Files::Alert{}).message.english());
        advance(0);
    }
    /// One undo step, and the frame after it.
    void setRate(double fps) {
        REQUIRE(session.apply("Rate", [&](doc::Document& document) { document.fps = fps; }));
        advance(0);
    }
    double rate() const { return session.document().fps; }
};

} // namespace arcline::test
