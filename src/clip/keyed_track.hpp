// A clip in memory.
#pragma once

#include "clip/channels.hpp"
#include "document/fields/field.hpp"
#include "motion/core/motion.hpp"
#include "motion/core/parts.hpp"

#include <arcline/sprite.hpp>

namespace arcline::clip {

inline constexpr std::string_view formatName = "arcline-clip";
/// The newest. A clip is written as the oldest that plays it: 1 without steps, and 2 without a `turn`.
inline constexpr int formatVersion = 3;
/// Of any number in a clip.
inline constexpr doc::Range anySize{-1e30, 1e30};
/// What one pose may cost: how deep parts are nested, and the steps taken in all of them.
inline constexpr std::size_t deepestParts = 1000;
inline constexpr std::size_t mostSteps = 20'000;

/// A clip's `axes`, in the order of `SpriteAxes`.
inline constexpr std::array<doc::Choice, 6> axesChoices{{
    {"document", "document", "The document's own."},
    {"unity", "unity", "Unity's."},
    {"godot", "godot", "Godot's."},
    {"three", "three", "Those of three.js."},
    {"unreal", "unreal", "Unreal's."},
    {"screen", "screen", "Y is down."},
}};

/// Something that a player does to the pose that the keys give.
struct Step {
    enum class Kind {
        Look,  ///< Faces `offset` in the frame of `part`, then rolls.
        Spin,  ///< Turns in its own frame by `spin` times the seconds of motion.
        Place, ///< position = factor * turn * position + offset, and rotation = turn * rotation * twist.
        Ride,  ///< Is carried in the frame of `part`.
        Turn,  ///< Turns in its own frame by `roll`.
        Shift, ///< Is moved by the channel `shift`, and turned in its own frame by `roll`.
        Axes,  ///< An add that comes next is along the axes of `part`.
        Add,   ///< Is moved, turned and scaled by the pose of `part`.
    };
    Kind kind = Kind::Place;
    std::size_t part = 0;
    motion::Reading time{}; ///< At which `part` is read; for a spin, the seconds of motion.
    Vec3 offset{0};
    Vec3 spin{0};
    double factor = 1; ///< Below 0 it mirrors.
    Quat turn = noRotation;
    Quat twist = noRotation;
    bool flat = false; ///< The rotation is about Z only, with +X as the front.
    std::optional<NamedChannel> roll{};
    std::optional<NamedChannel> shift{};
    /// It acts only between these times into the pass, as for one step of a sequence.
    double from = -infinity;
    double until = infinity;

    bool actsAt(const motion::Moment& moment) const;
    bool alwaysActs() const { return from == -infinity && until == infinity; }
    bool readsPart() const {
        return kind == Kind::Look || kind == Kind::Ride || kind == Kind::Axes || kind == Kind::Add;
    }
};
/// A step's `do`, in the order of `Step::Kind`.
inline constexpr std::array<doc::Choice, 8> stepChoices{{
    {"look", "look", "Faces a part."},
    {"spin", "spin", "Turns in its own frame."},
    {"place", "place", "Is mirrored, turned and moved."},
    {"ride", "ride", "Is carried in a part's frame."},
    {"turn", "turn", "Turns in its own frame by keys."},
    {"shift", "shift", "Is moved and turned by keys."},
    {"axes", "axes", "An add that comes next is along a part's axes."},
    {"add", "add", "Is moved, turned and scaled by a part's pose."},
}};

/// How a retargeted object keeps facing its travel. Both are zero when it does not face it.
struct FacingAxes {
    Vec3 front{0};    ///< The model's axis that points along the travel.
    Vec3 turnAxis{0}; ///< It turns about this first and then tilts towards it, so that it never rolls.
};

struct KeyedPattern;

/// One entry of a clip's `tracks` or `parts`. Times are seconds into the pass.
struct KeyedTrack {
    std::string name;
    std::string data;
    motion::Clock clock;
    bool onlyDuring = false;
    std::vector<Marker> markers;
    std::vector<double> hidden; ///< When it vanishes, comes back, vanishes again, and so on.

    std::vector<NamedChannel> channels; ///< Begins with the position.
    std::vector<CustomChannel> custom;
    std::vector<Step> steps;
    FacingAxes facingAxes;
    std::optional<MissileSettings> missile;
    double aspect = 0; ///< Of a camera's view.

    motion::TiedEnds tiedEnds;

    std::size_t copy = 0; ///< Above 0 for "name#k", which follows copy k - 1.
    double interval = 0;
    std::vector<Vec3> offsets; ///< One for each copy that shares these keys; empty without any.

    std::shared_ptr<KeyedPattern> pattern;                  ///< Of an emitter.
    std::shared_ptr<const motion::EmitterTrajectory> shots; ///< Made from that, in a clip that is played.

    const NamedChannel& position() const { return channels.front(); }
};

struct ClipData {
    std::vector<KeyedTrack> tracks;
    std::vector<KeyedTrack> parts; ///< What steps ride on and look at. Each reads only those before it.
    std::vector<Anchor> anchors;
    SpriteAxes axes = SpriteAxes::Document;
    std::optional<doc::Plane> plane;
    std::optional<Vec2> frame;
};

/// "name" for copy 0, then "name#1" and so on.
std::string nameOf(const motion::Motion& motion, std::size_t copy);

/// Reads and checks a clip. Messages give the JSON path and the cause; `locate` adds the file and line.
Expected<ClipData> readClip(std::string_view bytes);

/// A motion that plays a keyed track, followed by those of its "name#k" copies. `parts` must outlive it.
motion::Motion replay(std::vector<KeyedTrack> copies, std::span<const KeyedTrack> parts);

/// What a clip says of a track; for any other, what its poses show.
FacingAxes steeringOf(const motion::Motion& motion);

} // namespace arcline::clip
