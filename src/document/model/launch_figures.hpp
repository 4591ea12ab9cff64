// The seven figures of a launch, of which two are given.
#pragma once

#include <arcline/ballistics.hpp>

#include <array>
#include <optional>

namespace arcline {

inline constexpr std::array allFigures{Known::Gravity, Known::Duration, Known::UpwardVelocity, Known::Apex,
                                       Known::Angle,   Known::Speed,    Known::GroundSpeed};

/// The member that holds a figure, in a Shot or a doc::Launch.
template <class Owner>
constexpr auto& figureOf(Owner& owner, Known figure) {
    switch (figure) {
    case Known::Gravity: return owner.gravity;
    case Known::Duration: return owner.duration;
    case Known::UpwardVelocity: return owner.upwardVelocity;
    case Known::Apex: return owner.apex;
    case Known::Angle: return owner.angle;
    case Known::Speed: return owner.speed;
    case Known::GroundSpeed: break;
    }
    return owner.groundSpeed;
}

/// Whether two figures, in either order, are a pair that fixes an arc.
constexpr bool isSolvablePair(Known a, Known b) {
    const Known first = a < b ? a : b;
    const Known second = a < b ? b : a;
    if (first == Known::Gravity) return second != first;
    return first == Known::Duration && (second == Known::UpwardVelocity || second == Known::Apex);
}

/// The given figures in the order of `allFigures`, if they are exactly one such pair.
template <class Owner>
constexpr std::optional<std::array<Known, 2>> givenPair(const Owner& owner) {
    std::array<Known, 2> pair{};
    std::size_t count = 0;
    for (const Known figure : allFigures) {
        if (!figureOf(owner, figure)) continue;
        if (count == 2) return std::nullopt;
        pair[count++] = figure;
    }
    if (count < 2 || !isSolvablePair(pair[0], pair[1])) return std::nullopt;
    return pair;
}

} // namespace arcline
