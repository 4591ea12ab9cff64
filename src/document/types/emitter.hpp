// One motion, fired many times in a pattern. Its shots are its copies.
#pragma once

#include "base/expected.hpp"
#include "document/fields/field.hpp"
#include "document/model/values.hpp"

namespace arcline::doc {

class Links;
struct Track;
struct Traits;

/// When an emitter's last shot ends.
inline constexpr std::string_view doneMarker = "done";

struct Emitter {
    Place from{};
    Id of = Id::None; ///< Without it, a shot goes straight ahead at `speed` for `lifetime`.
    double speed = 10;
    double lifetime = 3;
    int bursts = 1;
    double interval = 0.2;
    std::optional<std::string> at{};
    int count = 1;
    double fan = 360;
    double heading = 0;
    double turn = 0;
    std::optional<Place> aim{};
    bool tilt = false;
    bool relative = false;
    double speedStep = 0;
    std::optional<StopAt> stopAt{};
    double ring = 0;
    double jitter = 0;
    double speedJitter = 0;
    std::uint64_t seed = 0;
    bool each = false;

    /// Degrees from the aim, the source's facing or the front, without jitter.
    double headingOf(int burst, int shot) const;
    /// How many times as fast a burst plays, without jitter.
    double speedOf(int burst) const { return 1 + burst * speedStep; }
    bool operator==(const Emitter&) const = default;
};

inline constexpr FieldInfo firedAtInfo{
    "at",       "Fires at", "A marker of the source. It fires each time that comes round, in every loop.",
    Unit::None, anyNumber,  Presence::Added};

// clang-format off
template <> struct Fields<Emitter> {
    static constexpr Choice type{"emitter", "Emitter"};
    static constexpr auto from = field(&Emitter::from, {"from", "From",
        "Where the shots leave. It is read when each burst fires.", Unit::Length, anyNumber, Presence::Required});
    static constexpr auto each = field(&Emitter::each, {"each", "From each copy",
        "Every copy of the source fires the pattern."});
    static constexpr auto at = field(&Emitter::at, firedAtInfo);
    static constexpr auto of = field(&Emitter::of, {"of", "Shot",
        "The track whose motion each shot plays, drawn as if fired to the front."});
    static constexpr auto speed = field(&Emitter::speed, {"speed", "Speed",
        "Of a shot that goes straight ahead.", Unit::Speed, notNegative});
    static constexpr auto lifetime = field(&Emitter::lifetime, {"lifetime", "Lifetime",
        "How long a shot that goes straight ahead flies.", Unit::Seconds, positive});
    static constexpr auto bursts = field(&Emitter::bursts, {"bursts", "Bursts", "How many times it fires.", Unit::None, {1}});
    static constexpr auto interval = field(&Emitter::interval, {"interval", "Interval",
        "The time from one burst to the next.", Unit::Seconds, notNegative});
    static constexpr auto count = field(&Emitter::count, {"count", "Shots", "How many leave in each burst.", Unit::None, {1}});
    static constexpr auto fan = field(&Emitter::fan, {"fan", "Fan",
        "The angle over which a burst is spread. 360 is a ring.", Unit::Degrees, {0, 360}});
    static constexpr auto heading = field(&Emitter::heading, {"heading", "Heading", "Turns every shot.", Unit::Degrees});
    static constexpr auto turn = field(&Emitter::turn, {"turn", "Turn",
        "Turns each burst further than the one before, which makes a spiral.", Unit::Degrees});
    static constexpr auto aim = field(&Emitter::aim, {"aim", "Aim",
        "Headings count from the direction to this place. It is read when each burst fires.", Unit::Length});
    static constexpr auto tilt = field(&Emitter::tilt, {"tilt", "Tilt at the aim", "Shots are pitched up or down at the aim too."});
    static constexpr auto relative = field(&Emitter::relative, {"relative", "Turn with the source",
        "Without an aim, headings count from the way the source faces."});
    static constexpr auto ring = field(&Emitter::ring, {"ring", "Ring",
        "Each shot begins this far out along its heading.", Unit::Length});
    static constexpr auto speedStep = field(&Emitter::speedStep, {"speedStep", "Speed step",
        "Each burst is faster than the one before by this share of the first, and ends that much sooner."});
    static constexpr auto stopAt = field(&Emitter::stopAt, {"stopAt", "Stops at", "What ends a shot early."});
    static constexpr auto jitter = field(&Emitter::jitter, {"jitter", "Scatter",
        "Each shot strays from its heading by up to this angle.", Unit::Degrees, {0, 180}});
    static constexpr auto speedJitter = field(&Emitter::speedJitter, {"speedJitter", "Speed scatter",
        "Each shot but the first is faster or slower by up to this share.", Unit::None, zeroToOne});
    static constexpr auto seed = field(&Emitter::seed, {"seed", "Seed", "Another number gives another scatter."});
    static constexpr std::tuple all{from, each, at, of, speed, lifetime, bursts, interval, count, fan, heading, turn, aim,
        tilt, relative, ring, speedStep, stopAt, jitter, speedJitter, seed};
};
// clang-format on

Traits traitsOf(const Emitter& emitter, const Track& track);
Expected<void> checkBody(const Emitter& emitter, const Track& track);
void addLinks(const Emitter& emitter, Links& links);
Place homeOf(const Emitter& emitter);

/// The `at` of a track of any type that has one; else null. It names a marker of the track's `home`.
const std::string* firedAt(const Track& track);
/// Whether its type has one.
bool canFireAt(const Track& track);
/// Does nothing to a type that has none.
void setFiredAt(Track& track, const std::optional<std::string>& marker);
/// Fails if the track has an `at` that cannot place it in time.
Expected<void> checkFiredAt(const Track& track);

} // namespace arcline::doc
