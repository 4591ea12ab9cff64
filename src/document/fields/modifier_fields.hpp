// The keys of modifiers, and of how copies vary.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/modifiers.hpp"

namespace arcline::doc {

// clang-format off
template <> struct Choices<Modifier::Type> {
    static constexpr auto all = std::to_array<Choice>({
        {"wave", "Wave", "Swings evenly to and fro."},
        {"noise", "Noise", "Wanders smoothly, differently for each axis and copy."}});
};
template <> struct Choices<Modifier::On> {
    static constexpr auto all = std::to_array<Choice>({
        {"position", "Position"}, {"rotation", "Rotation"}, {"scale", "Scale"}});
};
template <> struct Choices<Modifier::Space> {
    static constexpr auto all = std::to_array<Choice>({
        {"world", "World axes", "The same directions wherever it goes."},
        {"own", "Own axes", "Turns with the object, so that a weave follows the bends."}});
};

template <> struct Fields<Modifier> {
    static constexpr auto type = field(&Modifier::type, {"type", "Shape",
        "An even wave, or smooth noise.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto on = field(&Modifier::on, {"on", "Acts on", "What it is added to."});
    static constexpr auto amplitude = field(&Modifier::amplitude, {"amplitude", "Amplitude",
        "How far it goes each way: a length, degrees, or a share of the size.", Unit::Length, anyNumber,
        Presence::Required});
    static constexpr auto frequency = field(&Modifier::frequency, {"frequency", "Frequency",
        "Cycles a second. A loop rounds it to whole cycles in a lap.", Unit::Hertz, {0, 10'000}});
    static constexpr auto phase = field(&Modifier::phase, {"phase", "Phase",
        "Where in its cycle it begins.", Unit::Degrees});
    static constexpr auto phaseStep = field(&Modifier::phaseStep, {"phaseStep", "Phase step",
        "Each copy is this much further on in the cycle than the one before.", Unit::Degrees});
    static constexpr auto space = field(&Modifier::space, {"space", "Along", "The axes of the amplitude."});
    static constexpr auto fade = field(&Modifier::fade, {"fade", "Fade",
        "Seconds in which it grows at its start and dies at its end, so that the ends stay in place.",
        Unit::Seconds, notNegative});
    static constexpr auto from = field(&Modifier::from, {"from", "From", "The marker at which it begins."});
    static constexpr auto to = field(&Modifier::to, {"to", "To", "The marker at which it ends."});
    static constexpr auto decay = field(&Modifier::decay, {"decay", "Decay",
        "The seconds in which it halves.", Unit::Seconds, positive});
    static constexpr auto steers = field(&Modifier::steers, {"steers", "Steers",
        "An object that faces along its way turns into each swing, as a fish does."});
    static constexpr auto seed = field(&Modifier::seed, {"seed", "Seed", "The same seed always gives the same noise."});
    static constexpr auto enabled = field(&Modifier::enabled, {"enabled", "Enabled",
        "Switches it off without removing it."});
    static constexpr std::tuple all{type, on, amplitude, frequency, phase, phaseStep, space, fade, from, to, decay,
        steers, seed, enabled};
};

template <> struct Fields<Vary> {
    static constexpr auto start = field(&Vary::start, {"start", "Vary start",
        "Each copy starts up to this much earlier or later.", Unit::Seconds, notNegative});
    static constexpr auto speed = field(&Vary::speed, {"speed", "Vary speed",
        "Each copy is faster or slower by up to this share: 0.2 is a fifth.", Unit::None, zeroToOne});
    static constexpr auto scale = field(&Vary::scale, {"scale", "Vary size",
        "Each copy is larger or smaller by up to this share: 0.2 is a fifth.", Unit::None, zeroToOne});
    static constexpr std::tuple all{start, speed, scale};
};
// clang-format on

} // namespace arcline::doc
