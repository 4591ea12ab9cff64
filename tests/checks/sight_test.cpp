#include "checks/findings.hpp"

namespace arcline::test {
namespace {

// From 20 m back, a wall 4 m wide halfway there hides the 8 m in the middle of the guard's walk.
std::vector<Finding> hidingsBy(std::string_view wall, std::string_view lens = R"({"fov": 60})",
                               std::string_view keys = {}) {
    return findingsOf(
        Finding::Kind::Hidden,
        concat(R"({"name": "guard", "type": "path", "duration": 10, "points": [[-10, 0, 0], [10, 0, 0]]},
                  {"name": "eye", "type": "path", "duration": 10, "points": [[0, 1, -20]], "lens": )",
               lens, R"(, "facing": {"track": "guard"}})"),
        concat(keys, R"("obstacles": [{"name": "wall", "shape": "box", )", wall, "}],"));
}

} // namespace

TEST_CASE("a target behind a wall is hidden from its camera for as long as the geometry says") {
    const std::vector<Finding> findings = hidingsBy(R"("center": [0, 0, -10], "size": [4, 8, 0.0001])");
    checkStretches(findings, {{3, 7}});
    CHECK(findings.at(0).other == "guard");
    CHECK(findings.at(0).message.english().starts_with(
        R"(track "eye" cannot see "guard" behind "wall" from 3 s to 7 s)"));
}

TEST_CASE("a post, the floor, a wall behind the target and a box around the camera hide nothing") {
    CHECK(hidingsBy(R"("center": [0, 0, -10], "size": [0.1, 8, 0.1])").empty());
    CHECK(hidingsBy(R"("center": [0, -1, 0], "size": [100, 2, 100])").empty());
    CHECK(hidingsBy(R"("center": [0, 0, 2], "size": [40, 8, 1])").empty());
    CHECK(hidingsBy(R"("center": [0, 1, -20], "size": [1, 1, 1])").empty());
}

TEST_CASE("a person is seen over a wall that hides a point on the ground") {
    const std::string_view low = R"("center": [0, 0, -10], "size": [4, 2, 0.0001])";
    checkStretches(hidingsBy(low), {{3, 7}});
    CHECK(hidingsBy(low, "{}", R"("editor": {"standIns": {"guard": {"shape": "person"}}},)").empty());
}

TEST_CASE("an orthographic follow camera loses a target under a roof, along parallel lines") {
    checkStretches(
        findingsOf(
            Finding::Kind::Hidden,
            R"({"name": "guard", "type": "path", "duration": 10, "points": [[-10, 0, 0], [10, 0, 0]]},
                      {"name": "eye", "type": "camera", "targets": ["guard"], "rotation": [90, 0, 0], "distance": 30})",
            R"("obstacles": [{"name": "roof", "shape": "box", "center": [0, 4, 0], "size": [4, 1, 4]}],)"),
        {{4, 6}});
}

} // namespace arcline::test
