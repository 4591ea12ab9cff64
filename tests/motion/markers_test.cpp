#include "base/text.hpp"
#include "motion/tracks.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

// A playback that makes one query between each two times, as "a@1 b@2 ".
std::string played(const motion::Motion& motion, const std::vector<double>& times,
                   From first = From::Included, std::size_t copy = 0) {
    std::string log;
    for (std::size_t i = 1; i < times.size(); ++i) {
        for (const Crossing& crossing :
             Track(motion).crossings(times[i - 1], times[i], i == 1 ? first : From::Excluded, copy))
            log += concat(crossing.marker->name, "@", crossing.time, " ");
    }
    return log;
}

} // namespace

TEST_CASE("pingpong-once: the turn counts once") {
    const auto path = pathWith(
        R"("curve": "linear", "duration": 2, "loop": "pingpong", "points": [[0,0,0], [4,0,0], [8,0,0]],
                                  "markers": [{"name": "a", "point": 1}, {"name": "b", "point": 2}])");
    CHECK(played(path, {0, 4}) == "a@1 b@2 a@3 ");
    CHECK(played(path, {0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4}) == "a@1 b@2 a@3 ");
}

TEST_CASE("long-frame: one query spans many loops, either way") {
    const auto path = pathWith(
        R"("duration": 1, "loop": "repeat", "points": [[0,0,0], [1,0,0]], "markers": [{"name": "a", "time": 0.25}])");
    CHECK(played(path, {0.5, 3.5}) == "a@1.25 a@2.25 a@3.25 ");
    CHECK(played(path, {3.5, 0.5}) == "a@3.25 a@2.25 a@1.25 ");
    CHECK(played(path, {3.25, 3.25}, From::Excluded).empty());
    CHECK(played(path, {2.25, 1.25}, From::Excluded) == "a@1.25 ");
    CHECK(played(path, {1e9, 1e9 + 1}) == "a@1000000000.25 ");
    CHECK(played(path, {0, std::nan("")}).empty());
}

TEST_CASE("first-and-last: markers on both ends fire once in each playback") {
    const auto path = pathWith(R"("duration": 1, "points": [[0,0,0], [1,0,0]],
                                  "markers": [{"name": "a", "time": 0}, {"name": "b", "point": 1}])");
    CHECK(played(path, {0, 0.3}) == "a@0 ");
    CHECK(played(path, {0.9, 1.2}, From::Excluded) == "b@1 ");
    for (int playback = 0; playback < 2; ++playback)
        CHECK(played(path, {0, 0.3, 0.6, 0.9, 1.2, 1.5}) == "a@0 b@1 ");
}

TEST_CASE("a marker outside the pass fires once, and one at its very end in every loop") {
    const auto path = pathWith(R"("duration": 1, "loop": "repeat", "points": [[0,0,0], [1,0,0]], "markers":
        [{"name": "late", "time": 1.5}, {"name": "early", "point": 0, "offset": -0.5, "data": {"id": 9007199254740993}}])");
    CHECK(played(path, {-9, 9}) == "early@-0.5 late@1.5 ");
    CHECK(Track(path).markers()[0].data == R"({"id": 9007199254740993})");
    for (int length = 1; length < 40; ++length) {
        const auto measured =
            pathWith(concat(R"("curve": "cubic", "speed": 1, "loop": "repeat", "points": [[0,0], [)", length,
                            R"(,0]], "markers": [{"name": "a", "time": )", length, "}]"));
        CHECK(played(measured, {0, 2.5 * length}) == concat("a@", length, " a@", 2 * length, " "));
    }
}

TEST_CASE("each copy crosses the markers at its own time") {
    const auto path = pathWith(
        R"("copies": {"count": 3, "interval": 0.5}, "points": [[0,0], [1,0]], "markers": [{"name": "a", "time": 1}])");
    CHECK(played(path, {0, 9}, From::Included, 2) == "a@2 ");
}

TEST_CASE("the object is on a marker's point at the marker's time") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 2 == 0);
        doc::Path byParameter = path;
        byParameter.pace = doc::Pace::Segment;
        byParameter.duration = static_cast<double>(path.segmentCount());
        addRandomTiming(path, dice);
        const double point = dice.between(0, *byParameter.duration);
        const auto motion = solved({.name = "it", .body = path, .markers = {{.name = "m", .point = point}}});
        CHECK(motion.position(*motion.markerTime("m")) ==
              Near{solved({.name = "it", .body = byParameter}).position(point)});
    }
}

TEST_CASE("crossings come once and in order, however time is cut up") {
    using Event = std::pair<double, const Marker*>;
    for (unsigned seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const double duration = dice.pick({0.1, 1.0, 1.0 / 3, 2.27});
        std::vector<Marker> markers(1 + dice.below(5));
        for (Marker& marker : markers)
            marker.time = duration * dice.pick({0.0, 1.0, 0.5, dice.between(-0.5, 1.5), dice.between(0, 1)});
        std::ranges::sort(markers, {}, &Marker::time);
        const Crossings::Pass pass{dice.pick({0.0, 0.7, -1e4}), duration, static_cast<Loop>(seed % 3),
                                   markers};
        const auto play = [&](const std::vector<double>& cuts) {
            std::vector<Event> events;
            for (std::size_t i = 1; i < cuts.size(); ++i) {
                for (const Crossing& crossing : Crossings(pass, cuts[i - 1], cuts[i], From::Excluded))
                    events.emplace_back(crossing.time, crossing.marker);
            }
            return events;
        };

        // Ten passes and a little: not enough for any marker but one at the very start.
        std::vector<double> cuts{pass.start - duration, pass.start + (10 + 1e-6) * duration};
        std::vector<Event> whole = play(cuts);
        CHECK(std::ranges::is_sorted(whole, {}, &Event::first));
        for (const Marker& marker : markers) {
            const bool recurs = pass.loop != Loop::Once && marker.time >= 0 && marker.time <= duration;
            const bool onTurn = pass.loop == Loop::PingPong && (marker.time == 0 || marker.time == duration);
            const int expected = !recurs ? 1 : (onTurn ? 5 : 10) + (marker.time == 0 ? 1 : 0);
            CHECK(std::ranges::count(whole, &marker, &Event::second) == expected);
        }

        for (int i = 0; i < 30; ++i) {
            const double onCrossing = whole[dice.below(whole.size())].first;
            cuts.push_back(dice.pick(
                {onCrossing, std::nextafter(onCrossing, -infinity), dice.between(cuts[0], cuts[1])}));
        }
        std::ranges::sort(cuts);
        CHECK(play(cuts) == whole);
        std::ranges::reverse(cuts);
        std::ranges::reverse(whole);
        CHECK(play(cuts) == whole);
    }
}

} // namespace arcline::test
