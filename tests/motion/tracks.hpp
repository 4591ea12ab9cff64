// Tracks for the tests of this folder: written out, or drawn at random.
#pragma once

#include "support/dice.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {

/// A track with these keys besides its name and type. `documentKeys` are as for documentText.
motion::Motion pathWith(std::string_view keys, std::string_view documentKeys = {});
motion::Motion launchWith(std::string_view keys, std::string_view documentKeys = {});
motion::Motion solved(const doc::Track& track);

/// Why a document with these tracks does not open.
std::string checkAllowance(std::string_view tracks);
bool mentions(std::string_view text, std::string_view part);

/// Between a rotation and the quaternion [x, y, z, w].
double degreesFrom(const Quat& rotation, const std::array<double, 4>& expected);

/// Any kind of curve. An `awkward` one has its points on a small grid, often in a vertical plane, which gives
/// repeated points, cusps and vertical tangents.
doc::Path randomShape(Dice& dice, bool awkward);
/// Adds a pace, a loop, eases, waits and arrivals that do not contradict each other.
void addRandomTiming(doc::Path& path, Dice& dice);

/// Fails unless the velocity at `time` is the rate at which the position changes just after it.
void checkVelocity(const motion::Motion& motion, double time, std::size_t copy = 0);

} // namespace arcline::test
