// What loggers write when they have lost their place, their clock or their signal.
#pragma once

#include "import/series.hpp"

namespace arcline::importer {

/// The median of the gaps that are not zero.
std::optional<double> usualGap(std::vector<double> times);

/// Removes and reports fixes at latitude 0 and longitude 0 that are far from the rest.
void dropNullFixes(Job& job, Series& series);
/// Removes and reports fixes whose clock was not set: those that are years from the rest.
void dropUnsetTimes(Job& job, Series& series);
/// Tracks of one day share a clock, as the runners of a race do. Those of other days start with the first.
void alignOutings(Job& job, std::vector<Series>& all);

/// A part of a log that one feed can play without crossing a break in the recording.
struct Recording {
    Series series;
    double timeout = 0; ///< Longer than any gap that is played, and shorter than any break; 0 with no break.
};
/// A break is a pause between segments, or a long silence after which the object is far away. The log stays
/// whole if one timeout tells its breaks from its other gaps.
std::vector<Recording> recordingsOf(Job& job, Series series);

} // namespace arcline::importer
