// Every crossing has a key (time, lap, rank) that does not depend on the query, so a run of queries that
// share their ends reports each once, however the time is cut up.
#include <arcline/markers.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace arcline {
namespace {

using Key = std::tuple<double, std::int64_t, std::int64_t>;
constexpr std::int64_t mostLaps = std::int64_t{1} << 50; // Beyond this a double cannot tell laps apart.

// One lap's markers in the order of play, in which their keys rise.
struct Lap {
    const Crossings::Pass& pass;
    std::int64_t number;
    bool backward = pass.loop == Loop::PingPong && number % 2 == 1;

    const Marker& marker(std::size_t index) const {
        return pass.markers[backward ? pass.markers.size() - 1 - index : index];
    }
    double within(const Marker& marker) const {
        return backward ? pass.duration - marker.time : marker.time - pass.loopFrom;
    }

    // Markers outside the loop come only once. -1 or 1 for those that lie before or after this lap.
    int sideOf(const Marker& marker) const {
        if (number == 0) return 0;
        const bool early = marker.time < pass.loopFrom;
        if (early || marker.time > pass.duration) return early == backward ? 1 : -1;
        return pass.loop == Loop::PingPong && within(marker) == 0 ? -1 : 0; // The turn is the last lap's.
    }

    Key keyOf(const Marker& marker) const {
        const std::int64_t rank = &marker - pass.markers.data();
        if (number == 0) return {pass.start + marker.time, 0, rank};
        const auto laps = static_cast<double>(number);
        const double length = pass.duration - pass.loopFrom;
        const double end = (laps + 1) * length;
        const double time = within(marker);
        const double local = time == length ? end : std::min(laps * length + time, end);
        return {pass.start + (pass.loopFrom + local), number, backward ? -rank : rank};
    }

    // By bisection, so that a step costs little however many markers there are.
    const Marker* nextAfter(const Key& current, bool forwards) const {
        const Marker* next = nullptr;
        for (std::size_t low = 0, high = pass.markers.size(); low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            const Marker& probe = marker(middle);
            const int side = sideOf(probe);
            const bool ahead = side == 0 && (forwards ? current < keyOf(probe) : keyOf(probe) < current);
            if (ahead) next = &probe;
            if (side == 0 ? ahead == forwards : side > 0)
                high = middle;
            else
                low = middle + 1;
        }
        return next;
    }
};

} // namespace

Crossings::Crossings(const Pass& pass, double from, double to, From first) noexcept {
    if (std::isnan(from) || std::isnan(to)) return;
    first_.pass_ = pass;
    first_.to_ = to;
    first_.forwards_ = to >= from;
    first_.crossing_.time = from;
    // Begins just before or just after every crossing at `from`.
    first_.lap_ =
        first_.forwards_ == (first == From::Included) ? -1 : std::numeric_limits<std::int64_t>::max();
    ++first_;
}

Crossings::Iterator& Crossings::Iterator::operator++() noexcept {
    const auto precedes = [this](const Key& a, const Key& b) { return forwards_ ? a < b : b < a; };
    const Key current{crossing_.time, lap_, rank_};
    const double length = pass_.duration - pass_.loopFrom;
    const double laps = length > 0 ? (crossing_.time - pass_.start - pass_.loopFrom) / length : 0;
    const auto near = static_cast<std::int64_t>(std::clamp(laps, 0.0, static_cast<double>(mostLaps)));
    Key best;
    crossing_.marker = nullptr;
    // A marker at a ping-pong's turn is crossed every other lap, and rounding may cost one more.
    const std::int64_t last = pass_.loop != Loop::Once && length > 0 ? near + 3 : 0;
    for (std::int64_t number = 0; number <= last; number = std::max(number + 1, last - 6)) {
        const Lap lap{pass_, number};
        const Marker* marker = lap.nextAfter(current, forwards_);
        if (!marker || (crossing_.marker && !precedes(lap.keyOf(*marker), best))) continue;
        best = lap.keyOf(*marker);
        crossing_.marker = marker;
    }
    std::tie(crossing_.time, lap_, rank_) = best;
    if (forwards_ ? crossing_.time > to_ : crossing_.time < to_) crossing_.marker = nullptr;
    return *this;
}

} // namespace arcline
