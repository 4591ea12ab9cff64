#include "checks/hits/meetings.hpp"

#include "curves/swept.hpp"

#include <numeric>

namespace arcline::checks {
namespace {

constexpr double closeEnough = 1e-6;
constexpr double oneMeeting = 1e-7; // Seconds between two touches.

struct Boxed {
    const Body* body;
    Bounds box;
    bool near = false;
};

// The boxes of a crowd, ordered so that each range is split at its middle item, which holds its bounds.
class BoxTree {
public:
    explicit BoxTree(std::vector<Boxed>& items) : items_(items), bounds_(items.size()) {
        build(0, items.size());
    }

    template <class Visit>
    void forEachMeeting(const Bounds& box, const Visit& visit) const {
        search(0, items_.size(), box, visit);
    }

private:
    void build(std::size_t from, std::size_t to) {
        if (from == to) return;
        const std::size_t middle = std::midpoint(from, to - 1);
        Bounds& all = bounds_[middle];
        Bounds corners;
        for (std::size_t i = from; i < to; ++i) {
            all.add(items_[i].box);
            corners.add(items_[i].box.low);
        }
        const Vec3 size = corners.high - corners.low;
        const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        std::nth_element(items_.data() + from, items_.data() + middle, items_.data() + to,
                         [&](const Boxed& a, const Boxed& b) { return a.box.low[axis] < b.box.low[axis]; });
        build(from, middle);
        build(middle + 1, to);
    }

    template <class Visit>
    void search(std::size_t from, std::size_t to, const Bounds& box, const Visit& visit) const {
        if (from == to) return;
        const std::size_t middle = std::midpoint(from, to - 1);
        if (!bounds_[middle].meets(box)) return;
        if (items_[middle].box.meets(box)) visit(items_[middle]);
        search(from, middle, box, visit);
        search(middle + 1, to, box, visit);
    }

