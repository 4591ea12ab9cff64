// Lists of positions, with or without times, as tables, GPX and JSON give them, and how they become tracks.
#pragma once

#include "exchange/import/job.hpp"

#include <string>
#include <vector>

namespace arcline::importer {

struct Series {
    std::string name{};
    std::vector<Vec3> positions{};
    std::vector<double> times{}; ///< Seconds, one for each position; or none.
};

bool isOnGlobe(double latitude, double longitude);
/// A position as `projectToMetres` takes it. Refuses one that is not on the globe.
Vec3 geographic(double latitude, double longitude, double elevation, int line);
/// Turns geographic positions into metres east (x), up (y) and north (z) of the first.
void projectToMetres(Job& job, std::vector<Series>& all);

/// Turns times that are plain numbers into seconds. `named` is the unit that their column's name gives.
void convertTimes(Job& job, std::vector<Series>& all, std::optional<TimeUnit> named);

/// A path through the points, closed if it ends where it began.
doc::Path pathThrough(const std::vector<Vec3>& positions, doc::Curve curve);
/// A feed for each series that has times, all on one clock, and a path for each that has none.
void addSeries(Job& job, std::vector<Series> all, doc::Curve usualCurve);

} // namespace arcline::importer
