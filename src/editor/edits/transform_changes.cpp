// What an affine change does to each kind of thing.
#include "curves/rotation.hpp"
#include "document/fields/links.hpp"
#include "editor/edits/obstacle_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/edits/transform_set.hpp"
#include "motion/emitter/pattern.hpp"

#include <span>

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;
using Part = TransformSet::Part;
using ChangeOf = std::function<Affine(const Part&)>;

constexpr int keptDecimals = 6;

glm::dmat3 matrixOf(const Quat& turn) {
    return {turn * unitX, turn * unitY, turn * unitZ};
}

// The inverse of curves::fromEuler.
Vec3 eulerOf(const Quat& turn) {
    const glm::dmat3 m = matrixOf(turn);
    const double level = std::hypot(m[2].x, m[2].z);
    const Vec3 radians = level > 1e-9 ? Vec3(std::atan2(-m[2].y, level), std::atan2(m[2].x, m[2].z),
                                             std::atan2(m[0].y, m[1].y))
                                      : Vec3(std::copysign(pi / 2, -m[2].y), std::atan2(-m[0].z, m[0].x), 0);
    return rounded(radians * toDegrees(1), keptDecimals);
}

void carry(doc::Point& point, const Affine& change) {
    point.position = change.ofPoint(point.position);
    point.in = change.ofOffset(point.in);
    point.out = change.ofOffset(point.out);
}

// A quadratic's control goes along when both its ends do, as far as the one that goes less.
void changePoints(doc::Path& path, std::span<const Part> parts, const ChangeOf& changeOf) {
    std::vector<const Part*> moved(path.points.size());
    for (const Part& part : parts) {
        if (part.handle.kind != Kind::Point) continue;
        moved[part.handle.index] = &part;
        carry(path.points[part.handle.index], changeOf(part));
    }
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const Part* from = moved[i];
        const Part* to = moved[path.after(i)];
        if (std::optional<Vec3>& control = path.points[i].control; control && from && to)
            control = changeOf(from->weight < to->weight ? *from : *to).ofPoint(*control);
    }
    // This sets the automatic handles, once for all the points.
    if (const auto any = std::ranges::find_if(moved, [](const Part* part) { return part != nullptr; });
        any != moved.end())
        movePoint(path, (*any)->handle.index, path.points[(*any)->handle.index].position);
}

void changeHandles(doc::Document& document, const SolvedScene& scene, std::span<const Part> parts,
                   const ChangeOf& changeOf) {
    const Id owner = parts.front().handle.owner;
    if (scene.find(owner)) {
        doc::Track& track = document.edit(owner);
        if (auto* path = track.as<doc::Path>()) changePoints(*path, parts, changeOf);
        for (const Part& part : parts) {
            if (part.handle.kind == Kind::Fix)
                track.as<doc::Feed>()->fixes[part.handle.index].position =
                    changeOf(part).ofPoint(part.position);
        }
    }
    for (const Part& part : parts) {
        if (part.handle.kind != Kind::Point && part.handle.kind != Kind::Fix)
            moveHandle(document, scene, {part.handle, part.position},
                       changeOf(part).ofPoint(part.position) - part.position, 9);
    }
}

void changeObstacle(doc::Obstacle& obstacle, const Affine& change) {
    const doc::Obstacle before = obstacle;
    obstacle.center = change.ofPoint(obstacle.center);
    const Quat turn = obstacle.shape == doc::Shape::Box ? curves::fromEuler(obstacle.rotation) : noRotation;
    if (change.turn != noRotation) {
        if (obstacle.shape == doc::Shape::Box) obstacle.rotation = eulerOf(change.turn * turn);
        return;
    }
    if (change.onlyMoves()) return;
    const glm::dmat3 edges = change.linear * matrixOf(turn);
    const Vec3 growth(glm::length(edges[0]), glm::length(edges[1]), glm::length(edges[2]));
    // A round shape stays round, and follows the axis that changed most.
    const auto most = [](double a, double b) { return std::abs(a - 1) > std::abs(b - 1) ? a : b; };
    const double across = most(growth.x, growth.z);
    const auto grown = [](double size, double factor) {
        return std::max(roundTo(size * factor, keptDecimals), 1e-6);
    };
    if (obstacle.shape == doc::Shape::Box)
        obstacle.size = rounded(obstacle.size * growth, keptDecimals);
    else
        obstacle.radius =
            grown(obstacle.radius, obstacle.shape == doc::Shape::Sphere ? most(across, growth.y) : across);
    if (obstacle.shape == doc::Shape::Cylinder) obstacle.height = grown(obstacle.height, growth.y);
    // Scaled about its own centre, it would sink into the ground.
    if (change.pivot == before.center) keepBase(obstacle, before);
}

