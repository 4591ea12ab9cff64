// Where one copy of a track is while it is shown, as straight moves that can be refined on demand.
#pragma once

#include "checks/sweep.hpp"

#include <glm/mat3x3.hpp>

namespace arcline::checks {

/// Between two times a body is within `stray` of the even move from `first` to `last`.
struct Chord {
    double from = 0;
    double to = 0;
    Vec3 first{0};
    Vec3 last{0};
    double stray = 0;
    bool unbroken = true; ///< It is shown all that time.

    Vec3 at(double time) const {
        return to > from ? first + (last - first) * ((time - from) / (to - from)) : first;
    }
};

/// A copy's way, as a tree of chords over the hops of a sweep. Copies of one shape share it.
struct Trail {
    struct Node {
        Chord chord;
        Vec3 sag{0};            ///< Of a hop: from the middle of its chord to its own.
        std::size_t second = 0; ///< The later half; the earlier is the next node. 0 for a hop.
    };
    struct Part {
        std::size_t root = 0;
        bool shown = false;
    };
    std::vector<Node> nodes;
    double begins = 0;  ///< It rests until this scene time,
    double settles = 0; ///< and from this one on rests or repeats.
    double period = 0;
    Part entrance, lap;
    std::optional<Vec3> before, after; ///< Where it rests, if it is shown there.

    /// Good for the scene times up to `until`. With `regions` it is exact only near those.
    static Trail of(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
                    double until, std::span<const Bounds> regions, const std::atomic<bool>* stop);
    /// Of a copy that shows only during its pass, without the times that it is fired again.
    static Trail ofOnePass(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
                           const std::atomic<bool>* stop);
};

/// How a copy plays another's trail: it is at shift + turn * p when that is at p, and its times are
/// delay + pace * t.
struct Placement {
    double delay = 0;
    double pace = 1;
    Vec3 shift{0};
    glm::dmat3 turn{1};
    double ends = infinity; ///< The scene time at which it is gone, if that is before the trail's end.
};

/// A chord of a body, in the scene's space and time.
struct Stride : Chord {
    std::size_t node = 0;
    Vec3 sag{0};
    double lap = 0;
    double laps = 0; ///< Above 0 while it stands for that many whole laps.
    bool isHop = false;
};

/// Strides in the order of time.
struct Strides {
    std::array<Stride, 3> all;
    std::size_t count = 0;

    void add(const Stride& stride) { all[count++] = stride; }
    const Stride* begin() const { return all.data(); }
    const Stride* end() const { return all.data() + count; }
};

struct Body {
    const Trail* trail = nullptr;
    std::size_t copy = 0;
    Placement placement{};

    /// The fewest that cover all that it shows between two scene times.
    Strides strides(double from, double to) const;
    /// Two that stray less. Not for a hop that does not stray.
    std::pair<Stride, Stride> split(const Stride& stride) const;
    /// Holds its centre between two scene times; empty if it is not shown then.
    Bounds bounds(double from, double to) const;

private:
    double sceneTime(double trailTime) const { return placement.delay + placement.pace * trailTime; }
    Vec3 placed(const Vec3& point) const { return placement.shift + placement.turn * point; }
    Stride ofNode(std::size_t node, double lap) const;
    Stride ofLaps(double lap, double laps) const;
    void addBounds(const Stride& stride, double from, double to, Bounds& bounds) const;
};

} // namespace arcline::checks
