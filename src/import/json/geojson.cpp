// RFC 7946 has no times. These are read where converters and loggers put them.
#include "import/json/geojson.hpp"

#include "base/text.hpp"
#include "import/json/json_points.hpp"
#include "import/scan.hpp"
#include "import/stamps.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

const Json& firstOf(const Json& object, std::string_view keys) {
    const auto found = std::ranges::find_if(object.items, [&](const Json& item) {
        return isOneOf(lowered(item.key), keys) && !item.is(Json::Kind::Null);
    });
    return found == object.items.end() ? absent : *found;
}

// In lower case. Whatever has a geometry is a feature, as some services leave its type out.
std::string typeOf(const Json& object) {
    const Json& geometry = object["geometry"];
    return geometry["type"].present() && geometry["coordinates"].present()
               ? "feature"
               : lowered(trimmed(object["type"].text));
}

constexpr std::string_view timeKeys = "coordtimes times timestamps time timestamp datetime";

} // namespace

bool GeoJson::read(const Json& value, std::string_view name) {
    const std::string type = typeOf(value);
    if (type == "featurecollection") {
        for (const Json& feature : value["features"].items)
            read(feature, value["name"].text.empty() ? name : value["name"].text);
    } else if (type == "feature") {
        const Json& properties = value["properties"].present() ? value["properties"] : value;
        const std::string_view own = firstOf(properties, "name title").text;
        readGeometry(value["geometry"], properties,
                     !own.empty()               ? own
                     : value["id"].text.empty() ? name
                                                : value["id"].text);
    } else if (type == "geometrycollection" ||
               (value["coordinates"].present() &&
                isOneOf(type, "point multipoint linestring multilinestring polygon multipolygon"))) {
        readGeometry(value, value, value["name"].text.empty() ? name : value["name"].text);
    } else {
        return false;
    }
    return true;
}

void GeoJson::readGeometry(const Json& geometry, const Json& properties, std::string_view name) {
    job_.checkStop();
    const std::string type = typeOf(geometry);
    const Json& coordinates = geometry["coordinates"];
    const Json& listed = properties["coordinateProperties"];
    const Json& times = firstOf(firstOf(listed, timeKeys).present() ? listed : properties, timeKeys);
    const auto add = [&](const Json& line, const Json& itsTimes) -> Series& {
        readLine(line, itsTimes, lines_.emplace_back(Series{std::string(name)}));
        return lines_.back();
    };
    for (const Json& part : geometry["geometries"].items)
        readGeometry(part, properties, name);
    if (type == "point") readPoint(coordinates, properties);
    if (type == "linestring") add(coordinates, times);
    if (type == "multipoint" && add(coordinates, times).times.empty()) {
        lines_.pop_back();
        job_.skip("Separate points, which have no order or time", coordinates.line);
    }
    const std::size_t first = lines_.size();
    for (std::size_t i = 0; i < coordinates.items.size(); ++i) {
        const Json& part = coordinates.items[i];
        if (type == "multilinestring") add(part, i < times.items.size() ? times.items[i] : absent);
        if (type == "polygon") add(part, absent).closed = true;
        for (std::size_t ring = 0; type == "multipolygon" && ring < part.items.size(); ++ring)
            add(part.items[ring], absent).closed = true;
    }
    if (type == "multilinestring") joinSegments(lines_, first);
}

std::optional<Vec3> GeoJson::positionOf(const Json& position) {
    const auto number = [&](std::size_t i) {
        return i < position.items.size() ? parseNumber(position.items[i].text) : std::nullopt;
    };
    if (!number(0) || !number(1)) {
        job_.skip("Points without a valid latitude and longitude", position.line);
        return std::nullopt;
    }
    job_.countPoints();
    return geographic(*number(1), *number(0), number(2).value_or(0), position.line);
}

std::optional<double> GeoJson::secondsOf(const Json& time) {
    const std::optional<double> number = parseNumber(time.text);
    if (!number) return parseInstant(time.text);
    return inSeconds(*number, job_.options.timeUnit.value_or(epochUnit(*number).value_or(TimeUnit::Seconds)));
}

void GeoJson::readLine(const Json& line, const Json& times, Series& series) {
    const bool listed = times.items.size() == line.items.size();
    if (!listed && !times.items.empty())
        job_.skip("Times that are not one number for each point", times.line);
    // A fourth coordinate may be any measure, and only a Unix time shows what it is.
    const auto fourth = [](const Json& position) -> const Json& {
        return position.items.size() > 3 ? position.items[3] : absent;
    };
    const bool inFourth = std::ranges::any_of(line.items, [&](const Json& position) {
        return fourth(position).present() &&
               (job_.options.timeUnit || fourth(position).is(Json::Kind::String) ||
                epochUnit(fourth(position).number));
    });
    if (!listed && !inFourth && !line.items.empty() && fourth(line.items[0]).present())
        job_.assume("A fourth coordinate that is not a Unix time is left out.", "If it is a time",
                    Setting::TimeUnit);
    std::vector<std::optional<double>> seconds;
    for (std::size_t i = 0; i < line.items.size(); ++i) {
        const std::optional<Vec3> position = positionOf(line.items[i]);
        if (!position) continue;
        series.positions.push_back(*position);
        seconds.push_back(secondsOf(listed ? times.items[i] : inFourth ? fourth(line.items[i]) : absent));
    }
    giveTimes(job_, series, seconds, line.line);
}

void GeoJson::readPoint(const Json& position, const Json& properties) {
    const std::optional<double> time = secondsOf(firstOf(properties, timeKeys));
    if (!time) return job_.skip("Separate points, which have no order or time", position.line);
    if (const std::optional<Vec3> place = positionOf(position)) {
        points_.positions.push_back(*place);
        points_.times.push_back(*time);
        owners_.push_back(firstOf(properties, "track track_id device device_id tag id name").text);
    }
}

std::vector<Series> GeoJson::finish() {
    std::erase_if(lines_, [](const Series& series) { return series.positions.empty(); });
    if (!owners_.empty()) {
        std::vector<Series> parts = splitByName(points_, owners_);
        if (namesAreOfPoints(points_, parts)) parts = {points_};
        std::ranges::move(parts, std::back_inserter(lines_));
    }
    return std::move(lines_);
}

} // namespace arcline::importer
