#include "editor/viewport/handles.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "document/fields/links.hpp"
#include "editor/channels/look_round.hpp"
#include "editor/edits/ties.hpp"
#include "editor/viewport/amplitude_handles.hpp"
#include "editor/viewport/pattern_handles.hpp"
#include "editor/viewport/picking.hpp"
#include "motion/launch/launch.hpp"
#include "motion/missile/chase.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

constexpr std::size_t mostCopyHandles = 1000;

class Placer {
public:
    Placer(const SolvedScene& scene, const Camera& camera) : scene_(scene), camera_(camera), lens_(camera) {}

    void addTrack(const motion::Motion& motion, bool selected) {
        motion_ = &motion;
        owner_ = motion.track->id;
        const std::size_t first = handles.size();
        std::visit([&](const auto& body) { this->addBody(body, selected); }, motion.track->body);
        addTies(first, selected);
        if (!selected || !motion.status.solved()) return;
        const doc::Track& track = *motion.track;
        // A marker stands on a short pin, so that one on a point hides neither itself nor the point.
        for (std::size_t i = 0; i < track.markers.size(); ++i) {
            const Vec3 foot = motion.position(motion.markerTime(track.markers[i].name).value_or(0));
            add(Kind::Marker,
                foot + (camera_.axes().up * 20.0 - camera_.axes().right * 12.0) * pixels(1, foot), i)
                .stem = foot;
        }
        for (std::size_t i = 0; i < track.modifiers.size(); ++i) {
            const std::optional<PlacedHandle> amplitude = amplitudeHandleOf(motion, i);
            if (amplitude && std::abs(glm::dot(*amplitude->axis, camera_.axes().forward)) < 0.99)
                handles.push_back(*amplitude);
        }
        if (!track.copies || track.copies->offsets.empty()) return;
        for (std::size_t copy = 1; copy < std::min(motion.timing().copies, mostCopyHandles); ++copy) {
            const motion::FlightPath* flightPath = motion.flightPath(copy);
            add(Kind::Copy,
                flightPath ? flightPath->target()
                           : basePosition(motion, motion.timing().clockOf(copy).start, copy),
                copy);
        }
    }

    void addObstacle(const doc::Obstacle& obstacle, const curves::Solid& solid) {
        owner_ = obstacle.id;
        add(Kind::Center, obstacle.center);
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 direction(0);
            direction[axis] = 1;
            direction = solid.rotation * direction;
            // Of two opposite faces, the one that can be seen; but always the top, so that it stays on the
            // ground.
            if (axis != 1 && glm::dot(direction, camera_.axes().forward) > 0.01) direction = -direction;
            if (std::abs(glm::dot(direction, camera_.axes().forward)) < 0.99)
                addFace(obstacle.center, solid, axis, direction);
        }
    }

    std::vector<PlacedHandle> handles;

