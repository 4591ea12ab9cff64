#include "editor/desk.hpp"
#include "editor/session/delta.hpp"
#include "support/dice.hpp"

namespace arcline::test {

TEST_CASE("a delta turns any document of an editing run into any other") {
    Desk desk(R"({"name": "a", "type": "path", "points": [[0, 0], [1, 0], [2, 1], [3, 0]]},
                 {"name": "b", "type": "path", "points": [[0, 5], [1, 5]]},
                 {"name": "c", "type": "launch", "from": [0, 0, 0], "to": [9, 0, 0], "gravity": 10, "duration": 1})");
    Dice dice(3);
    std::vector<doc::Document> run{desk.session.document()};
    for (int step = 0; step < 40; ++step) {
        doc::Document next = run.back();
        const std::size_t index = dice.below(next.tracks.size());
        doc::Track& track = next.edit(next.tracks[index]->id);
        doc::Path* path = track.as<doc::Path>();
        if (dice.oneIn(5))
            next.add({.name = "new", .body = track.body});
        else if (dice.oneIn(6) && next.tracks.size() > 2)
            next.tracks.erase(next.tracks.begin() + static_cast<std::ptrdiff_t>(index));
        else if (path && dice.oneIn(2))
            path->points.insert(path->points.begin() + 1, path->points.front());
        else if (path)
            path->points[dice.below(path->points.size())].wait += 1;
        else
            next.fps += 1;
        run.push_back(std::move(next));
    }
    for (const doc::Document& from : run) {
        for (const doc::Document& to : run)
            CHECK((editor::Delta(from, to).appliedTo(from) == to));
    }
}

} // namespace arcline::test
