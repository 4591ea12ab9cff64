#include "base/text.hpp"
#include "motion/core/rhythm.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

std::string rhythmOfLast(std::string_view tracks) {
    const motion::Rhythm rhythm = motion::rhythmOf(*sceneOf(tracks).motions.back());
    if (rhythm.isStill()) return "still";
    return concat(rhythm.from, " ", rhythm.until, " ",
                  rhythm.period < infinity ? concat(rhythm.period) : "never");
}

std::string walkWith(std::string_view name, std::string_view keys) {
    return concat(R"({"type": "path", "points": [[0,0,0],[2,0,0]], "name": ")", name, "\", ", keys, "}");
}

} // namespace

TEST_CASE("a rhythm follows from the pass and the spin") {
    CHECK(rhythmOfLast(R"({"name": "a", "type": "path", "points": [[1,2,3]]})") == "still");
    CHECK(rhythmOfLast(walkWith("a", R"("start": 1, "duration": 2, "spin": [0,47,0])")) == "1 3 0");
    CHECK(rhythmOfLast(walkWith("a", R"("duration": 2, "loop": "pingpong")")) == "0 0 4");
    CHECK(rhythmOfLast(walkWith("a", R"("duration": 3, "loop": "repeat", "spin": [0,90,0])")) == "0 0 12");
    CHECK(rhythmOfLast(walkWith("a", R"("duration": 3, "loop": "repeat", "spin": [0,90.00001,0])")) ==
          "0 0 never");
}

TEST_CASE("a rhythm takes in what a track rides on and looks at") {
    const std::string walk = walkWith("walk", R"("duration": 4, "loop": "pingpong")");
    const auto riding = [&](std::string_view keys) {
        return rhythmOfLast(
            concat(walkWith("lift", keys), ",", walk,
                   R"(, {"name": "rider", "type": "instance", "of": "walk", "parent": "lift"})"));
    };
    CHECK(riding(R"("duration": 3)") == "0 3 8");
    CHECK(riding(R"("duration": 3, "start": 9000)") == "0 9003 8");
    CHECK(riding(R"("duration": 3, "loop": "repeat")") == "0 0 24");
    CHECK(rhythmOfLast(concat(
              walk, R"(, {"name": "eye", "type": "path", "points": [[0,0,5]], "facing": {"track": "walk"}},
        {"name": "late", "type": "instance", "of": "eye", "start": 7})")) == "7 7 8");
}

} // namespace arcline::test
