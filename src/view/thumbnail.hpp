#pragma once

#include "editor/session/session.hpp"
#include "view/pen.hpp"

#include <vector>

namespace arcline::view {

/// A small flat picture of a whole scene. It is 1 high and `aspect` wide, around the origin, with y down.
struct Thumbnail {
    static constexpr double aspect = 1.8;

    enum class Kind { Line, Patch, Dot };
    struct Mark {
        Kind kind;
        Rgba color;
        std::vector<Vec2> points; ///< A patch is convex and clockwise.
    };
    std::vector<Mark> marks; ///< From back to front.

    static Thumbnail of(const editor::SolvedScene& scene);
};

} // namespace arcline::view
