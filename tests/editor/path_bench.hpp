// Random paths of every kind, and the measures by which operations on them are judged.
#pragma once

#include "base/text.hpp"
#include "curves/fit.hpp"
#include "editor/desk.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/paths/point_order.hpp"
#include "editor/paths/reshaping.hpp"
#include "editor/paths/shaping.hpp"
#include "motion/path/path.hpp"
#include "support/dice.hpp"

#include <algorithm>

namespace arcline::test {

using doc::Curve;
using editor::Selection;
using Line = std::vector<Vec3>;

inline constexpr std::array allCurves{Curve::Linear,  Curve::Uniform,   Curve::Centripetal,
                                      Curve::Chordal, Curve::Quadratic, Curve::Cubic};

inline Line lineOf(const doc::Path& path, int steps = 60) {
    Line line;
    for (const curves::Cubic& segment : motion::segmentsOf(path)) {
        for (int step = 0; step <= steps; ++step)
            line.push_back(segment.position(static_cast<double>(step) / steps));
    }
    return line;
}

inline double distanceTo(const Line& line, const Vec3& point) {
    double nearest = infinity;
    for (std::size_t i = 1; i < line.size(); ++i)
        nearest = std::min(nearest, curves::distanceToChord(point, line[i - 1], line[i]));
    return nearest;
}

// Hausdorff's distance by brute force, good to about 0.002 on these paths.
inline double gapBetween(const doc::Path& a, const doc::Path& b) {
    double worst = 0;
    for (const auto& [probed, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        const Line line = lineOf(*other, 8 + 500 / static_cast<int>(other->points.size()));
        for (const Vec3& point : lineOf(*probed, 2 + 30 / static_cast<int>(probed->points.size())))
            worst = std::max(worst, distanceTo(line, point));
    }
    return worst;
}

// Seven points round a ring: a wait with a roll at 2, an arrival at 4, and an unknown key at 5.
inline doc::Track randomTrack(Dice& dice, Curve curve, bool closed) {
    doc::Path path{.curve = curve, .closed = closed};
    for (int i = 0; i < 7; ++i) {
        const Vec3 outward(std::cos(i * 0.85), 0, std::sin(i * 0.85));
        const Vec3 along(-outward.z, 0, outward.x);
        doc::Point& point = path.points.emplace_back(editor::pointAt(outward * 10.0 + dice.within(2)));
        if (curve == Curve::Quadratic && (closed || i < 6))
            point.control = point.position + along * 4.0 + dice.within(1);
        if (curve == Curve::Cubic) point.in = along * -2.0 + dice.within(1);
        if (curve == Curve::Cubic) point.out = along * 2.0 + dice.within(1);
    }
    path.points[2].wait = 1;
    path.points[2].roll = 30;
    if (dice.oneIn(2)) path.points[4].arrive = 6;
    path.points[5].extras = {{"", Json::object().add("loot", Json::of(3)).items[0]}};
    (dice.oneIn(2) ? path.duration : path.speed) = 10;
    return {.name = "a",
            .body = path,
            .markers = {{.name = "on", .point = 3},
                        {.name = "between", .point = dice.between(0, 6)},
                        {.name = "late", .point = dice.between(5, 6)}}};
}

class Bench : public Desk {
public:
    explicit Bench(const doc::Track& made) {
        REQUIRE(session.apply("Add", [&](doc::Document& document) { document.add(made); }));
        select("a");
        before = session.sharedScene();
    }

    const motion::Motion& old() const { return *before->find("a"); }
    const doc::Path& oldPath() const { return *old().track->as<doc::Path>(); }
    double gap() const { return gapBetween(oldPath(), path("a")); }

    void selectPoints(std::initializer_list<std::size_t> indices) {
        std::vector<Handle> handles;
        for (const std::size_t index : indices)
            handles.push_back({Handle::Kind::Point, track("a").id, index});
        session.select(Selection::of(handles));
    }
    /// Gives the deviation that the panel showed.
    double operate(std::string_view id, std::initializer_list<std::pair<const char*, double>> settings = {}) {
        const std::size_t step = session.step();
        REQUIRE(run(id));
        for (const auto& [key, value] : settings)
            reshaping->set(key, value);
        const double deviation = reshaping->outcome().deviation.value_or(0);
        if (reshaping->isOpen()) reshaping->apply();
        REQUIRE(session.refusal() == "");
        CHECK(session.step() <= step + 1);
        return deviation;
    }
    /// The markers, and the points with keys, are no farther than this from where they were.
    void checkPlaces(double tolerance) const {
        const auto placeOf = [](const motion::Motion& owner, const std::string& name) {
            const doc::Marker& marker = *std::ranges::find(owner.track->markers, name, &doc::Marker::name);
            const curves::Spline& spline = owner.course()->spline;
            return marker.point && marker.offset == 0 ? spline.position(spline.atParameter(*marker.point))
                                                      : owner.position(owner.markerTime(name).value());
        };
        REQUIRE(track("a").markers.size() == old().track->markers.size());
        for (const doc::Marker& marker : old().track->markers) {
            INFO(marker.name);
            CHECK(placeOf(motion("a"), marker.name) == Near{placeOf(old(), marker.name), tolerance});
        }
        for (const doc::Point& was : oldPath().points) {
            if (was.wait == 0 && !was.arrive && was.extras.empty()) continue;
            const auto now = std::ranges::find(path("a").points, was.id, &doc::Point::id);
            REQUIRE(now != path("a").points.end());
            CHECK(now->position == Near{was.position, was.wait > 0 ? 1e-9 : tolerance});
            CHECK(now->wait == was.wait);
            CHECK(now->extras == was.extras);
        }
    }

    std::shared_ptr<const editor::SolvedScene> before;
};

template <class Check>
void forAllPaths(Check check, int rounds = 1) {
    Dice dice(7);
    for (int round = 0; round < rounds; ++round) {
        for (const Curve curve : allCurves) {
            for (const bool closed : {false, true}) {
                INFO("round ", round, ", curve ", static_cast<int>(curve), ", closed ", closed);
                doc::Track track = randomTrack(dice, curve, closed);
                check(track, *track.as<doc::Path>(), dice);
            }
        }
    }
}

template <class Expected>
void checkWay(const motion::Motion& motion, Expected expected, double tolerance = 1e-4) {
    for (double share = 0.013; share < 1; share += 0.04) {
        const double time = motion.clock().start + share * motion.clock().duration;
        CHECK(motion.position(time) == Near{expected(time), tolerance});
    }
}

} // namespace arcline::test
