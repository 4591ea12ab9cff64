#include "editor/scenery/drape.hpp"

#include "curves/fit.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/paths/outline.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace arcline::editor {
namespace {

// The path is measured at stations along its old way, and its new points are chosen among those.
class Draper {
public:
    Draper(const doc::Path& path, const Ground& ground, const Drape& settings)
        : outline_(path), ground_(ground), settings_(settings),
          // One control point cannot follow the slope at both ends.
          curve_(path.curve == doc::Curve::Quadratic ? doc::Curve::Cubic : path.curve) {
        placeStations();
        findHeights();
        allowForLedges();
    }

    void apply(doc::Track& track) const {
        Chosen chosen;
        for (std::size_t i = 0; i < stations_.size(); ++i) {
            if (stations_[i].placed()) chosen.push_back(i);
        }
        const std::size_t most = chosen.size() + 2000;
        refine(chosen, most);
        for (std::size_t pass = 0; pass < 2 * apart; ++pass)
            thin(chosen, pass % apart);
        refine(chosen, most);
        // Markers find their places while the path is still where it was.
        const std::vector<double> places = placesOf(chosen);
        outline_.replace(track, outline_.through(places, curve_), places);
        lift(*track.as<doc::Path>(), chosen);
    }

private:
    struct Station {
        double place;
        Vec3 position;       // On the draped way, once the heights are found.
        double along = 0;    // As seen from above.
        double headroom = 0; // How much higher the path may be, beside a ledge.
        bool grounded = false;

        bool placed() const { return place == std::floor(place); }
    };
    /// Rising stations, from the first to the last. On a closed path those two are one point.
    using Chosen = std::vector<std::size_t>;
    /// Points that are this many apart shape no segment together.
    static constexpr std::size_t apart = 5;

    void placeStations() {
        constexpr double mostStations = 8000;
        const double spacing = std::max(std::min(settings_.tolerance, settings_.step / 2),
                                        outline_.distanceAt(outline_.end()) / mostStations);
        stations_.push_back({0, outline_.path().points.front().position});
        for (std::size_t segment = 0; segment < outline_.path().segmentCount(); ++segment) {
            const auto first = static_cast<double>(segment);
            const double length = outline_.distanceAt(first + 1) - outline_.distanceAt(first);
            const int steps = static_cast<int>(std::max(std::ceil(length / spacing), 3.0));
            for (int step = 1; step <= steps; ++step) {
                const double place = first + static_cast<double>(step) / steps;
                const Vec3 position =
                    step < steps ? outline_.position(place) : outline_.pointAt(place).position;
                const Station& last = stations_.back();
                stations_.push_back({place, position, last.along + groundLength(position - last.position)});
            }
        }
    }

    void findHeights() {
        std::vector<Footstep> way;
        for (const Station& station : stations_)
            way.push_back({ground_(station.position), station.position.y, station.placed()});
        const std::vector<std::optional<double>> heights =
            walkSurfaces(way, {settings_.step, settings_.height, outline_.path().closed});
        for (std::size_t i = 0; i < stations_.size(); ++i) {
            stations_[i].grounded = heights[i].has_value();
            if (heights[i]) stations_[i].position.y = roundTo(*heights[i] + settings_.height, 4);
        }
    }

    // No number of points follows a ledge, so the path slopes down beside it, and over a flight of stairs.
    void allowForLedges() {
        constexpr double steepest = 1.5;
        for (std::size_t edge = 1; edge < stations_.size(); ++edge) {
            const Station& a = stations_[edge - 1];
            const Station& b = stations_[edge];
            if (std::abs(b.position.y - a.position.y) <= steepest * (b.along - a.along)) continue;
            const double top = std::max(a.position.y, b.position.y);
            const auto allow = [&](Station& station) {
                station.headroom = std::max(station.headroom, top - station.position.y);
            };
            for (std::size_t i = edge; i-- > 0 && a.along - stations_[i].along <= settings_.step;)
                allow(stations_[i]);
            for (std::size_t i = edge; i < stations_.size() && stations_[i].along - b.along <= settings_.step;
                 ++i)
                allow(stations_[i]);
        }
    }

