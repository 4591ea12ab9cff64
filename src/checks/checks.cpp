#include "checks/checks.hpp"

#include "checks/tally.hpp"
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
    if (std::optional<Finding> gravity = checkGravity(motion)) findings.push_back(std::move(*gravity));
    if (clock.start < -1e-9)
        report(
            Kind::Early, clock.start, std::min(clock.end(), 0.0),
            concat(name, " starts at ", clock.start, " s, before the scene does. Make it later or shorter"));
}

} // namespace

std::string_view keyOf(Kind kind) {
    switch (kind) {
    case Kind::Invalid: return "invalid";
    case Kind::Unsolvable: return "unsolvable";
    case Kind::UnknownKey: return "unknown-key";
    case Kind::Gravity: return "gravity";
    case Kind::Early: return "early";
    case Kind::Collision: return "collision";
    case Kind::Limit: return "limit";
    }
    return {};
}

std::optional<Finding> checkGravity(const motion::Motion& motion) {
    for (std::size_t copy = 0; motion.flown() && copy < motion.timing().copies; ++copy) {
        const double gravity = motion.flown(copy)->flight.gravity;
        if (gravity >= -1e-9) continue;
        const motion::Clock clock = motion.timing().clockOf(copy);
        const bool given = motion.track->as<doc::Launch>()->gravity.has_value();
        return Finding{.kind = Kind::Gravity,
                       .track = motion.track->id,
                       .copy = copy,
                       .time = clock.start,
                       .until = clock.end(),
                       .message = concat(subjectOf(motion, copy), " has negative gravity (", gravity,
                                         "), so it curves upwards. ",
                                         given ? "Gravity pulls down when it is above 0."
                                               : "Raise its upward velocity or its flight time.")};
    }
    return std::nullopt;
}

std::vector<Finding> check(const motion::SolvedScene& scene, const std::atomic<bool>* stop) {
    std::vector<Finding> findings;
    for (const auto& motion : scene.motions) {
        if (stop && *stop) break;
        checkTrack(*motion, findings);
    }
    return findings;
}

} // namespace arcline::checks
