// What is added to a track's finished motion: waves and noise.
#pragma once

#include "document/model/values.hpp"

namespace arcline::doc {

struct Track;

struct Modifier {
    enum class Type { Wave, Noise };
    enum class On { Position, Rotation, Scale };
    enum class Space { World, Own };

    Type type = Type::Wave;
    On on = On::Position;
    Vec3 amplitude{0};
    double frequency = 1;
    double phase = 0;
    double phaseStep = 0;
    Space space = Space::World;
    double fade = 0;
    std::optional<std::string> from{};
    std::optional<std::string> to{};
    std::optional<double> decay{};
    bool steers = false;
    std::uint64_t seed = 0;
    bool enabled = true;
    Extras extras{};

    bool acts() const { return enabled && amplitude != Vec3(0); }
    bool usesOwnAxes() const { return space == Space::Own && on != On::Scale; }
    bool steersTravel() const { return steers && on == On::Position; }
    bool operator==(const Modifier&) const = default;
};

/// The most by which a copy differs from the first, either way.
struct Vary {
    double start = 0; ///< Seconds.
    double speed = 0; ///< This and the scale are shares.
    double scale = 0;
    Extras extras{};

    bool any() const { return start > 0 || speed > 0 || scale > 0; }
    bool operator==(const Vary&) const = default;
};

bool isModified(const Track& track);
/// Whether its modifiers need its rotation before its position is known.
bool needsOwnAxes(const Track& track);
/// Such a track that also looks at one. Two of these may look at each other, so for their axes they look at
/// where the other would be without its modifiers.
bool weavesWhileLooking(const Track& track);

} // namespace arcline::doc