    std::vector<double> placesOf(const Chosen& chosen) const {
        std::vector<double> places;
        for (const std::size_t station : chosen)
            places.push_back(stations_[station].place);
        if (outline_.path().closed && places.size() > 1) places.pop_back();
        return places;
    }

    void lift(doc::Path& path, const Chosen& chosen) const {
        for (std::size_t i = 0; i < path.points.size(); ++i)
            path.points[i].position.y = stations_[chosen[i]].position.y;
        if (path.curve != doc::Curve::Cubic) return;
        for (std::size_t i = 0; i < path.segmentCount(); ++i) {
            // The cubic that meets the ground at each third of the segment.
            const auto [y0, y1, y2, y3] = thirdsBetween(chosen[i], chosen[i + 1]);
            path.points[i].out.y = (-11 * y0 + 18 * y1 - 9 * y2 + 2 * y3) / 6;
            path.points[path.after(i)].in.y = (2 * y0 - 9 * y1 + 18 * y2 - 11 * y3) / 6;
        }
        for (doc::Point& point : path.points)
            settleSlope(point);
    }

    std::array<double, 4> thirdsBetween(std::size_t from, std::size_t to) const {
        std::array<double, 4> heights{};
        for (std::size_t third = 0; third < heights.size(); ++third) {
            const std::size_t thirds = (to - from) * third;
            const std::size_t before = from + thirds / 3;
            heights[third] =
                std::lerp(stations_[before].position.y, stations_[std::min(before + 1, to)].position.y,
                          static_cast<double>(thirds % 3) / 3);
        }
        return heights;
    }

    // What is smooth from above stays so from the side, and a retracted handle stays retracted.
    static void settleSlope(doc::Point& point) {
        const double in = groundLength(point.in);
        const double out = groundLength(point.out);
        if (in + out > 0 && groundLength(point.out - point.in) > 0.999 * (in + out)) {
            const double slope = ((out > 0 ? point.out.y : 0) - (in > 0 ? point.in.y : 0)) / (in + out);
            point.in.y = -slope * in;
            point.out.y = slope * out;
        }
        point.in.y = in > 0 ? roundTo(point.in.y, 6) : 0;
        point.out.y = out > 0 ? roundTo(point.out.y, 6) : 0;
        if (point.handles == doc::HandleMode::Auto) point.handles = doc::HandleMode::Aligned;
    }

    std::vector<curves::Cubic> segmentsThrough(const Chosen& chosen) const {
        doc::Path path = outline_.through(placesOf(chosen), curve_);
        lift(path, chosen);
        return motion::segmentsOf(path);
    }

    // From a first guess, the station that is nearest as seen from above.
    std::size_t stationNear(const Vec3& at, std::size_t guess) const {
        const auto away = [&](std::size_t i) { return groundLength(stations_[i].position - at); };
        while (guess > 0 && away(guess - 1) < away(guess))
            --guess;
        while (guess + 1 < stations_.size() && away(guess + 1) < away(guess))
            ++guess;
        return guess;
    }

    // In tolerances, less a share for what lies between stations. A spline through more points also shifts
    // sideways, which matters less.
    double missAt(const Vec3& at, std::size_t index) const {
        const Station& station = stations_[index];
        double aside = infinity;
        for (const std::size_t other :
             {index - (index > 0 ? 1 : 0), std::min(index + 1, stations_.size() - 1)})
            aside = std::min(aside, curves::distanceToChord(onGround(at), onGround(station.position),
                                                            onGround(stations_[other].position)));
        double wanted = station.position.y;
        double nearest = settings_.step;
        for (const Crossing& crossing : station.grounded ? ground_(at) : std::vector<Crossing>()) {
            const double gap = std::abs(crossing.height + settings_.height - station.position.y);
            if (gap >= nearest) continue;
            nearest = gap;
            wanted = crossing.height + settings_.height;
        }
        const double off =
            std::max(wanted - at.y, at.y - std::max(wanted, station.position.y + station.headroom));
        return std::max(off / 0.9, aside / 3) / settings_.tolerance;
    }

