#include "support/dice.hpp"
#include "support/support.hpp"

namespace arcline::test {

TEST_CASE("a rebuild gives what a whole build does, whether or not links and markers change") {
    motion::SolvedScene scene = sceneOf(
        R"({"name": "lone", "type": "path", "points": [[0, 0], [1, 0], [2, 1]], "copies": {"count": 3, "interval": 0.2}},
                 {"name": "other", "type": "path", "points": [[0, 3], [1, 4], [2, 3]], "speed": 2},
                 {"name": "target", "type": "path", "points": [[0, 5], [1, 5], [6, 5]], "speed": 1},
                 {"name": "late", "type": "path", "points": [[0, 7], [1, 7], [2, 9]], "start": {"track": "target", "marker": "end"}},
                 {"name": "twin", "type": "instance", "of": "late"})");
    Dice dice(4);
    for (int step = 0; step < 200; ++step) {
        doc::Document document = scene.document;
        for (std::size_t edits = 1 + dice.below(2); edits > 0; --edits) {
            doc::Track& track = document.edit(document.tracks[dice.below(4)]->id);
            doc::Point& point = track.as<doc::Path>()->points[dice.below(3)];
            point.position.x = dice.between(-5, 5);
            point.wait = dice.oneIn(10) ? -1 : 0; // Which is invalid.
            if (dice.oneIn(8))
                track.start = {0, dice.oneIn(2) ? document.tracks[dice.below(5)]->id : doc::Id::None, "cue"};
            if (dice.oneIn(4))
                track.markers = {dice.oneIn(2) ? doc::Marker{"cue", 1} : doc::Marker{"cue", {}, 1}};
        }
        scene = motion::build(document, &scene);
        const motion::SolvedScene whole = motion::build(document);
        REQUIRE(scene.document == document);
        const double time = dice.between(0, 12);
        for (std::size_t i = 0; i < whole.motions.size(); ++i) {
            CHECK(scene.motions[i]->track == document.tracks[i]);
            CHECK(scene.motions[i]->status.kind == whole.motions[i]->status.kind);
            CHECK(glm::distance(scene.motions[i]->position(time), whole.motions[i]->position(time)) < 1e-9);
        }
    }
}

} // namespace arcline::test
