// One object that plays other tracks in turn.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/values.hpp"

#include <arcline/markers.hpp>

#include <functional>

namespace arcline::doc {

class Links;
struct Document;
struct Track;
struct Traits;

/// In the file: true, "turn" and false.
enum class Join { Move, Turn, Cut };

struct SequenceStep {
    Id track = Id::None;
    std::optional<double> wait{};
    double speed = 1;
    bool reverse = false;
    int repeat = 1;
    Join join = Join::Move;
    double blend = 0;
    std::string name{};
    Extras extras{};

    bool waits() const { return track == Id::None; }
    bool operator==(const SequenceStep&) const = default;
};

struct Sequence {
    std::vector<SequenceStep> steps{};
    Loop loop = Loop::Once;
    std::string loopFrom{};
    bool operator==(const Sequence&) const = default;
};

// clang-format off
template <> struct Choices<Join> {
    static constexpr auto all = std::to_array<Choice>({
        {"move", "Carry on", "It is moved to begin where the step before ended."},
        {"turn", "Carry on and turn", "It is also turned, to go on the same way."},
        {"cut", "Cut to it", "It stays where it is: a jump, or a camera's cut."}});
};

template <> struct Fields<SequenceStep> {
    static constexpr auto track = field(&SequenceStep::track, {"track", "Plays",
        "One pass of this track, whatever its own start."});
    static constexpr auto wait = field(&SequenceStep::wait, {"wait", "Wait",
        "Seconds of rest, in place of a track.", Unit::Seconds, notNegative});
    static constexpr auto speed = field(&SequenceStep::speed, {"speed", "Speed",
        "A factor on time: 2 is twice as fast.", Unit::None, timeFactor});
    static constexpr auto reverse = field(&SequenceStep::reverse, {"reverse", "Reverse", "Plays the step backwards."});
    static constexpr auto repeat = field(&SequenceStep::repeat, {"repeat", "Times",
        "How often the step is played in a row.", Unit::None, {1}});
    static constexpr auto join = field(&SequenceStep::join, {"join", "Begins", "How it follows the step before."});
    static constexpr auto blend = field(&SequenceStep::blend, {"blend", "Blend",
        "The time in which its differences from the step before die away.", Unit::Seconds, notNegative});
    static constexpr auto name = field(&SequenceStep::name, {"name", "Name",
        "A marker at the step's beginning. By default its track's name."});
    static constexpr std::tuple all{track, wait, speed, reverse, repeat, join, blend, name};
};

template <> struct Fields<Sequence> {
    static constexpr Choice type{"sequence", "Sequence"};
    static constexpr auto steps = field(&Sequence::steps, {"steps", "Steps",
        "The tracks and waits that it plays in turn.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto loop = field(&Sequence::loop, {"loop", "Loop", "What it does after its last step."});
    static constexpr auto loopFrom = field(&Sequence::loopFrom, {"loopFrom", "Loop from",
        "The step with which the loop begins. Those before it are an entrance, and play once."});
    static constexpr std::tuple all{loop, loopFrom, steps};
};
// clang-format on

Traits traitsOf(const Sequence& sequence, const Track& track);
Expected<void> checkBody(const Sequence& sequence, const Track& track);
void addLinks(const Sequence& sequence, Links& links);
Place homeOf(const Sequence& sequence);

/// The marker at each step's beginning; empty where there is none.
std::vector<std::string_view> stepNames(const Sequence& sequence, const Document& document);
/// The earliest step of that name.
std::optional<std::size_t> findStep(const Sequence& sequence, std::string_view name,
                                    const Document& document);

/// The tracks whose passes and markers a track plays, as an instance's source or as steps, each once.
std::vector<Id> playedBy(const Track& track);
/// The track itself, then those that it plays, and so on, each once.
std::vector<const Track*> withAllPlayed(const Track& track, const std::function<const Track*(Id)>& find);

} // namespace arcline::doc
