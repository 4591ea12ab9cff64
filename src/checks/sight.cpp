#include "checks/sight.hpp"

#include "artwork/library.hpp"
#include "base/text.hpp"
#include "checks/cuts.hpp"
#include "checks/tally.hpp"
#include "curves/roots.hpp"
#include "document/model/props.hpp"

#include <glm/ext/quaternion_common.hpp>

namespace arcline::checks {
namespace {

constexpr double briefestHiding = 0.2; // Seconds. A lamp post that flicks past is no fault.
constexpr double glanceSeconds = 0.05;
constexpr double mostGlances = 20'000;

// Those of a follow camera, or what a lens faces; for an edit, those of all its shots.
std::vector<const motion::Motion*> targetsOfCamera(const motion::SolvedScene& scene,
                                                   const doc::Track& camera) {
    std::vector<const motion::Motion*> targets;
    const auto add = [&](doc::Id id) {
        const motion::Motion* target = scene.find(id);
        if (target && target->status.solved() && !target->track->part &&
            std::ranges::count(targets, target) == 0)
            targets.push_back(target);
    };
    const auto find = [&](doc::Id id) { return scene.find(id)->track.get(); };
    for (const doc::Track* shot : doc::withAllPlayed(camera, find)) {
        const doc::Facing* facing = shot->traits().facing;
        if (const auto* rig = shot->as<doc::Camera>()) std::ranges::for_each(rig->targets, add);
        if (facing && facing->mode == doc::Facing::Mode::LookAt) add(facing->target.track);
    }
    return targets;
}

class Watcher {
public:
    Watcher(const Cover& cover, const motion::Motion& camera, const motion::Motion& target, double height)
        : cover_(cover), camera_(camera), target_(target), height_(height) {}

    /// What hides both its foot and its top. None if it is seen, or is out of the picture anyway.
    std::optional<std::string_view> coverAt(double time) const {
        const Pose eye = camera_.pose(time);
        const Pose seen = target_.pose(time);
        const Vec3 ahead = glm::conjugate(eye.rotation) * (seen.position - eye.position);
        const double halfHeight = eye.fov > 0 ? ahead.z * std::tan(toRadians(eye.fov) / 2) : eye.size;
        if (!seen.visible || eye.aspect == 0 || ahead.z <= 0 || std::abs(ahead.y) > halfHeight ||
            std::abs(ahead.x) > halfHeight * eye.aspect)
            return std::nullopt;
        const double slack = ahead.z / 200; // So that the ground that it stands on does not hide it.
        std::optional<Cover::Hit> hit;
        for (const double rise : {slack, std::max(height_, slack)}) {
            const Vec3 point = seen.position + unitY * rise;
            const Vec3 from = eye.fov > 0 ? eye.position : point - eye.rotation * unitZ * ahead.z;
            const double way = glm::distance(from, point);
            const double clear = way - std::max(target_.track->bodyRadius(), slack);
            hit = clear > 0 ? cover_.between(from, glm::mix(from, point, clear / way)) : std::nullopt;
            if (!hit) return std::nullopt;
        }
        return hit->name;
    }

    std::vector<Stretch> hidings(const std::atomic<bool>* stop) const {
        const motion::Clock& clock = camera_.clock();
        const int glances = static_cast<int>(std::clamp(clock.duration / glanceSeconds, 1.0, mostGlances));
        std::vector<Stretch> stretches;
        bool hidden = false;
        double before = clock.start;
        const auto changed = [&](double time) { return coverAt(time).has_value() != hidden; };
        for (int glance = 0; glance <= glances && !stopped(stop); ++glance) {
            const double time = clock.start + clock.duration * glance / glances;
            if (changed(time)) {
                const double when = curves::boundary(before, time, changed, 20);
                if (hidden)
                    stretches.back().to = when;
                else
                    stretches.push_back({when, clock.end()});
                hidden = !hidden;
            }
            before = time;
        }
        std::erase_if(stretches, [&](const Stretch& stretch) {
            return stretch.to - stretch.from < std::min(briefestHiding, clock.duration / 2);
        });
        return stretches;
    }

private:
    const Cover& cover_;
    const motion::Motion& camera_;
    const motion::Motion& target_;
    double height_;
};

} // namespace

Cover::Cover(const motion::SolvedScene& scene) : scene_(scene) {
    for (const doc::Scenery& row : scene.document.scenery) {
        if (!row.solid || row.opacity < 1) continue;
        if (const auto mesh = scenery::Library::of(scene).place(scene.document, row);
            mesh && !mesh->asset()->isImage())
            meshes_.push_back({*mesh, scenery::nameOf(row)});
    }
}

std::optional<Cover::Hit> Cover::between(const Vec3& from, const Vec3& to) const {
    std::optional<Hit> first;
    const Vec3 way = to - from;
    for (const Mesh& mesh : meshes_) {
        if (const auto hit = mesh.placed.cast(from, way, first ? first->share : 1))
            first = {hit->distance, mesh.name};
    }
    const double squared = std::max(glm::dot(way, way), 1e-30);
    for (std::size_t i = 0; i < scene_.solids.size(); ++i) {
        const curves::Solid& solid = scene_.solids[i];
        const Vec3 nearest = from + way * std::clamp(glm::dot(solid.center - from, way) / squared, 0.0, 1.0);
        if (glm::distance(nearest, solid.center) > glm::length(solid.halfSize)) continue;
        if (const auto hit = solid.firstContact({from, way}, 0, 0, first ? first->share : 1); hit && *hit > 0)
            first = {*hit, scene_.document.obstacles[i].name};
    }
    return first;
}

void checkHiddenTargets(const motion::SolvedScene& scene, const motion::Motion& camera,
                        const std::atomic<bool>* stop, std::vector<Finding>& findings) {
    if (!camera.hasLens() || scene.document.plane == doc::Plane::XY) return;
    const Cover cover(scene);
    if (cover.empty()) return;
    for (const motion::Motion* target : targetsOfCamera(scene, *camera.track)) {
        const doc::Track& track = *target->track;
        const Watcher watcher(cover, camera, *target,
                              std::max(track.bodyRadius(), doc::heightOfProp(scene.document, track)));
        Tally tally;
        tally.add(0, watcher.hidings(stop));
        tally.report(
            camera, Finding::Kind::Hidden, track.name,
            [&](const Stretch& stretch) {
                return Message("cannot see {0} behind {1} {2}", inQuotes(track.name),
                               inQuotes(watcher.coverAt(stretch.from).value_or("")), describeTimes(stretch));
            },
            "Move or turn the camera there", findings);
    }
}

} // namespace arcline::checks
