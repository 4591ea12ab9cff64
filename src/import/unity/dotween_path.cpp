#include "import/unity/dotween_path.hpp"

#include "import/members.hpp"
#include "import/placement.hpp"

namespace arcline::importer {
namespace {

// DOTween's open curve is a uniform one, except that it leaves its first point with no handle.
void setOpenHandles(doc::Path& path) {
    std::vector<doc::Point>& points = path.points;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3& before = points[i - 1].position;
        const Vec3 after = i + 1 < points.size() ? points[i + 1].position : 2.0 * points[i].position - before;
        points[i].out = (after - before) / 6.0;
        points[i].in = -points[i].out;
    }
    path.curve = doc::Curve::Cubic;
}

doc::Ease::Kind easeOfTween(Job& job, const Json& component) {
    using enum doc::Ease::Kind;
    constexpr std::array families{InSine, InQuad, InCubic,   InQuart, InQuint,
                                  InExpo, InCirc, InElastic, InBack,  InBounce};
    const double type = amountOf(component, "easeType", 1);
    if (type >= 2 && type < 2 + 3 * families.size()) {
        const auto index = static_cast<std::size_t>(type) - 2;
        return static_cast<doc::Ease::Kind>(static_cast<std::size_t>(families[index / 3]) + index % 3);
    }
    if (type != 1) job.skip("DOTween's unset, flash and custom eases, which become linear", component.line);
    return Linear;
}

Loop loopOfTween(Job& job, const Json& component) {
    const double loops = amountOf(component, "loops", 1);
    if (loops == 0 || loops == 1) return Loop::Once;
    if (loops > 1) job.skip("The number of DOTween's loops, which become endless", component.line);
    const double type = amountOf(component, "loopType");
    if (type == 2)
        job.skip("The steps of DOTween's incremental loops, which repeat in place", component.line);
    return type == 1 ? Loop::PingPong : Loop::Repeat;
}

} // namespace

void addDotweenPath(Job& job, const Json& component, const Vec3& start, std::string_view name,
                    std::string_view item) {
    const double type = amountOf(component, "pathType");
    if (type != 0 && type != 1)
        return job.skip("DOTween paths that are neither Linear nor Catmull-Rom", component.line);
    const std::vector<Json>& waypoints = itemsOf(component, "wps");
    job.countPoints(waypoints.size() + 1);
    doc::Path path{.curve = type == 0 ? doc::Curve::Linear : doc::Curve::Uniform,
                   .closed = isSet(component, "isClosedPath"),
                   .ease = {easeOfTween(job, component)},
                   .loop = loopOfTween(job, component),
                   .points = {{.position = start}}};
    const Vec3 shift = isSet(component, "relative") ? start - xyzOf(component["lastSrcPosition"]) : Vec3(0);
    for (const Json& waypoint : waypoints)
        path.points.push_back({.position = xyzOf(waypoint) + shift});
    if (type == 1 && !path.closed) setOpenHandles(path);
    place(path, Placement(1));

    if (const double amount = amountOf(component, "duration"); amount > 0)
        (isSet(component, "isSpeedBased") ? path.speed : path.duration) = amount;
    else
        job.skip("DOTween durations of 0, which become the default", component.line);
    if (isSet(component, "isLocal"))
        job.assume(
            "DOTween paths with Local Movement (isLocal) are placed as Unity's editor draws them. In the "
            "game they follow their parent.");
    if (amountOf(component, "orientType") > 1)
        job.skip("What DOTween paths look at: they face along their way", component.line);
    doc::Track& track = job.add(name, std::move(path), item);
    if (const double delay = amountOf(component, "delay"); delay > 0) track.start = doc::Time{delay};
}

} // namespace arcline::importer