private:
    PlacedHandle& add(Kind kind, const Vec3& position, std::size_t index = 0) {
        return handles.emplace_back(PlacedHandle{{kind, owner_, index}, position});
    }
    double pixels(double count, const Vec3& at) const { return count * lens_.unitsPerPixel(at); }

    // The middle of a face is often on a move arrow. Its handle then stands aside, on a short line.
    void addFace(const Vec3& centre, const curves::Solid& solid, int axis, const Vec3& direction) {
        const Vec3 middle = centre + direction * solid.halfSize[axis];
        std::vector<GizmoPart> gizmo = moveGizmo(centre, camera_, true);
        // Arrows count as far longer, so that the handle does not jump as the face passes their tips.
        for (GizmoPart& part : gizmo) {
            if (part.kind == GizmoPart::Kind::Axis)
                part.outline.back() = glm::mix(centre, part.outline.back(), 4.0);
        }
        const auto isClear = [&](const Vec3& at) {
            const Vec2 seen = lens_.project(at).value_or(Vec2(0));
            return std::ranges::none_of(
                std::array<Vec2, 5>{{{0, 0}, {9, 0}, {-9, 0}, {0, 9}, {0, -9}}}, [&](const Vec2& by) {
                    return pickGizmo(gizmo, camera_, seen + by) || pickHandle(handles, camera_, seen + by);
                });
        };
        const Vec3 first = solid.rotation * unitAlong(axis == 1 ? 0 : 1);
        const Vec3 second = solid.rotation * unitAlong(axis == 2 ? 0 : 2);
        const auto findPlace = [&] {
            for (const double aside : {0.0, 24.0, 40.0, 60.0}) {
                for (const Vec3& way : {-first, -second, -first - second, first, second, direction - first}) {
                    if (const Vec3 at = middle + way * pixels(aside, middle); isClear(at)) return at;
                }
            }
            return middle;
        };
        PlacedHandle& placed = add(Kind::Face, findPlace(), static_cast<std::size_t>(axis));
        placed.axis = direction;
        if (placed.position != middle) placed.stem = middle;
    }

    // What is tied to an anchor hangs beside it on a short line, so that each of the two can be grabbed.
    void addTies(std::size_t first, bool selected) {
        std::size_t next = first; // Ties come in the order of their handles.
        for (const HandleTie& tie : tiesOf(scene_, *motion_)) {
            if (tie.isAim() && !selected) continue;
            while (!tie.isAim() && next < handles.size() && handles[next].handle != tie.handle)
                ++next;
            if (!tie.isAim() && next == handles.size()) continue;
            PlacedHandle& placed =
                tie.isAim() ? add(tie.handle.kind, tie.position, tie.handle.index) : handles[next];
            placed.attached = true;
            const Vec3 at = placed.position;
            if (!selected || !scene_.find(tie.other)->track->traits().still ||
                glm::distance(at, tie.origin) > pixels(handleReach, at))
                continue;
            placed.stem = at;
            placed.position -= (camera_.axes().up * 20.0 + camera_.axes().right * 24.0) * pixels(1, at);
        }
    }

    void addLookAt(const doc::Facing& facing) {
        if (facing.mode == doc::Facing::Mode::LookAt && !facing.target.linked())
            add(Kind::LookAt, facing.target.offset);
    }

    // A handle of no length would hide under its point, so it is shown a little way along the curve.
    void addTangent(Kind kind, const doc::Point& point, std::size_t index, const Vec3& offset,
                    const Vec3& along) {
        const Vec3 shown = offset == Vec3(0) ? along * pixels(26, point.position) : offset;
        add(kind, point.position + shown, index).stem = point.position;
    }

    void addBody(const doc::Path& path, bool selected) {
        for (std::size_t i = 0; i < path.points.size(); ++i)
            add(Kind::Point, path.points[i].position, i);
        if (!selected) return;
        addLookAt(path.facing);
        const motion::Course* course = motion_->course();
        if (course)
            std::ranges::copy(facingArrows(*motion_, camera_, scene_.document.plane),
                              std::back_inserter(handles));
        for (std::size_t i = 0; i < path.segmentCount(); ++i) {
            if (path.curve == doc::Curve::Quadratic)
                add(Kind::Control, path.controlOf(i), i).stem = path.points[i].position;
            if (path.curve != doc::Curve::Cubic || !course) continue;
            const curves::Cubic& segment = course->spline.segments()[i];
            const std::size_t next = path.after(i);
            addTangent(Kind::Out, path.points[i], i, path.points[i].out, segment.direction(0, Side::After));
            addTangent(Kind::In, path.points[next], next, path.points[next].in,
                       -segment.direction(1, Side::Before));
        }
        // An open end's outer handle shapes nothing yet, but it is what the pen goes on from.
        if (const doc::Point& last = path.points.back();
            path.curve == doc::Curve::Cubic && !path.closed && last.out != Vec3(0))
            addTangent(Kind::Out, last, path.points.size() - 1, last.out, unitX);
    }

    void addBody(const doc::Launch& launch, bool selected) {
        const motion::FlightPath* flightPath = motion_->flightPath();
        const Vec3 from = basePosition(*motion_, motion_->clock().start);
        add(Kind::From, from);
        if (launch.to) add(Kind::To, targetOf(scene_, *motion_).value_or(from));
        if (!selected) return;
        addLookAt(launch.facing);
        if (!launch.to) {
            const Vec3 arrow =
                launch.velocity == Vec3(0) ? unitY * pixels(30, from) : launch.velocity * arrowSeconds;
            add(Kind::Throw, from + arrow).stem = from;
            return;
        }
        if (!flightPath && !launch.upwardVelocity) return;
        if (launch.under(scene_.document.gravity()).gravity == 0)
            return; // A straight line has no arc to shape.
        // Seen from above, up is up the screen.
        const Vec3 up = std::abs(camera_.axes().forward.y) > 0.98 ? camera_.axes().up : unitY;
        const double reach =
            (flightPath ? flightPath->flight.launchVelocity.y : *launch.upwardVelocity) * arrowSeconds;
        handles.push_back({{Kind::Upward, owner_},
                           from + up * std::copysign(std::max(std::abs(reach), pixels(30, from)), reach),
                           from,
                           up});
        if (!flightPath || up != unitY) return;
        const Flight& flight = flightPath->flight;
        if (flight.measure(Known::Apex) > 0)
            add(Kind::Apex, flightPath->goal ? flightPath->position(flightPath->apexTime())
                                             : flight.position(flight.apexTime()))
                .axis = unitY;
        const Vec3 ground = directionOr(onGround(flight.launchVelocity), Vec3(0));
        if (ground == Vec3(0)) return;
        const Vec3 aim = glm::normalize(flight.launchVelocity);
        handles.push_back({{Kind::Angle, owner_},
                           from + aim * pixels(64, from),
                           from,
                           unitY * groundLength(aim) - ground * aim.y});
    }

    void addBody(const doc::Instance& /*instance*/, bool /*selected*/) {
        add(Kind::Origin, basePosition(*motion_, motion_->clock().start));
    }

    template <class Body>
    void addBody(const Body& body, bool /*selected*/) {
        addPlaces(body);
    }

    void addBody(const doc::Emitter& emitter, bool selected) {
        addPlaces(emitter);
        if (selected) std::ranges::copy(placePatternHandles(*motion_, camera_), std::back_inserter(handles));
    }

    void addBody(const doc::Missile& missile, bool selected) {
        addPlaces(missile);
        const motion::MissileTrajectory* missiles = chasesOf(*motion_);
        if (!selected || !missiles) return;
        addLookAt(missile.facing);
        const motion::Chase& chase = missiles->chase();
        const Vec3& from = chase.settings().from;
        const Vec3 forward = directionOr(chase.settings().direction, chase.heading(0, Side::After).forward);
        add(Kind::Throw, from + forward * std::max(missile.speed * arrowSeconds, pixels(30, from))).stem =
            from;
    }

    template <class Body>
    void addPlaces(const Body& body) {
        doc::forEachPlace(body, [&](const doc::Place& place, std::size_t index) {
            add(Kind::Place, scene_.locate(place, motion_->clock().start), index);
        });
    }

    void addBody(const doc::Agent& agent, bool selected) {
        add(Kind::Spawn, agent.position);
        for (std::size_t i = 0; i < agent.behaviours.size(); ++i) {
            const doc::Behaviour& behaviour = agent.behaviours[i];
            if (behaviour.target && !behaviour.target->linked() && (behaviour.enabled || selected))
                add(Kind::Goal, behaviour.target->offset, i);
        }
    }

    void addBody(const doc::Feed& feed, bool selected) {
        for (std::size_t i = 0; i < feed.fixes.size() && selected; ++i)
            add(Kind::Fix, feed.fixes[i].position, i);
    }

    const SolvedScene& scene_;
    const Camera& camera_;
    Camera::Lens lens_;
    const motion::Motion* motion_ = nullptr;
    Id owner_ = Id::None;
};

} // namespace

