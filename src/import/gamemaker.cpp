// A GameMaker path: straight or smooth, with a speed at each point.
#include "base/text.hpp"
#include "document/fields/field.hpp"
#include "import/job.hpp"
#include "import/members.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

// GameMaker ends every list and object with a comma. A space in its place keeps the lines' numbers.
std::string withoutTrailingCommas(std::string_view source) {
    std::string text(source);
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') quoted = !quoted;
        if (quoted && text[at] == '\\') ++at;
        if (quoted || text[at] != ',') continue;
        const std::size_t next = text.find_first_not_of(" \t\n", at + 1);
        if (next != std::string::npos && (text[next] == ']' || text[next] == '}')) text[at] = ' ';
    }
    return text;
}

struct PacedPath {
    doc::Path path;
    std::vector<double> percents; // One for each point.
};

PacedPath smoothed(const PacedPath& corners) {
    const std::vector<doc::Point>& points = corners.path.points;
    const bool closed = corners.path.closed;
    PacedPath smooth{{.curve = doc::Curve::Quadratic, .closed = closed}, {}};
    const auto addMidway = [&](std::size_t from, std::size_t to) {
        const Vec3 middle = (points[from].position + points[to].position) / 2.0;
        smooth.path.points.push_back({.position = {roundTo(middle.x, 9), roundTo(middle.y, 9), 0}});
        smooth.percents.push_back((corners.percents[from] + corners.percents[to]) / 2);
    };
    if (!closed) addMidway(0, 0);
    for (std::size_t edge = 0; edge < corners.path.segmentCount(); ++edge) {
        const std::size_t next = corners.path.after(edge);
        addMidway(edge, next);
        if (closed || next + 1 < points.size()) smooth.path.points.back().control = points[next].position;
    }
    if (!closed) addMidway(points.size() - 1, points.size() - 1);
    return smooth;
}

void shareDuration(PacedPath& paced) {
    doc::Path& path = paced.path;
    const curves::Spline spline(motion::segmentsOf(path),
                                path.points[path.closed ? 0 : path.segmentCount()].position);
    std::vector<double> costs{0};
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const double percent = std::max((paced.percents[i] + paced.percents[path.after(i)]) / 2, 1.0);
        costs.push_back(costs.back() + (spline.startOf(i + 1) - spline.startOf(i)) / percent);
    }
    if (!(costs.back() > 0)) return;
    double last = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const double arrive = roundTo(doc::defaultPathDuration * costs[i] / costs.back(), 9);
        // A point that takes no time to reach shares its neighbour's.
        if (i == path.segmentCount() || (arrive > last + 1e-6 && arrive < doc::defaultPathDuration - 1e-6))
            path.points[i].arrive = last = arrive;
    }
}

} // namespace

void readGameMaker(Job& job) {
    job.replaceText(withoutTrailingCommas(job.text));
    const Json root = job.takeJson();
    const std::string& type = root[root["resourceType"].present() ? "resourceType" : "modelName"].text;
    if (type != "GMPath")
        refuse(
            Message("this GameMaker resource is no path: its type is {0}. Import a file from the project's "
                    "\"paths\" folder",
                    excerpt(type)));
    PacedPath paced{{.curve = doc::Curve::Linear, .closed = isSet(root, "closed")}, {}};
    Json percents = Json::array();
    for (const Json& point : itemsOf(root, "points")) {
        job.countPoints();
        const Vec3 at = xyzOf(point);
        if (!doc::anyNumber.holds(at.x) || !doc::anyNumber.holds(at.y))
            refuse("a coordinate is too large to work with", point.line);
        paced.path.points.push_back({.position = {at.x, 0 - at.y, 0}});
        paced.percents.push_back(amountOf(point, "speed", 100));
        percents.push(Json::of(paced.percents.back()));
    }
    if (paced.percents.empty()) refuse("the GameMaker file holds no path: it has no points");
    const auto [slowest, fastest] = std::ranges::minmax(paced.percents);
    if (isSet(root, "kind") && paced.percents.size() > 2) paced = smoothed(paced);
    if (slowest != fastest) {
        shareDuration(paced);
        job.assume(
            "The game's code gives the speed, so the points' percentages share out the default duration.");
    } else if (fastest != 100) {
        job.skip(Message("The speed of {0}% throughout, since the game's code gives the speed", fastest));
    }
    job.add(root["name"].text, std::move(paced.path), "path");
    if (slowest != fastest) job.setData(Json::object().add("speeds", std::move(percents)));
    job.setPixels();
}

} // namespace arcline::importer
