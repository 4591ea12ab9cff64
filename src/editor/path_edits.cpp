#include "editor/path_edits.hpp"

#include "document/text.hpp"
#include "editor/rounding.hpp"
#include "motion/path.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::Curve;
using doc::HandleMode;

// Computed positions are kept to a micrometre, so that they do not fill the file with digits.
Vec3 tidied(const Vec3& v) {
    return rounded(v, 6);
}

void refreshAutoHandles(doc::Path& path) {
    const std::size_t count = path.points.size();
    for (std::size_t i = 0; i < count && path.curve == Curve::Cubic; ++i) {
        doc::Point& point = path.points[i];
        if (point.handles != HandleMode::Auto) continue;
        const Vec3 before =
            i > 0 || path.closed ? point.position - path.points[(i + count - 1) % count].position : Vec3(0);
        const Vec3 after =
            i + 1 < count || path.closed ? path.points[path.after(i)].position - point.position : Vec3(0);
        const Vec3 along = directionOr(directionOr(before, Vec3(0)) + directionOr(after, Vec3(0)), Vec3(0));
        point.in = tidied(-along * glm::length(before) / 3.0);
        point.out = tidied(along * glm::length(after) / 3.0);
    }
}

template <class Remap>
void remapMarkers(doc::Track& track, Remap remap) {
    const auto last = static_cast<double>(std::get<doc::Path>(track.body).segmentCount());
    for (doc::Marker& marker : track.markers) {
        if (marker.point) marker.point = std::clamp(roundTo(remap(*marker.point), 9), 0.0, last);
    }
}

void splitBezier(doc::Path& path, const curves::Cubic& segment, double u, doc::Point& from,
                 doc::Point& middle, doc::Point& to) {
    if (path.curve == Curve::Quadratic && from.control) {
        middle.control = tidied(glm::mix(*from.control, to.position, u));
        from.control = tidied(glm::mix(from.position, *from.control, u));
    } else if (path.curve == Curve::Cubic) {
        const auto [first, second] = curves::split(segment.bezier(), u);
        from.out = tidied(first[1] - first[0]);
        middle.in = tidied(first[2] - first[3]);
        middle.out = tidied(second[1] - second[0]);
        to.in = tidied(second[2] - second[3]);
        middle.handles = HandleMode::Aligned;
        for (doc::Point* end : {&from, &to}) {
            if (end->handles != HandleMode::Free) end->handles = HandleMode::Aligned;
        }
    }
}

} // namespace

doc::Point pointAt(const Vec3& position) {
    return {.position = position, .id = doc::newId()};
}

void movePoint(doc::Path& path, std::size_t index, const Vec3& position) {
    path.points[index].position = position;
    refreshAutoHandles(path);
}

void setTangent(doc::Path& path, std::size_t index, bool out, const Vec3& offset) {
    doc::Point& point = path.points[index];
    if (point.handles == HandleMode::Auto) point.handles = HandleMode::Aligned;
    (out ? point.out : point.in) = tidied(offset);
    Vec3& other = out ? point.in : point.out;
    if (point.handles == HandleMode::Mirrored) other = tidied(-offset);
    if (point.handles == HandleMode::Aligned && offset != Vec3(0))
        other = tidied(-glm::normalize(offset) * glm::length(other));
}

void setHandleMode(doc::Path& path, std::size_t index, HandleMode mode) {
    doc::Point& point = path.points[index];
    point.handles = mode;
    const bool out = point.out != Vec3(0);
    if (mode == HandleMode::Auto)
        refreshAutoHandles(path);
    else
        setTangent(path, index, out, out ? point.out : point.in);
}

void appendPoint(doc::Track& track, const Vec3& position) {
    auto& path = std::get<doc::Path>(track.body);
    // The old last arrival would leave the new leg no time, so the pass grows by an average segment's.
    const std::optional<double> arrive = path.points.back().arrive;
    const double busyUntil = arrive.value_or(0) + path.points.back().wait;
    if (arrive && *arrive > 0 && !path.speed && path.duration.value_or(0) <= busyUntil)
        path.duration = roundTo(busyUntil + *arrive / static_cast<double>(path.points.size() - 1), 3);
    path.points.push_back(pointAt(position));
    if (path.curve == Curve::Cubic) path.points.back().handles = HandleMode::Auto;
    refreshAutoHandles(path);
}

