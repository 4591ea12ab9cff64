// Launches as the numbers that a physics engine needs.
#pragma once

#include "export/export.hpp"

namespace arcline::exchange {

/// One copy of a launch, up to its target or to what it meets first. In the document's numbers.
struct PhysicsLaunch {
    Flight designed;
    SteppedFlight stepped;
    double start = 0;                      ///< Seconds after firing.
    std::vector<PhysicsLaunch> rebounds{}; ///< The hops that follow, each from where the last one ended.

    /// Of a solved launch. The error is a whole sentence.
    static Expected<PhysicsLaunch> of(const motion::Motion& launch, std::size_t copy,
                                      const PhysicsSettings& settings);
    const PhysicsLaunch& lastHop() const { return rebounds.empty() ? *this : rebounds.back(); }
    double wholeDuration() const { return lastHop().start + lastHop().designed.duration; }
    /// Of all its hops.
    double deviation() const;
    /// A whole sentence if the engine would hold the body back, once its lengths are converted.
    std::optional<Message> speedWarning(std::string_view name, const Axes& axes) const;
};

} // namespace arcline::exchange
