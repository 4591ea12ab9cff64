#include "base/text.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/ties.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/viewport/amplitude_handles.hpp"
#include "editor/viewport/handles.hpp"
#include "motion/launch/launch.hpp"

#include <glm/ext/quaternion_common.hpp>

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

struct HandleMove {
    doc::Document& document;
    const SolvedScene& scene;
    const PlacedHandle& placed;
    Vec3 shift;
    int decimals;

    Vec3 moved(const Vec3& value) const { return shifted(value, shift, decimals); }
    // What comes off another track has digits of no use on every axis.
    Vec3 goal() const {
        return placed.attached ? shifted(placed.position, shift + 1e-9, decimals) : moved(placed.position);
    }
    double alongAxis() const { return glm::dot(shift, placed.axis.value_or(unitY)); }

    void obstacle() const {
        doc::Obstacle& obstacle = document.editObstacle(placed.handle.owner);
        const auto grown = [&](double size) {
            return std::max(roundTo(size + alongAxis(), decimals), std::pow(10.0, -decimals));
        };
        const auto axis = static_cast<int>(placed.handle.index);
        if (placed.handle.kind == Kind::Center) {
            obstacle.center = moved(obstacle.center);
        } else if (obstacle.shape == doc::Shape::Box ||
                   (obstacle.shape == doc::Shape::Cylinder && axis == 1)) {
            // The opposite face stays where it is.
            double& size = obstacle.shape == doc::Shape::Box ? obstacle.size[axis] : obstacle.height;
            obstacle.center = shifted(obstacle.center,
                                      placed.axis.value_or(unitY) * ((grown(size) - size) / 2), decimals + 1);
            size = grown(size);
        } else {
            obstacle.radius = grown(obstacle.radius);
        }
    }

    void operator()(doc::Path& path) const {
        const Handle& handle = placed.handle;
        if (handle.kind == Kind::Control)
            path.points[handle.index].control = moved(placed.position);
        else
            setTangent(path, handle.index, handle.kind == Kind::Out,
                       moved(placed.position - path.points[handle.index].position));
    }

    void operator()(doc::Launch& launch) const {
        const Id track = placed.handle.owner;
        const motion::FlightPath* flightPath = scene.find(track)->flightPath();
        const auto set = [&](Known figure, double value) {
            setFigure(document, scene, track, figure, value);
        };
        switch (placed.handle.kind) {
        case Kind::From:
        case Kind::To:
            detach(document, scene, track, placed.handle.kind == Kind::From ? LaunchEnd::From : LaunchEnd::To,
                   goal());
            break;
        case Kind::Upward:
            set(Known::UpwardVelocity, roundTo((flightPath ? flightPath->flight.launchVelocity.y
                                                           : launch.upwardVelocity.value_or(0)) +
                                                   alongAxis() / arrowSeconds,
                                               decimals));
            break;
        case Kind::Apex:
            set(Known::Apex,
                std::max(roundTo(flightPath->flight.measure(Known::Apex) + alongAxis(), decimals),
                         std::pow(10.0, -decimals)));
            break;
        case Kind::Angle: {
            const double turn =
                std::atan2(alongAxis(), glm::distance(placed.position, placed.stem.value_or(Vec3(0))));
            set(Known::Angle,
                std::clamp(roundTo(flightPath->flight.measure(Known::Angle) + toDegrees(turn), 1), -89.0,
                           89.0));
            break;
        }
        case Kind::Throw: launch.velocity = shifted(launch.velocity, shift / arrowSeconds, decimals); break;
        default: break;
        }
    }

    template <class Body>
    void operator()(Body& /*body*/) const {}
    void operator()(doc::Missile& missile) const {
        const Vec3 arrow = placed.position - placed.stem.value_or(Vec3(0));
        const double longer = glm::length(arrow + shift) - glm::length(arrow);
        missile.direction = rounded(directionOr(arrow + shift, unitX), 3);
        missile.speed = std::max(roundTo(missile.speed + longer / arrowSeconds, decimals), 0.0);
    }
    void operator()(doc::Feed& feed) const {
        feed.fixes[placed.handle.index].position = moved(placed.position);
    }

    void operator()(doc::Instance& instance) const {
        const motion::Motion* carrier = scene.find(instance.parent);
        const Quat frame =
            carrier ? carrier->pose(scene.find(placed.handle.owner)->clock().start).rotation : noRotation;
        instance.offset = shifted(instance.offset, glm::conjugate(frame) * shift, decimals);
    }
};

} // namespace

Vec3 shifted(const Vec3& value, const Vec3& shift, int decimals) {
    Vec3 result = value;
    for (int axis = 0; axis < 3; ++axis) {
        if (shift[axis] != 0) result[axis] = roundTo(value[axis] + shift[axis], decimals);
    }
    return result;
}

void moveHandle(doc::Document& document, const SolvedScene& scene, const PlacedHandle& placed,
                const Vec3& shift, int decimals) {
    const HandleMove move{document, scene, placed, shift, decimals};
    const Handle& handle = placed.handle;
    if (!scene.find(handle.owner)) {
        move.obstacle();
    } else if (handle.kind == Kind::Amplitude) {
        growAmplitude(document.edit(handle.owner).modifiers[handle.index], move.alongAxis(), decimals);
    } else if (handle.kind == Kind::Copy) {
        std::vector<Vec3>& offsets = document.edit(handle.owner).copies->offsets;
        offsets.resize(std::max(offsets.size(), handle.index + 1), Vec3(0));
        offsets[handle.index] = move.moved(offsets[handle.index]);
    } else if (const auto place = placeOf(*document.find(handle.owner), handle);
               place && handle.kind != Kind::From && handle.kind != Kind::To) {
        setPlace(document.edit(handle.owner), handle,
                 {move.goal(), Id::None, place->linked() ? doc::Extras() : place->extras});
    } else {
        std::visit(move, document.edit(handle.owner).body);
    }
    // Taken off its source, it has no marker to be fired at.
    if (const doc::Track* moved = document.find(handle.owner);
        moved && doc::firedAt(*moved) && !moved->home().linked())
        setAnchor(document.edit(handle.owner), false, {roundTo(scene.find(handle.owner)->anchor, 6)});
}

} // namespace arcline::editor
