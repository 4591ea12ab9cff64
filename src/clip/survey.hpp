// What a motion's poses show about how to store it: whether it rests, repeats, and has copies that are alike.
#pragma once

#include "clip/window.hpp"
#include "motion/build.hpp"

namespace arcline::clip {

/// Whether two poses are the same but for rounding.
bool samePlace(const Pose& a, const Pose& b);
bool sameRotation(const Pose& a, const Pose& b);

class Survey {
public:
    /// Looks at times in and well beyond `range`, and within the tracks' passes. The scene must outlive it.
    Survey(const motion::SolvedScene& scene, Range range);

    /// Comes before the questions about a motion. In a large scene only some tracks' passes are looked at,
    /// and this adds those of the tracks that move or turn it.
    void focusOn(const motion::Motion& motion);

    /// Each copy's offset from copy 0, if they differ from it by only that and their delay; else empty.
    std::vector<Vec3> offsetsOf(const motion::Motion& motion, Budget& budget) const;

    /// Whether it keeps its first pose before its start, or its last after its end. How it is turned while
    /// hidden does not count.
    bool restsBefore(const motion::Motion& motion, std::size_t copy) const;
    bool restsAfter(const motion::Motion& motion, std::size_t copy) const;

    /// Whether a loop goes the same way in every pass, and turns the same way in all but the first.
    bool repeatsEachPass(const motion::Motion& motion, std::size_t copy, Budget& budget) const;
    /// Whether it does exactly the same again after `period` seconds, for ever.
    bool repeatsEvery(double period, const motion::Motion& motion, std::size_t copy, Budget& budget) const;

private:
    std::vector<double> timesInLoop(const motion::Motion& motion, std::size_t copy, Budget& budget) const;

    void addPass(const motion::Clock& clock);

    const motion::SolvedScene& scene_;
    Range range_;
    std::vector<double> times_;
    std::size_t sharedTimes_ = 0; // Those after these are for the motion in focus.
};

} // namespace arcline::clip
