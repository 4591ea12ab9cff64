#include "editor/paths/shaping.hpp"

#include "base/text.hpp"
#include "curves/fit.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/paths/outline.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <queue>

namespace arcline::editor {
namespace {

using doc::Curve;
using doc::HandleMode;
using Places = std::vector<double>;

// Misses are measured at samples, so a little of a tolerance is held back for what lies between them.
constexpr double measuredShare = 0.95;

const doc::Path& pathOf(const doc::Track& track) {
    return std::get<doc::Path>(track.body);
}

bool isChosen(const Chosen& chosen, std::size_t point) {
    return chosen.empty() || std::ranges::binary_search(chosen, point);
}

void sortOut(Places& places) {
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
}

std::size_t indexOf(const Places& places, double place) {
    return static_cast<std::size_t>(std::ranges::lower_bound(places, place) - places.begin());
}

double finish(doc::Track& track, const Outline& outline, doc::Path made, const Places& places) {
    const double deviation = outline.deviationOf(made, places);
    outline.replace(track, std::move(made), places);
    return deviation;
}

Places placesThatStay(const Outline& outline, const Chosen& chosen) {
    const std::vector<bool> keyed = outline.keyedPoints();
    Places places;
    for (std::size_t i = 0; i < keyed.size(); ++i) {
        if (keyed[i] || !isChosen(chosen, i)) places.push_back(static_cast<double>(i));
    }
    return places;
}

std::size_t stretchCount(const Outline& outline, const Places& places) {
    return outline.path().closed ? places.size() : places.size() - 1;
}

// Builds the path again and again, letting `mend` add places for each segment that misses by too much.
template <class Mend>
doc::Path refine(const Outline& outline, Places& places, Curve curve, double tolerance, Mend mend) {
    std::map<std::pair<double, double>, std::pair<curves::Cubic, Outline::Miss>> measured;
    for (int round = 0;; ++round) {
        doc::Path made = outline.through(places, curve);
        const std::vector<curves::Cubic> segments = motion::segmentsOf(made);
        Places more = places;
        for (std::size_t i = 0; i < made.segmentCount(); ++i) {
            const std::pair stretch(places[i], outline.endOf(places, i));
            const auto [entry, isNew] = measured.try_emplace(stretch);
            auto& [segment, miss] = entry->second;
            if (isNew || segment != segments[i])
                miss = outline.missOf(segments[i], stretch.first, stretch.second);
            segment = segments[i];
            if (miss.distance > measuredShare * tolerance) mend(i, miss.place, round, more);
        }
        sortOut(more);
        if (more.size() == places.size()) return made;
        places = std::move(more);
    }
}

// The handles of the cubic that is nearest to a circular arc with these ends and directions.
curves::Bezier arcBetween(const Vec3& from, const Vec3& leaving, const Vec3& arriving, const Vec3& to) {
    const double quarter = std::acos(std::clamp(glm::dot(leaving, arriving), -1.0, 1.0)) / 4;
    const double reach = glm::distance(from, to) / (3 * std::cos(quarter) * std::cos(quarter));
    return {from, from + leaving * reach, to - arriving * reach, to};
}

void shapeSegment(doc::Point& from, doc::Point& to, const curves::Bezier& bezier) {
    from.out = tidied(bezier[1] - bezier[0]);
    to.in = tidied(bezier[2] - bezier[3]);
    settleHandleMode(from);
    settleHandleMode(to);
}

bool hasMarkerOrKeyAt(const doc::Track& track, std::size_t point) {
    return anyPlaced(track, [&](const auto& placed) { return placed.point == static_cast<double>(point); });
}

} // namespace

double subdivide(doc::Track& track, const Chosen& chosen) {
    const Outline outline(pathOf(track));
    Places places = outline.places();
    for (std::size_t i = 0; i < outline.path().segmentCount(); ++i) {
        if (isChosen(chosen, i) && isChosen(chosen, outline.path().after(i)))
            places.push_back(static_cast<double>(i) + 0.5);
    }
    sortOut(places);
    return finish(track, outline, outline.through(places, outline.path().curve), places);
}

double resample(doc::Track& track, int count, bool keepCorners) {
    const Outline outline(pathOf(track));
    Places fixed = placesThatStay(outline, {});
    for (std::size_t i = 0; keepCorners && i < outline.path().points.size(); ++i) {
        if (outline.turnAt(i) > toRadians(30)) fixed.push_back(static_cast<double>(i));
    }
    sortOut(fixed);
    const auto lengthOf = [&](std::size_t i) {
        return outline.distanceAt(outline.endOf(fixed, i)) - outline.distanceAt(fixed[i]);
    };
    // Each new point goes to the stretch whose points are farthest apart.
    std::vector<int> parts(stretchCount(outline, fixed), 1);
    std::priority_queue<std::pair<double, std::size_t>> widest;
    for (std::size_t i = 0; i < parts.size(); ++i)
        widest.emplace(lengthOf(i), i);
    for (auto made = static_cast<int>(fixed.size()); made < count && outline.spline().length() > 0; ++made) {
        const std::size_t i = widest.top().second;
        widest.pop();
        widest.emplace(lengthOf(i) / ++parts[i], i);
    }
    Places places = fixed;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (int part = 1; part < parts[i]; ++part)
            places.push_back(outline.placeAt(outline.distanceAt(fixed[i]) + lengthOf(i) * part / parts[i]));
    }
    sortOut(places);
    return finish(track, outline, outline.through(places, outline.path().curve), places);
}

