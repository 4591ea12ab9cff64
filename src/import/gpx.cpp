// GPX 1.0 and 1.1: tracks and routes.
#include "base/text.hpp"
#include "import/numerals.hpp"
#include "import/series.hpp"
#include "import/stamps.hpp"
#include "import/xml.hpp"

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

struct Fix {
    double latitude;
    double longitude;
    std::optional<double> elevation;
    std::optional<double> time;
    std::size_t offset;
    std::size_t segment;
};
using Segment = std::vector<Fix>;

std::string_view textOf(pugi::xml_node parent, std::string_view name) {
    for (const pugi::xml_node child : parent) {
        if (localName(child) == name) return trimmed(child.child_value());
    }
    return {};
}

// Some loggers write their locale's decimal comma. None writes marks between thousands.
std::optional<double> numberIn(std::string_view text) {
    const std::optional<Numeral> numeral = parseNumeral(trimmed(text));
    if (!numeral) return std::nullopt;
    return numeral->value(text.find(',') == std::string_view::npos ? DecimalMark::Point : DecimalMark::Comma);
}

std::optional<double> degreesIn(std::string_view text, Role role) {
    const std::optional<double> number = numberIn(text);
    return number ? number : parseDegrees(text, role);
}

class GpxReader {
public:
    explicit GpxReader(Job& job) : job_(job) {}

    void run(pugi::xml_node root) {
        bool waypoints = false;
        for (const pugi::xml_node element : root) {
            const std::string_view kind = localName(element);
            if (kind == "trk" || kind == "rte") readTrack(element);
            if (kind == "wpt") job_.skipAt("Waypoints, which belong to no track or route", offsetOf(element));
            waypoints = waypoints || kind == "wpt";
        }
        if (all_.empty())
            refuse(waypoints ? "the file holds no path, only separate waypoints. Join them into a route first"
                             : "the file holds no path: it has no track or route with points");
        job_.report.geographic = true;
        addSeries(job_, std::move(all_), doc::Curve::Linear);
    }

private:
    Segment readPoints(pugi::xml_node parent) {
        Segment segment;
        for (const pugi::xml_node point : parent) {
            if (localName(point) != "trkpt" && localName(point) != "rtept") continue;
            const auto latitude = degreesIn(point.attribute("lat").value(), Role::Latitude);
            const auto longitude = degreesIn(point.attribute("lon").value(), Role::Longitude);
            if (!latitude || !longitude || !isOnGlobe(*latitude, *longitude)) {
                job_.skipAt("Points without a valid latitude and longitude", offsetOf(point));
                continue;
            }
            if (textOf(point, "fix") == "none") {
                job_.skipAt("Points that say that there was no fix", offsetOf(point));
                continue;
            }
            job_.countPoints();
            const std::string_view when = textOf(point, "time");
            const std::optional<double> time = parseInstant(when);
            if (!time && !when.empty())
                job_.skipAt("Times that are not like 2024-03-01T23:59:59Z", offsetOf(point));
            segment.push_back({*latitude, *longitude, numberIn(textOf(point, "ele")), time, offsetOf(point),
                               offsetOf(parent)});
        }
        return segment;
    }

    void readTrack(pugi::xml_node track) {
        std::vector<Segment> segments{readPoints(track)};
        for (const pugi::xml_node part : track) {
            if (localName(part) != "trkseg") continue;
            segments.push_back(readPoints(part));
            if (segments.back().empty()) job_.skipAt("Segments with no points", offsetOf(part));
        }
        std::erase_if(segments, [](const Segment& segment) { return segment.empty(); });
        if (segments.empty()) return job_.skipAt("Tracks and routes with no points", offsetOf(track));
        Segment whole;
        for (const Segment& segment : segments)
            whole.insert(whole.end(), segment.begin(), segment.end());
        const auto timed = std::ranges::count_if(whole, [](const Fix& fix) { return fix.time.has_value(); });
        const std::string_view name = textOf(track, "name");
        // A feed can hide between its segments. A path would draw a false line.
        if (2 * timed > std::ssize(whole)) return add(name, whole, true);
        if (timed > 0) job_.skipAt("Times, since most points of their track have none", offsetOf(track));
        for (const Segment& segment : segments)
            add(name, segment, false);
    }

    void add(std::string_view name, const Segment& fixes, bool timed) {
        Series& series = all_.emplace_back(Series{printable(name, 100)});
        const auto known =
            std::ranges::find_if(fixes, [](const Fix& fix) { return fix.elevation.has_value(); });
        if (known != fixes.end()) elevation_ = *known->elevation;
        for (const Fix& fix : fixes) {
            if (timed && !fix.time) {
                job_.skipAt("Points without a time, in a track that has times", fix.offset);
                continue;
            }
            if (known != fixes.end() && !fix.elevation)
                job_.assume("Points without an elevation keep that of their neighbour.");
            elevation_ = fix.elevation.value_or(elevation_);
            series.positions.push_back(geographic(fix.latitude, fix.longitude, elevation_, 0));
            series.segments.push_back(fix.segment);
            if (timed) series.times.push_back(*fix.time);
        }
    }

    Job& job_;
    std::vector<Series> all_;
    double elevation_ = 0;
};

} // namespace

void readGpx(Job& job) {
    pugi::xml_document storage;
    GpxReader(job).run(parseXml(job, storage, "gpx"));
}

} // namespace arcline::importer
