// tests/reference holds documents with answers from an evaluation that shares no code with Arcline.
#include "document/text.hpp"
#include "motion/open.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

void checkPositions(const std::string& name) {
    const auto opened = motion::open(sourceFile(concat("tests/reference/", name, ".json")));
    REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message);
    const auto expected =
        parseJson(contentsOf(sourceFile(concat("tests/reference/", name, ".expected.json"))));
    REQUIRE(expected->items.size() == opened->scene.motions.size());
    for (const Json& track : expected->items) {
        INFO(name, ": ", track.key);
        const motion::Motion& motion = *opened->scene.find(track.key);
        CHECK(std::abs(motion.clock().start - track["info"]["start"].number) <= 1e-4);
        CHECK(std::abs(motion.clock().duration - track["info"]["duration"].number) <= 1e-4);
        for (const Json& sample : track["samples"].items) {
            const std::vector<Json>& at = sample["position"].items;
            const Near answer{{at[0].number, at[1].number, at[2].number}};
            CHECK(motion.position(sample["time"].number) == answer);
            CHECK(motion.pose(sample["time"].number).position == answer);
        }
    }
}

} // namespace

TEST_CASE("positions and times agree with the reference answers") {
    for (const char* name :
         {"curves", "launch-basic", "timing", "launch-modes", "launch-linked", "instances"})
        checkPositions(name);
}

} // namespace arcline::test