    std::vector<Boxed>& items_;
    std::vector<Bounds> bounds_;
};

std::vector<Boxed> boxesOf(const std::vector<const Body*>& crowd, double from, double to, double margin) {
    std::vector<Boxed> shown;
    for (const Body* body : crowd) {
        if (const Bounds box = body->bounds(from, to); !box.empty())
            shown.push_back({body, box.grown(margin)});
    }
    return shown;
}

} // namespace

void Meetings::find(std::span<const Body> bodies, std::span<const Body> others, double from, double to) {
    const auto crowdOf = [](std::span<const Body> all) {
        Crowd crowd(all.size());
        std::ranges::transform(all, crowd.begin(), [](const Body& body) { return &body; });
        return crowd;
    };
    findAmong(crowdOf(bodies), crowdOf(others), from, to, 0);
}

// Bodies that follow each other mostly show at about the same time, so one ball round the others rules out
// many.
void Meetings::findAmongFew(const Crowd& bodies, const Crowd& others, double from, double to) {
    double held = infinity; // The ball holds them from this time
    double until = 0;       // until this one.
    Bounds box;
    Vec3 centre(0);
    double radius = 0;
    for (const Body* body : bodies) {
        if (from >= horizon() || stopped(stop_)) return;
        const Strides strides = body->strides(from, to);
        if (strides.count == 0) continue;
        const double first = std::max(from, strides.begin()->from);
        const double last = std::min(to, (strides.end() - 1)->to);
        if (first < held || last > until) {
            held = first;
            until = std::min(to, last + (last - first) / 8);
            box = {};
            for (const Body* other : others)
                box.add(other->bounds(held, until));
            centre = (box.low + box.high) / 2.0;
            radius = glm::distance(box.low, box.high) / 2 + reach_;
        }
        const auto comesNear = [&](const Stride& own) {
            return curves::sweptTouch(own.first - centre, own.last - centre, radius + own.stray).has_value();
        };
        if (box.empty() || std::ranges::none_of(strides, comesNear)) continue;
        for (const Body* other : others)
            findBetween(*body, *other, first, last);
    }
}

// Halves the time, without those that are near nobody, until few boxes overlap.
void Meetings::findAmong(const Crowd& bodies, const Crowd& others, double from, double to, int depth) {
    const auto over = [&] { return from >= horizon() || stopped(stop_); };
    constexpr std::size_t fewPairs = 4; // For each body.
    if (others.size() <= fewPairs) return findAmongFew(bodies, others, from, to);
    if (over()) return;
    std::vector<Boxed> own = boxesOf(bodies, from, to, 0);
    std::vector<Boxed> theirs = boxesOf(others, from, to, reach_);
    const BoxTree tree(theirs);
    const std::size_t most = fewPairs * (own.size() + theirs.size());
    std::size_t pairs = 0;
    double travel = 0;
    for (Boxed& item : own) {
        if (pairs > most)
            item.near = true;
        else
            tree.forEachMeeting(item.box, [&](Boxed& other) {
                item.near = other.near = true;
                ++pairs;
            });
        travel += glm::distance(item.box.low, item.box.high) / static_cast<double>(own.size());
    }
    for (const Boxed& item : theirs)
        travel +=
            glm::distance(item.box.low + reach_, item.box.high - reach_) / static_cast<double>(theirs.size());

    constexpr int deepestHalving = 30;
    if (pairs <= most || travel <= reach_ || depth == deepestHalving) {
        for (const Boxed& item : own) {
            if (item.near && !over())
                tree.forEachMeeting(
                    item.box, [&](const Boxed& other) { findBetween(*item.body, *other.body, from, to); });
        }
        return;
    }
    Crowd near;
    Crowd othersShown;
    for (const Boxed& item : own) {
        if (item.near) near.push_back(item.body);
    }
    for (const Boxed& item : theirs)
        othersShown.push_back(item.body);
    own = {};
    const double middle = std::midpoint(from, to);
    findAmong(near, othersShown, from, middle, depth + 1);
    findAmong(near, othersShown, middle, to, depth + 1);
}

void Meetings::findBetween(const Body& body, const Body& other, double from, double to) {
    if (oneTrack_ && body.copy >= other.copy) return;
    to = std::min({to, body.placement.ends, other.placement.ends});
    Pair pair{body, other};
    const Strides theirs = other.strides(from, to);
    for (const Stride& own : body.strides(from, to)) {
        for (const Stride& stride : theirs)
            refine(pair, own, stride, from, to);
    }
    if (pair.open) keep(*pair.open);
}

// Splits whichever strays more, until the two are clearly apart, clearly in touch, or both straight.
void Meetings::refine(Pair& pair, const Stride& own, const Stride& theirs, double from, double to) {
    from = std::max({from, own.from, theirs.from});
    to = std::min({to, own.to, theirs.to});
    if (from > to || (from >= horizon() && !(pair.open && from <= pair.open->to + oneMeeting))) return;
    const Vec3 first = theirs.at(from) - own.at(from);
    const Vec3 last = theirs.at(to) - own.at(to);
    const double stray = own.stray + theirs.stray;
    if (!curves::sweptTouch(first, last, reach_ + stray) || stopped(stop_)) return;
    if (own.unbroken && theirs.unbroken) {
        if (stray <= closeEnough || std::max(glm::length(first), glm::length(last)) + stray <= reach_) {
            if (const auto shares = curves::sweptTouch(first, last, reach_))
                touch(pair, std::lerp(from, to, shares->from), std::lerp(from, to, shares->to));
            return;
        }
    }
    if (stray <= closeEnough ? !own.unbroken : own.stray >= theirs.stray) {
        const auto [early, late] = pair.body.split(own);
        refine(pair, early, theirs, from, to);
        refine(pair, late, theirs, from, to);
    } else {
        const auto [early, late] = pair.other.split(theirs);
        refine(pair, own, early, from, to);
        refine(pair, own, late, from, to);
    }
}

void Meetings::touch(Pair& pair, double from, double to) {
    if (pair.open && from <= pair.open->to + oneMeeting) {
        pair.open->to = std::max(pair.open->to, to);
        return;
    }
    if (pair.open) keep(*pair.open);
    pair.open = Meeting{from, to, pair.body.copy, pair.other.copy};
}

void Meetings::keep(const Meeting& meeting) {
    // One that spans a halving of the time is found in two parts.
    for (Meeting& earlier : found_) {
        if (earlier.copy != meeting.copy || earlier.otherCopy != meeting.otherCopy ||
            std::abs(earlier.to - meeting.from) > oneMeeting)
            continue;
        earlier.to = meeting.to;
        return;
    }
    found_.insert(std::ranges::upper_bound(found_, meeting.from, {}, &Meeting::from), meeting);
    if (found_.size() > room_) found_.pop_back();
}

} // namespace arcline::checks
