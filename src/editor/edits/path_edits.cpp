#include "editor/edits/path_edits.hpp"

#include "base/text.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/paths/outline.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::Curve;
using doc::HandleMode;

} // namespace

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

doc::Point pointAt(const Vec3& position) {
    return {.position = position, .id = doc::newId()};
}

void movePoint(doc::Path& path, std::size_t index, const Vec3& position) {
    if (position != path.points[index].position) path.setTie(index, {});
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
    setHandleModes(path, {index}, mode);
}

void setHandleModes(doc::Path& path, const std::vector<std::size_t>& indices, HandleMode mode) {
    for (const std::size_t index : indices) {
        doc::Point& point = path.points[index];
        point.handles = mode;
        const double in = glm::length(point.in);
        const double out = glm::length(point.out);
        if (mode != HandleMode::Mirrored && (mode != HandleMode::Aligned || handlesInLine(point))) continue;
        // Both handles give way, so that the result does not depend on the direction of travel.
        const Vec3 along = directionOr(directionOr(point.out, Vec3(0)) - directionOr(point.in, Vec3(0)),
                                       directionOr(point.out, Vec3(0)));
        const double mean = in > 0 && out > 0 ? (in + out) / 2 : in + out;
        point.in = tidied(-along * (mode == HandleMode::Mirrored ? mean : in));
        point.out = tidied(along * (mode == HandleMode::Mirrored ? mean : out));
    }
    if (mode == HandleMode::Auto) refreshAutoHandles(path);
}

void appendPoint(doc::Track& track, const Vec3& position) {
    auto& path = std::get<doc::Path>(track.body);
    path.points.push_back(pointAt(position));
    if (path.curve == Curve::Cubic) path.points.back().handles = HandleMode::Auto;
    refreshAutoHandles(path);
    makeRoom(path);
}

std::size_t insertPoint(doc::Track& track, double parameter) {
    const Outline outline(std::get<doc::Path>(track.body));
    const std::size_t index =
        std::min(static_cast<std::size_t>(parameter), outline.path().segmentCount() - 1);
    const auto first = static_cast<double>(index);
    std::vector<double> places = outline.places();
    places.insert(places.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                  std::clamp(parameter, first + 1e-3, first + 1 - 1e-3));
    outline.replace(track, outline.through(places, outline.path().curve), places);
    return index + 1;
}

void removePoints(doc::Track& track, const std::vector<std::size_t>& indices) {
    for (const std::size_t index : indices)
        setWait(track, index, 0);
    const Outline outline(std::get<doc::Path>(track.body));
    std::vector<double> places = outline.places();
    std::erase_if(places, [&](double place) {
        return std::ranges::binary_search(indices, static_cast<std::size_t>(place));
    });
    doc::Path made = outline.through(places, outline.path().curve);
    if (!made.closed) made.points.back().control.reset();
    made.points.front().arrive.reset();
    refreshAutoHandles(made);
    makeRoom(made);
    outline.replace(track, std::move(made), places);
}

void setWait(doc::Path& path, std::size_t index, double seconds) {
    const bool atLapEnd = index == path.points.size();
    if (atLapEnd && !path.closing) path.closing.emplace();
    const double more =
        seconds - std::exchange(atLapEnd ? path.closing->wait : path.points[index].wait, seconds);
    if (more == 0) return;
    const auto delay = [&](std::optional<double>& time) {
        if (time) time = roundTo(*time + more, 9);
    };
    for (std::size_t i = index + 1; i < path.points.size(); ++i)
        delay(path.points[i].arrive);
    if (path.closing && !atLapEnd) delay(path.closing->arrive);
    const bool endIsTimed =
        path.segmentCount() > 0 && (path.closed ? path.lapEnd() : path.points.back()).arrive;
    if (!path.speed && !path.duration && !endIsTimed) path.duration = doc::defaultPathDuration;
    delay(path.duration);
    if (path.duration && *path.duration <= 0) path.duration.reset(); // It did nothing but wait.
}

void setWait(doc::Track& track, std::size_t index, double seconds) {
    auto& path = std::get<doc::Path>(track.body);
    fitKeysToWait(track, index, path.points[index].wait, seconds);
    setWait(path, index, seconds);
}

void repeatFirstPoint(doc::Path& path) {
    path.points.push_back(path.lapEnd());
    path.points.back().id = doc::newId();
    path.closing.reset();
    if (const doc::Place* tie = path.tieOf(0)) path.setTie(path.points.size() - 1, *tie);
}

void setClosed(doc::Track& track, bool closed) {
    auto& path = std::get<doc::Path>(track.body);
    if (path.closed == closed) return;
    if (path.closing) {
        // It was a point of its own, and is one again.
        repeatFirstPoint(path);
    }
    path.closed = closed;
    if (path.loop != Loop::PingPong) path.loop = closed ? Loop::Repeat : Loop::Once;
    refreshAutoHandles(path);
    makeRoom(path);
    forEachPlaced(track, [&](auto& placed) {
        if (placed.point) placed.point = std::min(*placed.point, static_cast<double>(path.segmentCount()));
    });
}

void makeRoom(doc::Path& path) {
    if (path.speed) return;
    if (path.closing) {
        doc::Path open{.duration = path.duration, .points = path.points};
        open.points.push_back(path.lapEnd());
        makeRoom(open);
        path.duration = open.duration;
        return;
    }
    std::size_t timed = path.points.size() - 1;
    double waits = path.points[timed].wait;
    while (timed > 0 && !path.points[timed].arrive)
        waits += path.points[--timed].wait;
    const double arrives = path.points[timed].arrive.value_or(0);
    const double duration = path.duration.value_or(doc::defaultPathDuration);
    const auto untimed = static_cast<double>(path.segmentCount() - timed);
    if (untimed == 0) {
        if ((path.duration || timed == 0) && duration < arrives + waits - 1e-12)
            path.duration = arrives + waits;
    } else if (duration <= arrives + waits + 1e-9) {
        const double more = arrives > 0 ? untimed * arrives / static_cast<double>(timed) : duration;
        path.duration = roundTo(arrives + waits + std::max(more, 0.01), 3);
    }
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
