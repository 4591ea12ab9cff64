// How each physics engine steps a body, and how near that comes to a designed arc.
#pragma once

#include "document/model/model.hpp"

namespace arcline::motion {

double defaultStep(PhysicsEngine engine);
/// The document's engine and step.
PhysicsSettings physicsOf(const doc::Document& document);
/// `forPhysics`, but a launch whose drag is written as 0 gets no damping.
std::optional<SteppedFlight> steppedFlightOf(const doc::Launch& launch, const Flight& flight,
                                             PhysicsSettings settings);

/// The times of the engine's steps before `duration`, or of every so many if there would be more than `most`.
std::vector<double> stepTimes(const SteppedFlight& stepped, double duration, int most);
/// The farthest that the body is from the designed arc at any step.
double deviationOf(const SteppedFlight& stepped, const Flight& designed);
/// The speed to which the engine would hold the body back, if it goes faster within `duration`.
std::optional<double> speedCapPassed(const SteppedFlight& stepped, double duration);

} // namespace arcline::motion