std::size_t insertPoint(doc::Track& track, double parameter) {
    auto& path = std::get<doc::Path>(track.body);
    const std::size_t index = std::min(static_cast<std::size_t>(parameter), path.segmentCount() - 1);
    const auto first = static_cast<double>(index);
    const double u = std::clamp(parameter - first, 1e-3, 1 - 1e-3);
    const curves::Cubic segment = motion::segmentsOf(path)[index];
    doc::Point& from = path.points[index];
    doc::Point& to = path.points[path.after(index)];
    doc::Point middle = pointAt(tidied(segment.position(u)));
    middle.roll = roundTo(std::lerp(from.roll, to.roll, u), 3);
    middle.spread = roundTo(std::lerp(from.spread, to.spread, u), 3);
    middle.scale = {tidied(glm::mix(from.scale.value, to.scale.value, u)),
                    from.scale.uniform && to.scale.uniform};
    splitBezier(path, segment, u, from, middle, to);
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(index) + 1, middle);
    remapMarkers(track, [&](double at) {
        const double within = at - first;
        if (within <= 0) return at;
        return within >= 1 ? at + 1 : first + (within < u ? within / u : 1 + (within - u) / (1 - u));
    });
    return index + 1;
}

void removePoint(doc::Track& track, std::size_t index) {
    auto& path = std::get<doc::Path>(track.body);
    const std::size_t count = path.points.size();
    const std::size_t previous = (index + count - 1) % count;
    const bool merges = path.closed || (index > 0 && index + 1 < count);
    const double before = glm::distance(path.points[previous].position, path.points[index].position);
    const double both =
        before + glm::distance(path.points[index].position, path.points[path.after(index)].position);
    const double share = both > 0 ? before / both : 0.5;
    if (!merges && index > 0) path.points[previous].control.reset();
    path.points.erase(path.points.begin() + static_cast<std::ptrdiff_t>(index));
    path.points.front().arrive.reset();
    refreshAutoHandles(path);

    const auto gone = static_cast<double>(index);
    const auto leading = static_cast<double>(previous);
    const double merged = index == 0 ? leading - 1 : leading; // The segment that replaces the two.
    remapMarkers(track, [&](double at) {
        if (merges && at > leading && at < leading + 1) return merged + (at - leading) * share;
        if (merges && at >= gone && at < gone + 1) return merged + std::lerp(share, 1.0, at - gone);
        return at > gone ? at - 1 : at;
    });
}

void setClosed(doc::Track& track, bool closed) {
    auto& path = std::get<doc::Path>(track.body);
    path.closed = closed;
    refreshAutoHandles(path);
    remapMarkers(track, [](double at) { return at; });
}

void setCurve(doc::Path& path, Curve curve) {
    if (curve == path.curve) return;
    const std::vector<curves::Cubic> segments = motion::segmentsOf(path);
    const HandleMode mode =
        curve == Curve::Cubic && path.isCatmullRom() ? HandleMode::Aligned : HandleMode::Free;
    path.curve = curve;
    for (doc::Point& point : path.points) {
        point.control.reset();
        point.in = point.out = Vec3(0);
        point.handles = mode;
    }
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        const curves::Bezier bezier = segments[i].bezier();
        if (curve == Curve::Quadratic)
            path.points[i].control = tidied((3.0 * (bezier[1] + bezier[2]) - bezier[0] - bezier[3]) / 4.0);
        if (curve != Curve::Cubic) continue;
        path.points[i].out = tidied(bezier[1] - bezier[0]);
        path.points[path.after(i)].in = tidied(bezier[2] - bezier[3]);
    }
}

} // namespace arcline::editor
