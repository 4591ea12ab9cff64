// Launches as the numbers that a physics engine needs.
#pragma once

#include "export/export.hpp"

namespace arcline::exchange {

/// One copy of a launch, up to its target or to what it meets first. In the document's numbers.
struct PhysicsLaunch {
    Flight designed;
    SteppedFlight stepped;

    /// Of a solved launch. The error is a whole sentence.
    static Expected<PhysicsLaunch> of(const motion::Motion& launch, std::size_t copy,
                                      const PhysicsSettings& settings);
    /// A whole sentence if the engine would hold the body back, once its lengths are converted.
    std::optional<Message> speedWarning(std::string_view name, const Axes& axes) const;
};

} // namespace arcline::exchange
