#pragma once

#include "motion/path/path.hpp"
#include "view/pen.hpp"

namespace arcline::motion {
struct Motion;
}

namespace arcline::view {

/// The objects of far tracks as dots, which need no rotation.
///
/// A big scene's curves are not in the processor's cache, and each place waits for several reads in a row.
/// So places are gathered and then found in short loops, which have many reads under way at once.
class Specks {
public:
    Specks(Pen& pen, double time) : pen_(pen), time_(time) {}

    void add(const motion::Motion& motion, Rgba color);
    /// Draws those that still wait.
    void flush();

private:
    struct Waiting {
        motion::PathTrajectory::SteadyPlace place;
        Rgba color;
        bool first; ///< It is copy 0.
        curves::Spot spot{};
    };
    void draw(const Vec3& at, Rgba color, bool first);

    Pen& pen_;
    double time_;
    std::vector<Waiting> waiting_;
};

} // namespace arcline::view
