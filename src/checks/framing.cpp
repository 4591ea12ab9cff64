#include "checks/framing.hpp"

#include "base/text.hpp"
#include "checks/cuts.hpp"
#include "checks/tally.hpp"
#include "curves/roots.hpp"
#include "curves/rotation.hpp"
#include "motion/camera/camera.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <set>

namespace arcline::checks {
namespace {

using motion::Motion;

std::vector<Stretch> absencesOf(const Motion& target, const Motion& rig, const std::atomic<bool>* stop) {
    const CameraSettings& camera = *rig.track->traits().rig;
    const Quat toView = glm::conjugate(curves::fromEuler(camera.rotation));
    const double widening = camera.fov ? std::tan(toRadians(*camera.fov) / 2) : 0;
    const auto isOut = [&](double time) {
        const motion::CameraFrame frame = motion::cameraAt(rig, time).value_or(motion::CameraFrame{});
        const Vec3 seen = toView * (target.position(time) - frame.centre);
        const double beyond =
            std::max(std::abs(seen.x) / camera.aspect, std::abs(seen.y)) - (frame.size + seen.z * widening);
        return beyond > 1e-6 && target.pose(time).visible;
    };
    std::vector<Stretch> stretches;
    bool out = false;
    double before = rig.clock().start;
    for (const double step : rig.trajectory->breaks(0)) {
        if (stopped(stop)) break;
        const double time = rig.clock().start + step;
        const auto changed = [&](double at) { return isOut(at) != out; };
        if (changed(time)) {
            const double when = time > before ? curves::boundary(before, time, changed) : time;
            if (out)
                stretches.back().to = when;
            else
                stretches.push_back({when, rig.clock().end()});
            out = !out;
        }
        before = time;
    }
    return stretches;
}

} // namespace

void checkFraming(const motion::SolvedScene& scene, const Motion& motion, const std::atomic<bool>* stop,
                  std::vector<Finding>& findings) {
    const doc::Camera* camera = motion.track->as<doc::Camera>();
    if (!camera) return;
    std::set<doc::Id> checked;
    for (const doc::Id id : camera->targets) {
        if (!checked.insert(id).second) continue;
        const Motion& target = *scene.find(id);
        Tally tally;
        tally.add(0, absencesOf(target, motion, stop));
        tally.report(
            motion, Finding::Kind::Framing, target.track->name,
            [&](const Stretch& stretch) {
                return Message("loses {0} from its picture for {1} s, {2}", inQuotes(target.track->name),
                               stretch.to - stretch.from, describeTimes(stretch));
            },
            camera->maxSize ? "Raise its greatest size, or else its edge buffer"
                            : "Raise its edge buffer, or lower its damping",
            findings);
    }
}

} // namespace arcline::checks
