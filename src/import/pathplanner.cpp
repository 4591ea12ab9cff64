// A path of PathPlanner, the planner for robots, with its limits and its events.
#include "base/text.hpp"
#include "import/job.hpp"
#include "import/members.hpp"
#include "import/placement.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

doc::Point pointOfWaypoint(const Json& waypoint) {
    const Json& anchor = waypoint[waypoint["anchor"].present() ? "anchor" : "anchorPoint"];
    if (!anchor.is(Json::Kind::Object))
        refuse(R"(this waypoint has no "anchor", as those of a PathPlanner path do)", waypoint.line);
    const Vec3 at(Vec2(xyzOf(anchor)), 0);
    const auto handle = [&](std::string_view key) { return Vec3(Vec2(xyzOf(waypoint[key], at) - at), 0); };
    return {.position = at, .in = handle("prevControl"), .out = handle("nextControl")};
}

// Before 2024 they stood at the top, and could be left to the robot's code.
void setLimits(Job& job, const Json& root, doc::Path& path) {
    const Json& limits = root["globalConstraints"].present() ? root["globalConstraints"] : root;
    const double speed = amountOf(limits, "maxVelocity");
    const double acceleration = amountOf(limits, "maxAcceleration");
    if (!(speed > 0)) return job.assume("The file has no top speed, so the path takes the default duration.");
    path.speed = speed;
    if (acceleration > 0) path.drive = doc::Drive{.acceleration = acceleration};
    job.assume("The file holds limits and no times, so the path is driven as fast as they allow.");
}

std::vector<doc::Marker> markersOfEvents(const Json& root, double segments) {
    std::vector<doc::Marker> markers;
    UniqueNames names;
    names.take("start");
    names.take("end");
    const auto add = [&](std::string_view name, double point) {
        const std::string wish = printable(trimmed(name), 100);
        markers.push_back(
            {.name = names.take(wish.empty() ? "marker" : wish), .point = std::clamp(point, 0.0, segments)});
    };
    for (const Json& event : itemsOf(root, "eventMarkers"))
        add(event["name"].text, amountOf(event, "waypointRelativePos"));
    for (const Json& event : itemsOf(root, "markers")) { // Before 2024.
        for (const Json& name : itemsOf(event, "names"))
            add(name.text, amountOf(event, "position"));
        if (event["name"].present()) add(event["name"].text, amountOf(event, "position"));
    }
    return markers;
}

void reportUnread(Job& job, const Json& root) {
    job.skip("The robot's headings, since the object faces along its path");
    for (const Json& zone : itemsOf(root, "constraintZones"))
        job.skip("Zones with limits of their own", zone.line);
    for (const std::string_view end : {"idealStartingState", "goalEndState"}) {
        if (isSet(root[end], "velocity"))
            job.skip("Speeds at the ends: the drive starts and stops at rest", root[end].line);
    }
    for (const Json& waypoint : itemsOf(root, "waypoints")) {
        if (isSet(waypoint, "isStopPoint") || isSet(waypoint, "isReversal") || isSet(waypoint, "velOverride"))
            job.skip("Stops and speeds at waypoints", waypoint.line);
    }
    for (const Json& event : itemsOf(root, "eventMarkers")) {
        if (event["endWaypointRelativePos"].is(Json::Kind::Number))
            job.skip("The ends of events that last a while", event.line);
    }
}

} // namespace

void readPathPlanner(Job& job) {
    const Json root = job.takeJson();
    doc::Path path{.curve = doc::Curve::Cubic};
    for (const Json& waypoint : itemsOf(root, "waypoints")) {
        job.countPoints();
        path.points.push_back(pointOfWaypoint(waypoint));
    }
    if (path.points.empty() && root["nodes"].present() && root["branches"].present())
        refuse(
            "this PathPlanner file is a graph of nodes, as from version 2027, and holds no curve. Import a "
            "path from an earlier version");
    if (path.points.empty()) refuse("the PathPlanner file holds no path: it has no waypoints");
    place(path, Placement(1));
    setLimits(job, root, path);
    const auto segments = static_cast<double>(path.segmentCount());
    job.add({}, std::move(path), "path").markers = markersOfEvents(root, segments);
    reportUnread(job, root);
    job.flat = true;
}

} // namespace arcline::importer
