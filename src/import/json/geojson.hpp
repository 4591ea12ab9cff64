#pragma once

#include "base/json.hpp"
#include "import/series.hpp"

namespace arcline::importer {

/// Gathers the lines, rings and timed points of GeoJSON objects, wherever in a file they are.
class GeoJson {
public:
    explicit GeoJson(Job& job) : job_(job) {}

    /// False if the value is no GeoJSON. It must outlive the reader.
    bool read(const Json& value, std::string_view name);
    /// Geographic positions, with times in seconds.
    std::vector<Series> finish();

private:
    void readGeometry(const Json& geometry, const Json& properties, std::string_view name);
    void readLine(const Json& line, const Json& times, Series& series);
    void readPoint(const Json& position, const Json& properties);
    std::optional<Vec3> positionOf(const Json& position);
    std::optional<double> secondsOf(const Json& time);

    Job& job_;
    std::vector<Series> lines_;
    Series points_;
    std::vector<std::string_view> owners_; // Of each of the points.
};

} // namespace arcline::importer
