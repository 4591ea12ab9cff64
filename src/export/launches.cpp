#include "export/launches.hpp"

#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "export/exporters.hpp"
#include "export/files/recognise.hpp"
#include "export/points.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/physics.hpp"

namespace arcline::exchange {
namespace {

PhysicsSettings physicsFor(const Job& job) {
    const ExportRequest& request = job.request;
    PhysicsSettings settings = motion::physicsOf(job.scene.document);
    if (request.physics && request.physics != settings.engine) settings = {*request.physics};
    if (request.step) settings.step = request.step;
    settings.damping = request.damping;
    return settings;
}

Json launchRow(const std::string& name, double start, const PhysicsLaunch& launch, const Axes& axes) {
    Json row = Json::row();
    row.add("name", Json::of(name)).add("start", tidy(start)).add("duration", tidy(launch.designed.duration));
    row.add("from", tidy(axes.point(launch.designed.from))).add("to", tidy(axes.point(launch.designed.to)));
    row.add("velocity", tidy(axes.offset(launch.stepped.velocity)));
    row.add("gravity", tidy(axes.length(launch.stepped.gravity)))
        .add("damping", Json::of(launch.stepped.damping));
    row.add("deviation", tidy(axes.length(motion::deviationOf(launch.stepped, launch.designed))));
    return row;
}

} // namespace

Expected<PhysicsLaunch> PhysicsLaunch::of(const motion::Motion& launch, std::size_t copy,
                                          const PhysicsSettings& settings) {
    const motion::FlightPath& flightPath = *launch.flightPath(copy);
    const Flight designed = flightPath.covered().duration > 1e-6 ? flightPath.covered() : flightPath.flight;
    const auto stepped = motion::steppedFlightOf(*launch.track->as<doc::Launch>(), designed, settings);
    if (stepped) return PhysicsLaunch{designed, *stepped};
    return Failure{Message("with this much damping, {0} would stop {1} dead. Lower the damping or the drag.",
                           Message(doc::choiceOf(settings.engine).label), inQuotes(launch.track->name))};
}

std::optional<Message> PhysicsLaunch::speedWarning(std::string_view name, const Axes& axes) const {
    SteppedFlight scaled = stepped;
    scaled.velocity *= axes.length(1);
    scaled.gravity *= axes.length(1);
    const std::optional<double> cap = motion::speedCapPassed(scaled, designed.duration);
    if (!cap) return std::nullopt;
    return Message(
        "{0} goes faster than the {1} units a second that {2} allows, so it will fall short. Slow it "
        "down, or export at a smaller scale.",
        inQuotes(name), *cap, Message(doc::choiceOf(stepped.engine).label));
}

Expected<Exported> writeLaunches(Job& job) {
    const PhysicsSettings settings = physicsFor(job);
    Exported exported;
    Json rows = Json::array();
    for (const motion::Motion* motion : job.motions) {
        std::optional<Message> warning;
        for (std::size_t copy = 0; copy < motion->timing().copies && !job.budget.stopped(); ++copy) {
            const Expected<PhysicsLaunch> launch = PhysicsLaunch::of(*motion, copy, settings);
            if (!launch) return launch.error();
            const std::string name = copy == 0 ? motion->track->name : concat(motion->track->name, "#", copy);
            rows.push(launchRow(name, motion->timing().clockOf(copy).start, *launch, job.axes));
            if (!warning) warning = launch->speedWarning(name, job.axes);
        }
        if (warning) exported.warnings.push_back(*warning);
        job.advance();
    }
    if (job.motions.empty())
        exported.warnings.emplace_back("the document has no launch, and this format holds nothing else.");
    if (settings.engine == PhysicsEngine::Euler && settings.damping > 0)
        exported.warnings.emplace_back(
            "simple steps know no damping, so the velocities do not allow for it.");
    exported.keys = rows.items.size();
    exported.bytes = printJson(markedRoot().add("launches", std::move(rows)));
    return exported;
}

} // namespace arcline::exchange
