// The kinds of value that a document's keys hold.
#pragma once

#include "base/json.hpp"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arcline::doc {

using Vec3 = glm::dvec3;

enum class StopAt { Obstacles };

/// Names a track, a point or an obstacle for as long as the program runs. Never saved.
enum class Id : std::uint32_t { None };
Id newId();

/// A key that this version does not know, kept for the next save, or a formula (formulas/formula.hpp).
struct Extra {
    std::string within; ///< Empty, or the key of the owner's vector that held it: {"x": 1, "y": 2, "w": 0}.
    Json member;
    double result = 0; ///< What a formula last gave.
    bool operator==(const Extra&) const = default;
};
using Extras = std::vector<Extra>;

/// A scene time: `offset` alone, or that long after a track's marker.
struct Time {
    double offset = 0;
    Id track = Id::None;
    std::string marker = "start";
    Extras extras{};

    bool linked() const { return track != Id::None; }
    bool operator==(const Time&) const = default;
};

/// A position: `offset` alone, or that offset in a track's own frame.
struct Place {
    Vec3 offset{0};
    Id track = Id::None;
    Extras extras{};

    bool linked() const { return track != Id::None; }
    bool operator==(const Place&) const = default;
};

struct Facing {
    enum class Mode { Along, Fixed, LookAt };
    Mode mode = Mode::Along;
    Place target{};
    bool operator==(const Facing&) const = default;
};

struct Ease {
    /// After the first two, in threes: in, out, inOut.
    enum class Kind {
        Linear,
        Smooth,
        InQuad,
        OutQuad,
        InOutQuad,
        InCubic,
        OutCubic,
        InOutCubic,
        InQuart,
        OutQuart,
        InOutQuart,
        InSine,
        OutSine,
        InOutSine,
        InExpo,
        OutExpo,
        InOutExpo,
        InQuint,
        OutQuint,
        InOutQuint,
        InCirc,
        OutCirc,
        InOutCirc,
        InBack,
        OutBack,
        InOutBack,
        InElastic,
        OutElastic,
        InOutElastic,
        InBounce,
        OutBounce,
        InOutBounce,
        Bezier,
    };
    Kind kind = Kind::Linear;
    std::array<double, 4> bezier{}; ///< x1, y1, x2, y2 as in CSS.
    bool operator==(const Ease&) const = default;
};

/// 0xRRGGBB.
enum class Color : std::uint32_t {};

/// One number for all three axes, or one each.
struct Size {
    Vec3 value{0};
    bool uniform = true;
    bool operator==(const Size&) const = default;
};

} // namespace arcline::doc
