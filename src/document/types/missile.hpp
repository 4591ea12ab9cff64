// A shot that steers after its target.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/values.hpp"
#include "document/types/emitter.hpp"

#include <arcline/missile.hpp>

namespace arcline::doc {

class Links;
struct Track;
struct Traits;

struct Missile : MissileTuning {
    Place from{};
    Place target{};
    std::optional<Vec3> direction{}; ///< Without it, at the target.
    Facing facing{};
    Vec3 spin{0};
    std::optional<std::string> at{};
    bool operator==(const Missile&) const = default;
};

/// The marker that a missile adds when it reaches its target.
inline constexpr std::string_view hitMarker = "hit";

Traits traitsOf(const Missile& missile, const Track& track);
Expected<void> checkBody(const Missile& missile, const Track& track);
void addLinks(const Missile& missile, Links& links);
Place homeOf(const Missile& missile);

// clang-format off
template <> struct Fields<Missile> {
    static constexpr Choice type{"missile", "Missile"};
    static constexpr auto from = field(&Missile::from, {"from", "From",
        "Where it is fired from. A track is read at the moment of firing.", Unit::Length, anyNumber, Presence::Required});
    static constexpr auto target = field(&Missile::target, {"target", "Target",
        "The place or track that it chases.", Unit::Length, anyNumber, Presence::Required});
    static constexpr auto direction = field(&Missile::direction, {"direction", "Direction",
        "The way that it leaves. Without it, at the target."});
    static constexpr auto speed = field(&Missile::speed, {"speed", "Speed",
        "How fast it is fired.", Unit::Speed, notNegative});
    static constexpr auto acceleration = field(&Missile::acceleration, {"acceleration", "Acceleration",
        "The speed that it gains in a second.", Unit::Acceleration});
    static constexpr auto maxSpeed = field(&Missile::maxSpeed, {"maxSpeed", "Top speed",
        "It never goes faster.", Unit::Speed, notNegative});
    static constexpr auto turnRate = field(&Missile::turnRate, {"turnRate", "Turn rate",
        "The most that it turns in a second. Higher makes its turning circle smaller.", Unit::TurnRate, notNegative});
    static constexpr auto delay = field(&Missile::delay, {"delay", "Steers after",
        "Seconds for which it first flies straight.", Unit::Seconds, notNegative});
    static constexpr auto lead = field(&Missile::lead, {"lead", "Leads its target",
        "It heads for where they would first meet, and not for where the target is."});
    static constexpr auto hitRadius = field(&Missile::hitRadius, {"hitRadius", "Hit radius",
        "It has hit once it is this near the target.", Unit::Length, notNegative});
    static constexpr auto duration = field(&Missile::duration, {"duration", "Gives up after",
        "Seconds after which it has missed.", Unit::Seconds, positive});
    static constexpr auto facing = field(&Missile::facing, facingInfo);
    static constexpr auto spin = field(&Missile::spin, spinInfo);
    static constexpr auto at = field(&Missile::at, firedAtInfo);
    static constexpr std::tuple all{from, at, target, direction, speed, acceleration, maxSpeed, turnRate, delay, lead,
        hitRadius, duration, facing, spin};
};
// clang-format on

} // namespace arcline::doc
