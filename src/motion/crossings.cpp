// Every crossing has a key (time, lap, rank) that does not depend on the query, so a run of queries that
// share their ends reports each once, however the time is cut up.
#include <arcline/markers.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <tuple>

namespace arcline {
namespace {

using Key = std::tuple<double, std::int64_t, std::int64_t>;
constexpr std::int64_t mostLaps = std::int64_t{1} << 50; // Beyond this a double cannot tell laps apart.

bool recurs(const Crossings::Pass& pass, const Marker& marker) {
    return pass.loop != Loop::Once && pass.duration > 0 && marker.time >= 0 && marker.time <= pass.duration;
}

std::optional<Key> crossingIn(const Crossings::Pass& pass, const Marker& marker, std::int64_t lap) {
    const std::int64_t rank = &marker - pass.markers.data();
    if (lap == 0) return Key{pass.start + marker.time, 0, rank};
    const bool backward = pass.loop == Loop::PingPong && lap % 2 == 1;
    const double within = backward ? pass.duration - marker.time : marker.time;
    if (pass.loop == Loop::PingPong && within == 0)
        return std::nullopt; // The turn belongs to the lap before.
    const auto laps = static_cast<double>(lap);
    const double local = within == pass.duration ? (laps + 1) * pass.duration : laps * pass.duration + within;
    return Key{pass.start + local, lap, backward ? -rank : rank};
}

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
    const double laps = pass_.duration > 0 ? (crossing_.time - pass_.start) / pass_.duration : 0;
    const auto near = static_cast<std::int64_t>(std::clamp(laps, 0.0, static_cast<double>(mostLaps)));
    Key best;
    crossing_.marker = nullptr;
    for (const Marker& marker : pass_.markers) {
        // A marker at a ping-pong's turn is crossed every other lap, and rounding may cost one more.
        const std::int64_t last = recurs(pass_, marker) ? near + 3 : 0;
        for (std::int64_t lap = std::max<std::int64_t>(last - 6, 0); lap <= last; ++lap) {
            const std::optional<Key> key = crossingIn(pass_, marker, lap);
            if (!key || !precedes(current, *key) || (crossing_.marker && !precedes(*key, best))) continue;
            best = *key;
            crossing_.marker = &marker;
        }
    }
    std::tie(crossing_.time, lap_, rank_) = best;
    if (forwards_ ? crossing_.time > to_ : crossing_.time < to_) crossing_.marker = nullptr;
    return *this;
}

} // namespace arcline
