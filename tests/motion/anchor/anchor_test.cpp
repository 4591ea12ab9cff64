#include "document/io/writer.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {

TEST_CASE("an anchor stands still, is always shown, and takes along what names it") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "coin", "type": "launch", "from": [0, 0, 0], "to": {"track": "hud", "offset": [0, -2]}, "duration": 1},
        {"name": "hud", "type": "anchor", "position": [8, 5], "radius": 4})");
    const motion::Motion& hud = *scene.find("hud");
    for (const double time : {-3.0, 0.0, 70.0}) {
        CHECK(hud.pose(time).position == Vec3(8, 5, 0));
        CHECK(hud.pose(time).velocity == Vec3(0));
        CHECK(hud.pose(time).visible);
    }
    CHECK(scene.find("coin")->position(1) == Near{{8, 3, 0}});
    CHECK(mentions(doc::write(scene.document), R"("type": "anchor")"));

    doc::Document moved = scene.document;
    moved.edit(hud.track->id).as<doc::Anchor>()->position.offset = {-4, 9, 1};
    CHECK(motion::build(moved, &scene).find("coin")->position(1) == Near{{-4, 7, 1}});
}

} // namespace arcline::test
