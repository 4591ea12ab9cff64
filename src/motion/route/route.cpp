#include "motion/route/stretch.hpp"

#include <arcline/route.hpp>

#include <algorithm>
#include <bit>

namespace arcline {

using motion::Stretch;

struct Route::State {
    struct Box {
        Vec3 low{infinity};
        Vec3 high{-infinity};

        double gapTo(const Vec3& point) const {
            return glm::length(glm::max(glm::max(low - point, point - high), 0.0));
        }
    };

    struct Search {
        Vec3 point;
        Place found;
        double foundGap = infinity;
        double leastGap = infinity;
    };

    // Two passes over one line are this much apart at most.
    static constexpr double alike = 2 * motion::routeTolerance;

    std::vector<Stretch> stretches;
    std::vector<double> distances{0}; // Of each stretch's start, and of the end.
    std::vector<Box> boxes;           // Box i holds 2i and 2i + 1, and the second half one stretch each.
    Vec3 start{0};
    bool closed = false;
    bool wraps = false;

    void makeBoxes() {
        const std::size_t leaves = std::bit_ceil(stretches.size());
        boxes.resize(2 * leaves);
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            const Stretch& own = stretches[i];
            const Vec3 swell = glm::max(glm::abs(own.bulge), glm::abs(own.bulge + own.skew)) / 4.0;
            boxes[leaves + i] = {glm::min(own.from, own.at(1)) - swell,
                                 glm::max(own.from, own.at(1)) + swell};
        }
        for (std::size_t i = leaves - 1; i > 0; --i)
            boxes[i] = {glm::min(boxes[2 * i].low, boxes[2 * i + 1].low),
                        glm::max(boxes[2 * i].high, boxes[2 * i + 1].high)};
    }

    std::pair<const Stretch&, double> locate(double distance) const {
        const double length = distances.back();
        if (wraps && std::isfinite(distance)) distance -= length * std::floor(distance / length);
        distance = distance > 0 ? std::min(distance, length) : 0;
        const auto index = static_cast<std::size_t>(
            std::upper_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin() - 1);
        const Stretch& stretch = stretches[index];
        const double into = distance - distances[index];
        const double u = std::min(into / stretch.lengthTo(1), 1.0);
        return {stretch, u + (into - stretch.lengthTo(u)) / glm::length(stretch.slope(u))};
    }

    void offer(Search& search, std::size_t index, double u) const {
        const Vec3 position = stretches[index].at(u);
        const double gap = glm::distance(position, search.point);
        if (gap > search.leastGap + alike) return;
        search.leastGap = std::min(search.leastGap, gap);
        double distance = distances[index] + stretches[index].lengthTo(u);
        if (closed && distance > distances.back() - alike) distance = 0;
        if (search.foundGap <= search.leastGap + alike && search.found.distance <= distance) return;
        search.found = {distance, position};
        search.foundGap = gap;
    }

    // Only where the gap stops shrinking, or a place just short of the nearest would count as equally near.
    void searchStretch(Search& search, std::size_t index) const {
        const auto growth = [&](const Stretch& of, double u) {
            return glm::dot(of.at(u) - search.point, of.slope(u));
        };
        const Stretch& stretch = stretches[index];
        const double atStart = growth(stretch, 0);
        const double atEnd = growth(stretch, 1);
        const Stretch& before = stretches[(index == 0 ? stretches.size() : index) - 1];
        if (atStart >= 0 && ((index == 0 && !closed) || growth(before, 1) <= 0)) offer(search, index, 0);
        if (atEnd <= 0 && index + 1 == stretches.size() && !closed) offer(search, index, 1);
        if (!(atStart < 0 && atEnd > 0)) return;
        // Newton's method, kept within a bracket.
        double low = 0;
        double high = 1;
        double u = atStart / (atStart - atEnd);
        for (int round = 0; round < 40; ++round) {
            const Vec3 away = stretch.at(u) - search.point;
            const Vec3 slope = stretch.slope(u);
            const double value = glm::dot(away, slope);
            const double step = value / (glm::dot(slope, slope) + glm::dot(away, stretch.bend(u)));
            if (std::abs(step) < 1e-10) break;
            (value < 0 ? low : high) = u;
            u = u - step > low && u - step < high ? u - step : (low + high) / 2;
        }
        offer(search, index, u);
    }

    void searchBox(Search& search, std::size_t box) const {
        if (box >= boxes.size() / 2) return searchStretch(search, box - boxes.size() / 2);
        const std::array gaps{boxes[2 * box].gapTo(search.point), boxes[2 * box + 1].gapTo(search.point)};
        const std::size_t nearer = gaps[1] < gaps[0] ? 1 : 0;
        for (const std::size_t side : {nearer, 1 - nearer}) {
            if (gaps[side] < infinity && gaps[side] <= search.leastGap + alike)
                searchBox(search, 2 * box + side);
        }
    }
};

Route::Route(const Track& track) {
    const auto state = std::make_shared<State>();
    state_ = state;
    state->start = track.position(track.start());
    state->stretches = motion::stretchesOf(*track.trajectory_);
    if (state->stretches.empty()) return;
    for (const Stretch& stretch : state->stretches)
        state->distances.push_back(state->distances.back() + stretch.lengthTo(1));
    state->closed =
        glm::distance(state->start, state->stretches.back().at(1)) <= std::min(1e-3, 1e-3 * length());
    state->wraps = state->closed && track.loop() == Loop::Repeat;
    state->makeBoxes();
}

double Route::length() const noexcept {
    return state_->distances.back();
}

Vec3 Route::position(double distance) const noexcept {
    if (state_->stretches.empty()) return state_->start;
    const auto [stretch, u] = state_->locate(distance);
    return stretch.at(u);
}

Route::Place Route::nearest(const Vec3& point) const noexcept {
    State::Search search{point, {0, state_->start}};
    if (!state_->stretches.empty() && isFinite(point)) state_->searchBox(search, 1);
    return search.found;
}

} // namespace arcline
