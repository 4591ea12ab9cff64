#include "document/model/model.hpp"

#include "document/types/types.hpp"

#include "document/model/launch_figures.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cmath>
#include <tuple>

namespace arcline::doc {

Id newId() {
    static std::atomic<std::uint32_t> last{0};
    return Id{++last};
}

bool Path::isCatmullRom() const {
    return curve == Curve::Uniform || curve == Curve::Centripetal || curve == Curve::Chordal;
}

bool Path::variesSpeed() const {
    return drive || (closing && closing->speed) ||
           std::ranges::any_of(points, [](const Point& point) { return point.speed.has_value(); });
}

std::size_t Path::segmentCount() const {
    if (points.size() < 2) return 0;
    return closed ? points.size() : points.size() - 1;
}

Vec3 Path::controlOf(std::size_t segment) const {
    return points[segment].control.value_or((points[segment].position + points[after(segment)].position) /
                                            2.0);
}

Point Path::lapEnd() const {
    const Point& first = points.front();
    const double turns = (points.back().roll - first.roll) / 360;
    const ClosingPoint own = closing.value_or(ClosingPoint{});
    return {.position = first.position,
            .handles = first.handles,
            .in = first.in,
            .out = first.out,
            .arrive = own.arrive,
            .wait = own.wait,
            .roll = own.roll.value_or(first.roll + 360 * std::trunc(turns + std::copysign(0.499, turns))),
            .scale = own.scale.value_or(first.scale),
            .spread = own.spread.value_or(first.spread),
            .speed = own.speed ? own.speed : first.speed,
            .extras = own.extras};
}

bool Launch::usesDocumentGravity() const {
    const auto isGiven = [&](Known figure) { return figureOf(*this, figure).has_value(); };
    return !gravity && std::ranges::count_if(allFigures, isGiven) == (to ? 1 : 0);
}

Launch Launch::under(double documentGravity) const {
    Launch launch = *this;
    if (usesDocumentGravity()) launch.gravity = documentGravity;
    return launch;
}

Traits Track::traits() const {
    return std::visit([&](const auto& own) { return traitsOf(own, *this); }, body);
}

Time Track::anchor() const {
    if (const std::string* marker = firedAt(*this)) return {0, home().track, *marker};
    return end ? *end : start.value_or(Time{});
}

Place Track::home() const {
    return std::visit([](const auto& own) { return homeOf(own); }, body);
}

const Track* Document::find(Id id) const {
    const auto found = std::ranges::find(tracks, id, &Track::id);
    return found == tracks.end() ? nullptr : found->get();
}

const Track* Document::find(std::string_view name) const {
    const auto found = std::ranges::find(tracks, name, &Track::name);
    return found == tracks.end() ? nullptr : found->get();
}

const Obstacle* Document::findObstacle(Id id) const {
    const auto found = std::ranges::find(obstacles, id, &Obstacle::id);
    return found == obstacles.end() ? nullptr : &*found;
}

const Scenery* Document::findScenery(Id id) const {
    const auto found = std::ranges::find(scenery, id, &Scenery::id);
    return found == scenery.end() ? nullptr : &*found;
}

Track& Document::edit(Id id) {
    const auto found = std::ranges::find(tracks, id, &Track::id);
    assert(found != tracks.end());
    const auto copy = std::make_shared<Track>(**found);
    *found = copy;
    return *copy;
}

Obstacle& Document::editObstacle(Id id) {
    const auto found = std::ranges::find(obstacles, id, &Obstacle::id);
    assert(found != obstacles.end());
    return *found;
}

Scenery& Document::editScenery(Id id) {
    const auto found = std::ranges::find(scenery, id, &Scenery::id);
    assert(found != scenery.end());
    return *found;
}

Id Document::add(Track track) {
    if (track.id == Id::None) track.id = newId();
    tracks.push_back(std::make_shared<const Track>(std::move(track)));
    return tracks.back()->id;
}

bool Document::operator==(const Document& other) const {
    const auto settings = [](const Document& d) {
        return std::tie(d.handedness, d.fps, d.plane, d.statedGravity, d.physics, d.physicsStep, d.obstacles,
                        d.scenery, d.exports, d.data, d.editor, d.parameters, d.variants, d.extras);
    };
    return settings(*this) == settings(other) &&
           std::ranges::equal(tracks, other.tracks,
                              [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

} // namespace arcline::doc
