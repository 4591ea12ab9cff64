#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>

namespace arcline {

/// What a track does when its pass ends.
enum class Loop { Once, Repeat, PingPong };

/// A named instant of a track's pass.
struct Marker {
    std::string name;
    double time = 0;  ///< Seconds after the track's start.
    std::string data; ///< The designer's JSON as text; empty when there is none.
};

/// One passing of a marker.
struct Crossing {
    const Marker* marker = nullptr;
    double time = 0; ///< Scene time.
};

/// Whether a marker exactly at a query's `from` counts. Include it in the first query of a playback only.
enum class From { Excluded, Included };

/// The crossings between two times, for a range-based for loop. They are found one at a time, so a query
/// allocates nothing and costs only what is read of it.
class Crossings {
public:
    /// A pass that begins at scene time `start`, with its markers sorted by time.
    struct Pass {
        double start = 0;
        double duration = 0;
        Loop loop = Loop::Once;
        std::span<const Marker> markers;
        double loopFrom = 0; ///< Later passes begin this many seconds in.
    };

    class Iterator {
    public:
        using value_type = Crossing;
        using difference_type = std::ptrdiff_t;

        const Crossing& operator*() const noexcept { return crossing_; }
        Iterator& operator++() noexcept;
        void operator++(int) noexcept { ++*this; }
        bool operator==(std::default_sentinel_t) const noexcept { return crossing_.marker == nullptr; }

    private:
        friend class Crossings;
        Pass pass_;
        double to_ = 0;
        bool forwards_ = true;
        Crossing crossing_;
        std::int64_t lap_ = 0; // With the rank, orders crossings that share a time.
        std::int64_t rank_ = 0;
    };

    Crossings(const Pass& pass, double from, double to, From first) noexcept;
    Iterator begin() const noexcept { return first_; }
    static std::default_sentinel_t end() noexcept { return {}; }

private:
    Iterator first_;
};

} // namespace arcline
