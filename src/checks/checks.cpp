#include "checks/checks.hpp"

#include "document/text.hpp"
#include "motion/launch.hpp"

namespace arcline::checks {
namespace {

using Kind = Finding::Kind;

void checkTrack(const motion::Motion& motion, std::vector<Finding>& findings) {
    const auto report = [&](Kind kind, double time, double until, const std::string& message) {
        findings.push_back({.kind = kind,
                            .track = motion.track->id,
                            .time = time,
                            .until = until,
                            .message = message + "."});
    };
    const std::string name = concat("track ", inQuotes(motion.track->name));
    const motion::Clock& clock = motion.clock();
    if (!motion.status.solved()) {
        const bool invalid = motion.status.kind == motion::Status::Kind::Invalid;
        report(invalid ? Kind::Invalid : Kind::Unsolvable, clock.start, clock.start,
               motion::describeFailure(motion));
        return;
    }
    if (const motion::Flown* flown = motion.flown(); flown && flown->flight.gravity < -1e-9) {
        report(Kind::Gravity, clock.start, clock.end(),
               concat(name, " has negative gravity (", flown->flight.gravity,
                      "), so it curves upwards. Raise its upward velocity or its flight time"));
    }
    if (clock.start < -1e-9)
        report(
            Kind::Early, clock.start, std::min(clock.end(), 0.0),
            concat(name, " starts at ", clock.start, " s, before the scene does. Make it later or shorter"));
}

} // namespace

std::vector<Finding> check(const motion::SolvedScene& scene, const std::atomic<bool>* stop) {
    std::vector<Finding> findings;
    for (const auto& motion : scene.motions) {
        if (stop && *stop) break;
        checkTrack(*motion, findings);
    }
    return findings;
}

} // namespace arcline::checks