// Douglas and Peucker's method, with the path's own kind of curve in place of straight lines.
double simplify(doc::Track& track, const Chosen& chosen, double tolerance) {
    const Outline outline(pathOf(track));
    const double end = outline.end();
    Places places = placesThatStay(outline, chosen);
    if (places.size() == 1 && end > 1) places.push_back(std::floor(end / 2));
    const auto mend = [&](std::size_t i, double worst, int round, Places& more) {
        const double from = places[i];
        const double to = outline.endOf(places, i);
        if (to - from > 1) {
            // Late rounds halve, since a long zigzag would else take a round for each of its points.
            more.push_back(std::clamp(std::round(round < 16 ? worst : (from + to) / 2), from + 1, to - 1));
            return;
        }
        // A Catmull-Rom segment is also shaped by the points beside it.
        for (const double beside : {from - 1, to + 1})
            more.push_back(outline.path().closed ? std::fmod(beside + end, end)
                                                 : std::clamp(beside, 0.0, end));
    };
    doc::Path made = refine(outline, places, outline.path().curve, tolerance, mend);
    return finish(track, outline, std::move(made), places);
}

double refit(doc::Track& track, const Chosen& chosen, double tolerance) {
    const Outline outline(pathOf(track));
    const Places fixed = placesThatStay(outline, chosen);
    Places places = fixed;
    std::map<double, curves::Bezier> fitted; // By the place at which each starts.
    for (std::size_t i = 0; i < stretchCount(outline, fixed); ++i) {
        double from = fixed[i];
        const double to = outline.endOf(fixed, i);
        // Enough steps for the polyline to be within a tenth of the tolerance: a chord misses by p'' h² / 8.
        double bend = 0;
        for (const curves::Cubic& segment : outline.spline().segments().subspan(
                 static_cast<std::size_t>(from), static_cast<std::size_t>(to - from)))
            bend = std::max(
                {bend, glm::length(segment.secondDerivative(0)), glm::length(segment.secondDerivative(1))});
        const auto steps =
            static_cast<int>(std::clamp(std::ceil(std::sqrt(bend / (0.8 * tolerance))), 1.0, 200.0));
        std::vector<Vec3> polyline;
        for (const Outline::Sample& sample : outline.samples(from, to, steps))
            polyline.push_back(sample.position);
        const auto segments = curves::fitCubics(polyline, 0.85 * tolerance);
        const bool asItIs =
            outline.path().curve != Curve::Linear && segments.size() >= static_cast<std::size_t>(to - from);
        for (double old = from + 1; asItIs && old < to; ++old)
            places.push_back(old);
        for (std::size_t made = 0; made < segments.size() && !asItIs; ++made) {
            fitted[from] = segments[made].bezier;
            from = fixed[i] + segments[made].end / steps;
            if (made + 1 < segments.size()) places.push_back(from);
        }
    }
    sortOut(places);
    doc::Path made = outline.through(places, Curve::Cubic);
    for (const auto& [from, bezier] : fitted) {
        const std::size_t i = indexOf(places, from);
        if (from != std::floor(from)) made.points[i].position = tidied(bezier[0]);
        shapeSegment(made.points[i], made.points[made.after(i)], bezier);
    }
    return finish(track, outline, std::move(made), places);
}