// A 2D document scales only within its plane, which counts as evenly.
void changeScenery(doc::Scenery& row, const Affine& change, std::optional<doc::Plane> plane) {
    row.position = change.ofPoint(row.position);
    const Quat turn = curves::fromEuler(row.rotation);
    if (change.turn != noRotation) row.rotation = eulerOf(change.turn * turn);
    if (change.turn != noRotation || change.onlyMoves()) return;
    const glm::dmat3 edges = change.linear * matrixOf(turn);
    Vec3 growth;
    for (int axis = 0; axis < 3; ++axis)
        growth[axis] = std::copysign(glm::length(edges[axis]), glm::dot(edges[axis], matrixOf(turn)[axis]));
    if (const int second = plane == doc::Plane::XY ? 1 : 2;
        plane && std::abs(growth.x - growth[second]) < 1e-9)
        growth = Vec3(growth.x);
    row.scale.value = rounded(row.scale.value * growth, 9);
    row.scale.uniform = row.scale.uniform && row.scale.value == Vec3(row.scale.value.x);
}

struct WholeChange {
    const Affine& change;
    std::optional<doc::Plane> plane;

    void place(doc::Place& place) const {
        if (!place.linked()) place.offset = change.ofPoint(place.offset);
    }
    void facing(doc::Facing& facing) const {
        if (facing.mode == doc::Facing::Mode::LookAt) place(facing.target);
    }
    Vec3 turned(const Vec3& direction) const {
        return change.turn == noRotation ? direction : rounded(change.turn * direction, keptDecimals);
    }

    void operator()(doc::Path& path) const {
        for (doc::Point& point : path.points) {
            carry(point, change);
            if (point.control) point.control = change.ofPoint(*point.control);
        }
        facing(path.facing);
    }
    void operator()(doc::Launch& launch) const {
        place(launch.from);
        if (launch.to) place(*launch.to);
        launch.velocity = turned(launch.velocity);
        launch.wind = onGround(turned(launch.wind));
        facing(launch.facing);
    }
    void operator()(doc::Missile& missile) const {
        place(missile.from);
        place(missile.target);
        if (missile.direction) missile.direction = turned(*missile.direction);
        facing(missile.facing);
    }
    void operator()(doc::Emitter& emitter) const {
        place(emitter.from);
        if (emitter.aim) place(*emitter.aim);
        if (change.turn == noRotation || emitter.aim || emitter.relative) return;
        const motion::Compass compass = motion::Compass::of(plane == doc::Plane::XY);
        const Vec3 ahead = turned(compass.turn({toRadians(emitter.heading)}) * compass.front);
        emitter.heading = roundTo(toDegrees(compass.towards(ahead).yaw), 3);
    }
    void operator()(doc::Agent& agent) const {
        agent.position = change.ofPoint(agent.position);
        const Vec3 ahead = turned(directionOf(agent, plane));
        const Vec2 seen = plane == doc::Plane::XY ? Vec2(ahead.x, ahead.y) : Vec2(ahead.z, ahead.x);
        if (change.turn != noRotation && seen != Vec2(0))
            setHeading(agent, plane, roundTo(toDegrees(std::atan2(seen.y, seen.x)), 3));
        for (doc::Behaviour& behaviour : agent.behaviours) {
            if (behaviour.target) place(*behaviour.target);
        }
    }
    void operator()(doc::Camera& camera) const {
        if (change.turn != noRotation)
            camera.rotation = eulerOf(change.turn * curves::fromEuler(camera.rotation));
    }
    void operator()(doc::Feed& feed) const {
        for (FeedFix& fix : feed.fixes)
            fix.position = change.ofPoint(fix.position);
    }
    template <class Body>
    void operator()(Body& body) const {
        doc::forEachPlace(body, [&](doc::Place& own, std::size_t /*index*/) { this->place(own); });
    }
};

