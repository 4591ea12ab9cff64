#include "clip/helpers.hpp"
#include "ports/cases.hpp"
#include "support/dice.hpp"

namespace arcline::test {

Json routeCases() {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "road", "type": "path", "start": 2, "ease": "inOutCubic",
         "points": [[0,0,0], [9,1,3], {"position": [4,0,12], "wait": 1}, [-6,3,5]]},
        {"name": "lap", "type": "path", "curve": "linear", "closed": true, "loop": "repeat",
         "points": [[0,0,0], [10,0,0], [10,0,10], [0,0,10]]},
        {"name": "hops", "type": "launch", "from": [0,0,0], "to": [9,0,2], "apex": 4, "bounces": {"count": 2}},
        {"name": "still", "type": "path", "points": [[1,2,3]]})");
    Dice dice(71);
    Json routes = Json::array();
    for (const auto& motion : scene.motions) {
        const Route route{Track(*motion)};
        Json rows = Json::array();
        for (const double share : {-0.3, 0.0, 0.11, 0.37, 0.6, 0.93, 1.0, 2.41}) {
            const double distance = share * route.length();
            const Vec3 point = route.position(distance) + dice.within(0.4);
            const Route::Place found = route.nearest(point);
            Json row = Json::row()
                           .add("distance", Json::of(distance))
                           .add("position", Json::of(route.position(distance)));
            row.add("point", Json::of(point)).add("along", Json::of(found.distance));
            rows.push(row.add("nearest", Json::of(found.position)));
        }
        routes.push(Json::object()
                        .add("track", Json::of(motion->track->name))
                        .add("length", Json::of(route.length()))
                        .add("rows", std::move(rows)));
    }
    return Json::object().add("clip", Json::of(exported(scene).bytes)).add("tracks", std::move(routes));
}

Json reloadClips() {
    Json clips = Json::array();
    for (const int seconds : {4, 5})
        clips.push(
            Json::of(exported(sceneOf(concat(R"(
            {"name": "lap", "type": "path", "curve": "linear", "closed": true, "loop": "repeat", "duration": )",
                                             seconds, R"(,
             "points": [[0,0,0], [10,0,0], [10,0,10], [0,0,10]], "markers": [{"name": "one", "time": 1}]},
            {"name": "hud", "type": "anchor", "position": [)",
                                             seconds, R"(, 9, 0]},
            {"name": "shot", "type": "launch", "from": [)",
                                             seconds, R"(, 0, 0], "to": {"track": "hud"}, "duration": 2})")))
                         .bytes));
    return clips;
}

} // namespace arcline::test