double smooth(doc::Track& track, const Chosen& chosen, double passes) {
    const Outline outline(pathOf(track));
    const std::vector<doc::Point>& old = outline.path().points;
    const std::size_t count = old.size();
    std::vector<std::size_t> moving;
    std::vector<Vec3> positions;
    for (std::size_t i = 0; i < count; ++i) {
        positions.push_back(old[i].position);
        if (isChosen(chosen, i) && count > 2 && (outline.path().closed || (i > 0 && i + 1 < count)) &&
            old[i].wait == 0 && !outline.path().tieOf(i) && !hasMarkerOrKeyAt(track, i))
            moving.push_back(i);
    }
    for (double left = passes; left > 0; --left) {
        const std::vector<Vec3> last = positions;
        for (const std::size_t i : moving) {
            // Its share of the way between its neighbours is kept, so that points do not slide along.
            const Vec3& before = last[(i + count - 1) % count];
            const Vec3& after = last[(i + 1) % count];
            const double behind = glm::distance(before, last[i]);
            const double both = behind + glm::distance(last[i], after);
            if (both > 0)
                positions[i] +=
                    (before + (after - before) * (behind / both) - last[i]) * (std::min(left, 1.0) / 2);
        }
    }
    doc::Path made = outline.path();
    for (const std::size_t i : moving) {
        made.points[i].position = tidied(positions[i]);
        if (made.curve == Curve::Cubic) made.points[i].handles = HandleMode::Auto;
    }
    for (std::size_t i = 0; i < made.segmentCount() && made.curve == Curve::Quadratic; ++i) {
        const Vec3 shift =
            positions[i] - old[i].position + (positions[made.after(i)] - old[made.after(i)].position);
        if (old[i].control && shift != Vec3(0))
            made.points[i].control = tidied(*old[i].control + shift / 2.0);
    }
    refreshAutoHandles(made);
    return finish(track, outline, std::move(made), outline.places());
}

std::vector<std::size_t> cornersOf(const doc::Path& path, const Chosen& chosen) {
    const Outline outline(path);
    const std::size_t count = path.points.size();
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < count && count > 1; ++i) {
        const double turn = outline.turnAt(i);
        if (isChosen(chosen, i) && turn > toRadians(1) && turn < toRadians(179) && path.points[i].wait == 0 &&
            !path.tieOf(i) && outline.spline().hasLength(i) &&
            outline.spline().hasLength((i + count - 1) % count))
            corners.push_back(i);
    }
    return corners;
}

double roundCorners(doc::Track& track, const Chosen& chosen, double radius) {
    const Outline outline(pathOf(track));
    const std::vector<std::size_t> corners = cornersOf(outline.path(), chosen);
    if (corners.empty()) return 0;
    const curves::Spline& spline = outline.spline();
    const std::size_t count = outline.path().points.size();
    const std::vector<bool> keyed = outline.keyedPoints();
    const auto wanted = [&](std::size_t point) {
        return std::ranges::binary_search(corners, point) ? radius * std::tan(outline.turnAt(point) / 2) : 0;
    };
    // Two corners share the segment between them by what each wants of it.
    const auto shareOf = [&](std::size_t segment) {
        return (spline.startOf(segment + 1) - spline.startOf(segment)) /
               (wanted(segment) + wanted((segment + 1) % count));
    };
    // Arcs that meet must name the very same place.
    const auto placeAt = [&](double distance) {
        const double place = roundTo(outline.placeAt(distance), 7);
        return outline.path().closed && place == outline.end() ? 0 : place;
    };
    struct Fillet {
        double from, to;
        std::optional<double> middle;
    };
    std::vector<Fillet> fillets;
    Places places = outline.places();
    for (const std::size_t corner : corners) {
        const std::size_t before = (corner + count - 1) % count;
        const double cut = wanted(corner) * std::min({1.0, shareOf(before), shareOf(corner)});
        Fillet fillet{placeAt(spline.startOf(before + 1) - cut), placeAt(spline.startOf(corner) + cut),
                      static_cast<double>(corner)};
        if (fillet.from == fillet.middle || fillet.to == fillet.middle) continue;
        // The corner's point moves to the middle of the arc, unless one segment will do and nothing needs it.
        if (!keyed[corner] && !hasMarkerOrKeyAt(track, corner) && outline.turnAt(corner) < toRadians(91)) {
            places[corner] = fillet.from;
            fillet.middle.reset();
        }
        places.insert(places.end(), {fillet.from, fillet.to});
        fillets.push_back(fillet);
    }
    sortOut(places);
    doc::Path made = outline.through(places, Curve::Cubic);
    for (const Fillet& fillet : fillets) {
        doc::Point& from = made.points[indexOf(places, fillet.from)];
        doc::Point& to = made.points[indexOf(places, fillet.to)];
        const Vec3 leaving = outline.direction(fillet.from, Side::After);
        const Vec3 arriving = outline.direction(fillet.to, Side::Before);
        const curves::Bezier arc = arcBetween(from.position, leaving, arriving, to.position);
        if (!fillet.middle) {
            shapeSegment(from, to, arc);
            continue;
        }
        doc::Point& middle = made.points[indexOf(places, *fillet.middle)];
        const curves::Bezier half = curves::split(arc, 0.5)[0];
        const Vec3 across = directionOr(half[3] - half[2], leaving);
        middle.position = tidied(half[3]);
        shapeSegment(from, middle, arcBetween(from.position, leaving, across, middle.position));
        shapeSegment(middle, to, arcBetween(middle.position, across, arriving, to.position));
    }
    return finish(track, outline, std::move(made), places);
}