    // The station between two chosen ones at which their segment strays most, if it strays.
    std::optional<std::size_t> worstOf(const curves::Cubic& segment, std::size_t from, std::size_t to) const {
        std::optional<std::size_t> worst;
        double most = 1;
        // Halfway between stations too, since a spline may pass several in one step.
        const std::size_t probes = to - from > 1 ? 2 * (to - from) : 0;
        for (std::size_t i = 1; i < probes; ++i) {
            const Vec3 at = segment.position(static_cast<double>(i) / static_cast<double>(probes));
            const std::size_t near = stationNear(at, from + i / 2);
            const double miss = missAt(at, near);
            if (miss <= most) continue;
            most = miss;
            worst = std::clamp(near, from + 1, to - 1);
        }
        return worst;
    }

    // A uniform spline swings wide in a segment beside a much longer one, and only splitting that one helps.
    std::optional<std::size_t> muchLongerBeside(const Chosen& chosen, std::size_t segment) const {
        if (curve_ != doc::Curve::Uniform) return std::nullopt;
        const std::size_t count = chosen.size() - 1;
        for (const std::size_t other : {(segment + count - 1) % count, (segment + 1) % count}) {
            if (chosen[other + 1] - chosen[other] > 2 * (chosen[segment + 1] - chosen[segment])) return other;
        }
        return std::nullopt;
    }

    void refine(Chosen& chosen, std::size_t most) const {
        for (std::size_t before = 0; std::exchange(before, chosen.size()) != chosen.size();) {
            const std::vector<curves::Cubic> segments = segmentsThrough(chosen);
            std::set<std::size_t> added;
            for (std::size_t i = 0; i + 1 < chosen.size() && chosen.size() + added.size() < most; ++i) {
                const std::optional<std::size_t> worst = worstOf(segments[i], chosen[i], chosen[i + 1]);
                if (!worst) continue;
                if (const std::optional<std::size_t> beside = muchLongerBeside(chosen, i)) {
                    added.insert((chosen[*beside] + chosen[*beside + 1]) / 2);
                    continue;
                }
                // A spline overshoots where its points are unevenly spaced.
                const std::size_t margin =
                    outline_.path().isCatmullRom() ? (chosen[i + 1] - chosen[i]) / 4 : 0;
                added.insert(std::clamp(*worst, chosen[i] + margin, chosen[i + 1] - margin));
            }
            chosen.insert(chosen.end(), added.begin(), added.end());
            std::ranges::sort(chosen);
        }
    }

    // Tries doing without every fifth point, from `first` on, and drops those that are not missed.
    void thin(Chosen& chosen, std::size_t first) const {
        Chosen trial;
        std::vector<std::pair<std::size_t, std::size_t>> left; // A station, and the segment over its place.
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            if (i % apart == first && !stations_[chosen[i]].placed())
                left.emplace_back(chosen[i], trial.size() - 1);
            else
                trial.push_back(chosen[i]);
        }
        if (left.empty()) return;
        const std::vector<curves::Cubic> segments = segmentsThrough(trial);
        const std::size_t count = trial.size() - 1;
        for (const auto& [station, segment] : left) {
            bool missed = false;
            for (const std::size_t i : {segment, (segment + count - 1) % count, (segment + 1) % count})
                missed = missed || worstOf(segments[i], trial[i], trial[i + 1]);
            if (!missed) std::erase(chosen, station);
        }
    }

    Outline outline_;
    const Ground& ground_;
    Drape settings_;
    doc::Curve curve_;
    std::vector<Station> stations_;
};

} // namespace

void drape(doc::Track& track, const Ground& ground, const Drape& settings) {
    Draper(*track.as<doc::Path>(), ground, settings).apply(track);
}

} // namespace arcline::editor