// An instance shows offset + Q·M·source. Its centre must go where the change takes it, also when the source
// is changed in the same step, which would otherwise move it twice.
void changeInstance(doc::Instance& instance, const Part& part, const Affine& change, const Affine& ofSource) {
    Vec3 mirror(1);
    if (instance.mirror) mirror[static_cast<int>(*instance.mirror)] = -1;
    const Quat before = curves::fromEuler(instance.rotation);
    const Quat& r = ofSource.turn;
    // M·R⁻¹·M: a mirror reverses a turn's sense, as the inverse does.
    const Quat undone(r.w, Vec3(r.x, r.y, r.z) * (instance.mirror ? mirror : -mirror));
    const Quat after = change.turn * before * undone;
    const Vec3 inSource =
        mirror * (Quat(before.w, -before.x, -before.y, -before.z) * (part.position - instance.offset));
    if (change.turn != noRotation) instance.rotation = eulerOf(after);
    const Vec3 offset = change.ofPoint(part.position) - after * (mirror * ofSource.ofPoint(inSource));
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(offset[axis] - instance.offset[axis]) > 2e-6)
            instance.offset[axis] = roundTo(offset[axis], 5);
    }
}

void changeWhole(doc::Document& document, const SolvedScene& scene, const TransformSet& transformSet,
                 const Part& part, const ChangeOf& changeOf) {
    const Affine change = changeOf(part);
    const Id item = part.handle.owner;
    if (document.findScenery(item)) return changeScenery(document.editScenery(item), change, document.plane);
    if (!scene.find(item)) {
        changeObstacle(document.editObstacle(item), change);
        return;
    }
    const auto partOf = [&](Id other) {
        return std::ranges::find(transformSet.parts, Handle{Kind::Whole, other}, &Part::handle);
    };
    const auto* was = scene.find(item)->track->as<doc::Instance>();
    if (was && was->parent != Id::None) {
        if (partOf(was->parent) == transformSet.parts.end())
            moveHandle(document, scene, {{Kind::Origin, item}, part.position},
                       change.ofPoint(part.position) - part.position, keptDecimals);
        return;
    }
    doc::Track& track = document.edit(item);
    if (was) {
        const auto source = partOf(was->of);
        changeInstance(*track.as<doc::Instance>(), part, change,
                       source == transformSet.parts.end() ? Affine{} : changeOf(*source));
    }
    std::visit(WholeChange{change, document.plane}, track.body);
    for (std::size_t i = 0; track.copies && i < track.copies->offsets.size(); ++i)
        track.copies->offsets[i] = change.ofOffset(track.copies->offsets[i]);
}

} // namespace

Affine Affine::turning(const Vec3& pivot, const Vec3& unitAxis, double degrees) {
    if (degrees == 0) return {};
    const Quat turn = curves::aboutAxis(unitAxis, toRadians(degrees));
    return {.pivot = pivot, .linear = matrixOf(turn), .turn = turn};
}

Affine Affine::scaling(const Vec3& pivot, const Vec3& factors) {
    return {pivot, {unitX * factors.x, unitY * factors.y, unitZ * factors.z}};
}

Affine Affine::flattening(const Vec3& pivot, const Vec3& unitNormal) {
    const Vec3& n = unitNormal;
    return {pivot, {unitX - n * n.x, unitY - n * n.y, unitZ - n * n.z}};
}

Affine Affine::before(const motion::Placement& placement) const {
    if (placement == motion::Placement{}) return *this;
    const Quat back = glm::conjugate(placement.turn);
    return {placement.undo(pivot), onlyMoves() ? linear : matrixOf(back) * linear * matrixOf(placement.turn),
            rounded(back * shift, keptDecimals), turn == noRotation ? turn : back * turn * placement.turn};
}

Vec3 Affine::ofPoint(const Vec3& point) const {
    if (onlyMoves()) return shifted(point, shift, 9);
    Vec3 step = linear * (point - pivot) - (point - pivot) + shift;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(step[axis]) < 1e-9) step[axis] = 0;
    }
    return shifted(point, step, keptDecimals);
}

Vec3 Affine::ofOffset(const Vec3& offset) const {
    return Affine{.linear = linear}.ofPoint(offset);
}

void TransformSet::apply(doc::Document& document, const SolvedScene& scene, const ChangeOf& changeOf) const {
    if (const motion::Placement& placement = inPlace.placement; placement != motion::Placement{}) {
        TransformSet own = *this;
        own.inPlace = {};
        for (Part& part : own.parts)
            part.position = rounded(placement.undo(part.position), 9);
        return own.apply(document, scene, [&](Part part) {
            part.position = placement.of(part.position);
            return changeOf(part).before(placement);
        });
    }
    for (auto first = parts.begin(); first != parts.end();) {
        const auto last = std::find_if(
            first, parts.end(), [&](const Part& part) { return part.handle.owner != first->handle.owner; });
        if (whole())
            changeWhole(document, scene, *this, *first, changeOf);
        else
            changeHandles(document, scene, {first, last}, changeOf);
        first = last;
    }
}

} // namespace arcline::editor
