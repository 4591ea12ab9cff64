// Lists of positions, with or without times, as tables, GPX and JSON give them, and how they become tracks.
#pragma once

#include "import/job.hpp"

#include <string>
#include <vector>

namespace arcline::importer {

struct Series {
    std::string name{};
    std::vector<Vec3> positions{};
    std::vector<double> times{};         ///< Seconds, one for each position; or none.
    std::vector<std::size_t> segments{}; ///< The number of each position's segment in a recording; or none.
    bool closed = false;

    /// Adds one of another's positions, with all that belongs to it.
    void append(const Series& other, std::size_t index);
};

bool isOnGlobe(double latitude, double longitude);
/// A position as `addSeries` takes it for a geographic report. Refuses one that is not on the globe.
Vec3 geographic(double latitude, double longitude, double elevation, int line);

/// The unit of a Unix time since 1973, which shows by its size.
std::optional<TimeUnit> epochUnit(double time);
double inSeconds(double time, TimeUnit unit);
/// Turns times that are plain numbers into seconds. `named` is the unit that their column's name gives.
void convertTimes(Job& job, std::vector<Series>& all, std::optional<TimeUnit> named);
/// If most positions have a time, the rest are left out. Otherwise the times are.
void giveTimes(Job& job, Series& series, const std::vector<std::optional<double>>& times, int line);
/// Makes the series from `first` on the segments of one recording, if all have times and follow each other.
void joinSegments(std::vector<Series>& all, std::size_t first);

/// One for each name, in the order in which they first come. `names` has one for each position.
std::vector<Series> splitByName(const Series& rows, const std::vector<std::string_view>& names);
/// Whether the names that gave those parts count the rows or label their places, and so are no tracks'.
bool namesAreOfPoints(const Series& rows, const std::vector<Series>& parts);

/// A path through the points, closed if it ends where it began and does not come back the way that it left.
doc::Path pathThrough(const std::vector<Vec3>& positions, doc::Curve curve);
/// A feed for each series that has times, all on one clock, and a path for each that has none. If the report
/// is geographic, positions become metres east (x), up (y) and north (z) of the first.
void addSeries(Job& job, std::vector<Series> all, doc::Curve usualCurve);

} // namespace arcline::importer