double convert(doc::Track& track, Curve curve, std::optional<double> tolerance) {
    const Outline outline(pathOf(track));
    Places places = outline.places();
    const auto lengthOf = [&](std::size_t i) {
        return outline.distanceAt(outline.endOf(places, i)) - outline.distanceAt(places[i]);
    };
    const auto mend = [&](std::size_t i, double /*worst*/, int round, Places& more) {
        if (round >= 40 || more.size() >= static_cast<std::size_t>(mostMadePoints)) return;
        // A Catmull-Rom segment bulges beside a much longer one, so that is the one to halve.
        const std::size_t count = stretchCount(outline, places);
        std::size_t longest = i;
        for (const std::size_t beside : {i + count - 1, i + count + 1}) {
            const bool exists = outline.path().closed || (beside >= count && beside < 2 * count);
            if (exists && doc::Path{.curve = curve}.isCatmullRom() &&
                lengthOf(beside % count) > 2.5 * lengthOf(longest))
                longest = beside % count;
        }
        if (lengthOf(longest) > sameShape)
            more.push_back(outline.placeAt(outline.distanceAt(places[longest]) + lengthOf(longest) / 2));
    };
    doc::Path made =
        tolerance ? refine(outline, places, curve, *tolerance, mend) : outline.through(places, curve);
    return finish(track, outline, std::move(made), places);
}

void mirror(doc::Track& track, doc::Axis axis, double at, std::optional<doc::Plane> plane) {
    auto& path = std::get<doc::Path>(track.body);
    const int flipped = static_cast<int>(axis);
    // Subtracting from zero, unlike negating, leaves no "-0" in the file.
    const auto turn = [&](Vec3& offset) { offset[flipped] = 0 - offset[flipped]; };
    const auto reflect = [&](Vec3& position) { position[flipped] = roundTo(2 * at - position[flipped], 9); };
    for (doc::Point& point : path.points) {
        reflect(point.position);
        if (point.control) reflect(*point.control);
        turn(point.in);
        turn(point.out);
        point.roll = 0 - point.roll;
    }
    if (path.closing && path.closing->roll) path.closing->roll = 0 - *path.closing->roll;
    if (path.facing.mode == doc::Facing::Mode::LookAt && !path.facing.target.linked())
        reflect(path.facing.target.offset);
    // In the object's own frame its sides change places, so only a spin about the axis through them stays.
    const int sideways = path.facing.mode == doc::Facing::Mode::Fixed ? flipped
                         : plane == doc::Plane::XY                    ? 1
                                                                      : 0;
    for (int other = 0; other < 3; ++other) {
        if (other != sideways) path.spin[other] = 0 - path.spin[other];
    }
    if (track.copies) std::ranges::for_each(track.copies->offsets, turn);
}

} // namespace arcline::editor
