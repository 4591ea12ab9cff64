#include "document/model/closing.hpp"

#include "document/formulas/formula.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace arcline::doc {
namespace {

// When the last point would be left if moving took no time after the last arrival.
double earliestDeparture(const Path& path) {
    double time = 0;
    for (const Point& point : path.points)
        time = point.arrive.value_or(time) + point.wait;
    return time;
}

// The closing point's times never make a file invalid: the pass gives way to them.
void fitDuration(Path& path, const ClosingPoint& closing) {
    if (path.speed) return;
    const double duration = path.duration.value_or(defaultPathDuration);
    if (closing.arrive && path.duration)
        path.duration = std::max(duration, *closing.arrive + closing.wait);
    else if (!closing.arrive && closing.wait > 0 && duration <= earliestDeparture(path) + closing.wait + 1e-9)
        path.duration = duration + closing.wait;
}

} // namespace

bool endsMeet(const Path& path) {
    if (path.points.size() < 2) return false;
    const auto placeOf = [&](std::size_t point) {
        return path.tieOf(point) ? *path.tieOf(point) : Place{path.points[point].position};
    };
    const Place first = placeOf(0);
    const Place last = placeOf(path.points.size() - 1);
    return first.track == last.track && glm::distance(first.offset, last.offset) <= 1e-5;
}

bool endsFollowAlike(const Path& path) {
    const auto formulaOf = [](const Point& point, std::size_t axis) {
        const Extra* formula = findFormula(point.extras, addressOf("position", axis));
        std::string text = formula ? formula->member.text : "";
        std::erase(text, ' ');
        return text;
    };
    return std::ranges::all_of(std::array<std::size_t, 3>{0, 1, 2}, [&](std::size_t axis) {
        return formulaOf(path.points.front(), axis) == formulaOf(path.points.back(), axis);
    });
}

bool mergeExtras(Extras& to, const Extras& from) {
    bool agree = true;
    for (const Extra& extra : from) {
        const auto same = std::ranges::find_if(to, [&](const Extra& own) {
            return own.within == extra.within && own.member.key == extra.member.key;
        });
        if (same == to.end())
            to.push_back(extra);
        else
            agree = agree && *same == extra;
    }
    return agree;
}

bool closeOnLastPoint(Path& path, const Json& written) {
    if (const Place* tie = path.tieOf(path.points.size() - 1)) {
        Place both = *path.tieOf(0);
        mergeExtras(both.extras, tie->extras);
        path.setTie(0, std::move(both));
        path.setTie(path.points.size() - 1, {});
    }
    Point last = std::move(path.points.back());
    for (std::size_t axis = 0; axis < 3; ++axis)
        setFormula(last.extras, addressOf("position", axis), {}, 0);
    const auto isDriven = [&](std::string_view key) { return hasFormulaFor(last.extras, key); };
    path.points.pop_back();
    path.closed = true;
    Point& first = path.points.front();

    ClosingPoint closing{.wait = last.wait};
    if (written["roll"].present() && (last.roll != first.roll || isDriven("roll"))) closing.roll = last.roll;
    if (written["scale"].present() && (last.scale != first.scale || isDriven("scale")))
        closing.scale = last.scale;
    if (written["spread"].present() && (last.spread != first.spread || isDriven("spread")))
        closing.spread = last.spread;
    if (last.speed != first.speed || isDriven("speed")) closing.speed = last.speed;
    const bool inTime = !last.arrive || *last.arrive > earliestDeparture(path) + 1e-9;
    if (!inTime) closing.extras.push_back({{}, written["arrive"]});
    // No segment leaves this point, and the first point's handle shapes the one that arrives.
    for (const std::string_view idle : {"control", "in", "out", "handles", "ease"}) {
        if (written[idle].present()) closing.extras.push_back({{}, written[idle]});
    }

    Extras merged = first.extras;
    if (closing == ClosingPoint{} && !path.closing && !holdsFormulas(last.extras) &&
        !(last.arrive && (path.duration || path.speed)) && mergeExtras(merged, last.extras)) {
        first.extras = std::move(merged);
        if (last.arrive) path.duration = last.arrive;
        return true;
    }
    if (inTime) closing.arrive = last.arrive;
    mergeExtras(closing.extras, last.extras);
    fitDuration(path, closing);
    path.closing = std::move(closing);
    return inTime;
}

} // namespace arcline::doc
