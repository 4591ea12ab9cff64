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

void addHop(Json& row, double start, const PhysicsLaunch& hop, const Axes& axes) {
    row.add("start", tidy(start + hop.start)).add("duration", tidy(hop.designed.duration));
    row.add("from", tidy(axes.point(hop.designed.from))).add("to", tidy(axes.point(hop.designed.to)));
    row.add("velocity", tidy(axes.offset(hop.stepped.velocity)));
}

Json launchRow(const std::string& name, double start, const PhysicsLaunch& launch, const Axes& axes) {
    Json row = Json::row();
    addHop(row.add("name", Json::of(name)), start, launch, axes);
    row.add("gravity", tidy(axes.length(launch.stepped.gravity)))
        .add("damping", Json::of(launch.stepped.damping));
    row.add("deviation", tidy(axes.length(motion::deviationOf(launch.stepped, launch.designed))));
    Json rebounds = Json::array();
    for (const PhysicsLaunch& rebound : launch.rebounds) {
        Json hop = Json::row();
        addHop(hop, start, rebound, axes);
        rebounds.push(std::move(hop));
    }
    if (!rebounds.items.empty()) row.add("rebounds", std::move(rebounds));
    return row;
}

} // namespace

Expected<PhysicsLaunch> PhysicsLaunch::of(const motion::Motion& launch, std::size_t copy,
                                          const PhysicsSettings& settings) {
    const motion::FlightPath& flightPath = *launch.flightPath(copy);
    std::vector<Flight> hops = flightPath.hops();
    if (hops.size() == 1 && hops[0].duration <= 1e-6) hops[0] = flightPath.flight;
    std::optional<PhysicsLaunch> whole;
    double start = 0;
    for (const Flight& hop : hops) {
        const double begins = std::exchange(start, start + hop.duration);
        if (hop.duration <= 1e-6 && (whole || &hop != &hops.back())) continue; // Across a corner.
        const auto stepped = motion::steppedFlightOf(*launch.track->as<doc::Launch>(), hop, settings);
        if (!stepped)
            return Failure{
                Message("with this much damping, {0} would stop {1} dead. Lower the damping or the drag.",
                        Message(doc::choiceOf(settings.engine).label), inQuotes(launch.track->name))};
        if (whole)
            whole->rebounds.push_back({hop, *stepped, begins});
        else
            whole = PhysicsLaunch{hop, *stepped, begins};
    }
    return *whole;
}

double PhysicsLaunch::deviation() const {
    double most = motion::deviationOf(stepped, designed);
    for (const PhysicsLaunch& hop : rebounds)
        most = std::max(most, hop.deviation());
    return most;
}

std::optional<Message> PhysicsLaunch::speedWarning(std::string_view name, const Axes& axes) const {
    for (const PhysicsLaunch& hop : rebounds) {
        if (std::optional<Message> warning = hop.speedWarning(name, axes)) return warning;
    }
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