Vec3 basePosition(const motion::Motion& motion, double sceneTime, std::size_t copy) {
    return motion::unmodified(motion.trajectory)->place(motion.timing().at(sceneTime, copy));
}

std::optional<Vec3> targetOf(const SolvedScene& scene, const motion::Motion& launch) {
    if (const motion::FlightPath* flightPath = launch.flightPath()) return flightPath->target();
    const std::optional<doc::Place>& to = launch.track->as<doc::Launch>()->to;
    return to ? std::optional(scene.locate(*to, launch.anchor)) : std::nullopt;
}

std::vector<PlacedHandle> placesOf(const SolvedScene& scene, const motion::Motion& motion) {
    const Camera any;
    Placer placer(scene, any);
    placer.addTrack(motion, false);
    placer.handles.shrink_to_fit();
    return std::move(placer.handles);
}

std::vector<PlacedHandle> placeHandles(const SolvedScene& scene, const Selection& selection,
                                       const Camera& camera) {
    Placer placer(scene, camera);
    for (const Id item : selection.items) {
        const motion::Motion* motion = scene.find(item);
        if (motion && !motion->track->hidden && !motion->track->locked) placer.addTrack(*motion, true);
    }
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        const doc::Obstacle& obstacle = scene.document.obstacles[i];
        if (selection.has(obstacle.id) && !obstacle.hidden && !obstacle.locked)
            placer.addObstacle(obstacle, scene.solids[i]);
    }
    return std::move(placer.handles);
}

void showInPlace(std::vector<PlacedHandle>& handles, const InPlace& inPlace) {
    for (PlacedHandle& placed : handles) {
        if (placed.handle.owner != inPlace.track) continue;
        placed.position = inPlace.placement.of(placed.position);
        if (placed.stem) placed.stem = inPlace.placement.of(*placed.stem);
        if (placed.axis) placed.axis = inPlace.placement.turn * *placed.axis;
    }
}

Message describe(const Handle& handle) {
    if (const auto own = patternHandleOf(handle)) return Message(infoOf(*own).label);
    switch (handle.kind) {
    case Kind::None: break;
    case Kind::Point: return Message("point {0}", handle.index);
    case Kind::Control: return "control point";
    case Kind::In:
    case Kind::Out: return "curve handle";
    case Kind::From: return "start";
    case Kind::To: return "target";
    case Kind::Upward: return "upward velocity";
    case Kind::Apex: return "apex";
    case Kind::Angle: return "angle";
    case Kind::Throw: return "velocity";
    case Kind::Place: return "position";
    case Kind::Origin: return "offset";
    case Kind::Spawn: return "start";
    case Kind::Goal: return "target";
    case Kind::Fix: return "fix";
    case Kind::Whole: return "track";
    case Kind::LookAt: return "place to look at";
    case Kind::Marker: return "marker";
    case Kind::Copy: return Message("copy {0}", handle.index);
    case Kind::Facing: return "facing";
    case Kind::Key: return "key";
    case Kind::Step: return "step";
    case Kind::Amplitude: return "amplitude";
    case Kind::Center: return "centre";
    case Kind::Face: return "size";
    }
    return {};
}

} // namespace arcline::editor
