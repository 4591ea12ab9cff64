#include "exchange/timeline.hpp"

#include "clip/record.hpp"
#include "document/text.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

using motion::Motion;

bool comesRound(const Motion& motion, std::size_t copy, const clip::Window& window,
                const clip::Range& range) {
    if (!motion.clock().loops() && !motion.timing().markers.empty()) return false;
    return std::ranges::all_of(window.probes(32), [&](double time) {
        const Pose later = motion.pose(range.to + time, copy);
        const Pose now = window.pose(time);
        return clip::samePlace(later, now) && later.visible == now.visible;
    });
}

// In a looping animation, a marker at both ends is one crossing.
void dropEchoes(std::vector<Marker>& markers, double length) {
    std::vector<std::string> atStart;
    for (const Marker& marker : markers) {
        if (marker.time < 1e-9) atStart.push_back(marker.name);
    }
    std::erase_if(markers, [&](const Marker& marker) {
        return marker.time > length - 1e-9 && std::ranges::count(atStart, marker.name) > 0;
    });
}

void warnOfRange(const Job& job, const Timeline& timeline, Exported& exported) {
    const auto warnOfFirst = [&](auto test, std::string_view what) {
        const auto found = std::ranges::find_if(job.motions, test);
        if (found == job.motions.end()) return;
        exported.warnings.push_back(concat("the animation runs from 0 to ", timeline.length,
                                           " s, and the track ", inQuotes((*found)->track->name), what,
                                           ". Give a range to choose the times."));
    };
    warnOfFirst([](const Motion* motion) { return motion->clock().start < 0; }, " starts before that");
    warnOfFirst([&](const Motion* motion) { return motion->clock().loops() && !timeline.loops; },
                " loops on after that");
}

} // namespace

Timeline bakeTimeline(Job& job, clip::Interpolation interpolation, Exported& exported) {
    clip::Range range = job.request.range.value_or(clip::rangeOf(job.motions));
    range.to = std::max(range.to, range.from + 0.001); // Engines take no shorter animation.
    Timeline timeline{{}, range.to - range.from, std::ranges::any_of(job.motions, [](const Motion* each) {
                          return each->clock().loops();
                      })};
    clip::Errors errors;
    double unreported = 0;
    const auto keysOf = [&](const clip::Signal& signal, double& worst) {
        const double tolerance = signal.isRotation ? clip::rotationTolerance : job.request.tolerance;
        clip::Fit fit = fitForEngines(signal, tolerance, interpolation, job.budget);
        worst = std::max(worst, fit.error);
        exported.keys += fit.keys.size();
        return std::move(fit.keys);
    };
    for (const Motion* motion : job.motions) {
        for (std::size_t copy = 0; copy < motion->timing().copies && !job.budget.spent(); ++copy) {
            const clip::Window window(*motion, copy, range.from, timeline.length, job.budget);
            const Axes axes = window.isCamera() ? job.axes.forCamera() : job.axes;
            Actor actor{motion, copy, clip::nameOf(*motion, copy)};
            actor.position = axes.positions(keysOf(window.position(), errors.position));
            actor.rotation = axes.rotations(keysOf(window.rotation(), errors.rotation));
            if (window.scales()) actor.scale = axes.scales(keysOf(window.scale(), unreported));
            if (window.isCamera()) {
                const doc::Camera* rig = motion->track->as<doc::Camera>();
                actor.camera = rig ? CameraSettings(*rig) : CameraSettings{};
            }
            if (actor.camera && !actor.camera->fov)
                actor.size = axes.lengths(keysOf(window.size(), unreported));
            actor.hidden = window.hidden();
            actor.markers = window.markers();
            timeline.loops = timeline.loops && comesRound(*motion, copy, window, range);
            timeline.actors.push_back(std::move(actor));
        }
    }
    if (job.budget.spent()) return {};
    for (Actor& actor : timeline.actors) {
        if (timeline.loops) dropEchoes(actor.markers, timeline.length);
    }
    exported.positionError = errors.position;
    exported.rotationError = errors.rotation;
    if (!job.request.range) warnOfRange(job, timeline, exported);
    warnOfPrecision(job, exported);
    return timeline;
}

void warnOfPrecision(const Job& job, Exported& exported) {
    if (exported.positionError.value_or(0) <= job.request.tolerance) return;
    exported.warnings.push_back(concat(
        "this format's single-precision numbers leave positions off by up to ",
        roundedNumber(*exported.positionError, 7),
        ", more than the tolerance. Keep the motion nearer to the origin and to time 0, or export a clip."));
}

} // namespace arcline::exchange
