// How a key is declared. Reading, writing, range checks and the inspector all follow from the declaration.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <tuple>

namespace arcline::doc {

enum class Unit { None, Length, Seconds, Degrees, Speed, Acceleration, TurnRate, PerSecond, Hertz };

inline constexpr double largestNumber = 1e9;

struct Range {
    double lowest = -largestNumber;
    double highest = largestNumber;
    bool aboveLowest = false; ///< `lowest` itself is out.

    constexpr bool holds(double value) const {
        return (aboveLowest ? value > lowest : value >= lowest) && value <= highest;
    }
};
inline constexpr Range anyNumber{};
inline constexpr Range notNegative{0};
inline constexpr Range positive{0, largestNumber, true};
inline constexpr Range zeroToOne{0, 1};
inline constexpr Range timeFactor{1e-6, 1e6};

enum class Presence {
    Optional, ///< Left out of the file while it has its default, which is the member's initial value.
    Written,  ///< May be missing when read, but is always written.
    Required,
    Added, ///< Optional, and newer than files that may hold anything under its key: that is kept, with a
           ///< warning.
};

struct FieldInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    Unit unit = Unit::None;
    Range range = anyNumber;
    Presence presence = Presence::Optional;
};

// Keys that several types of track have.
inline constexpr FieldInfo facingInfo{"facing", "Facing", "Where the object's front points."};
inline constexpr FieldInfo spinInfo{"spin", "Spin", "Turns the object about its own X, Y and Z axes.",
                                    Unit::TurnRate};

template <class Owner, class Value>
struct Field {
    Value Owner::*member;
    FieldInfo info;
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(Value Owner::*member, const FieldInfo& info) {
    return {member, info};
}

/// Specialised for each saved struct, with a constant for each field and `all`, a tuple in file order.
template <class Owner>
struct Fields;

template <class Owner, class Visitor>
void forEachField(Visitor visit) {
    std::apply([&](const auto&... fields) { (visit(fields), ...); }, Fields<Owner>::all);
}

/// One value of an enum.
struct Choice {
    std::string_view key;
    std::string_view label;
    std::string_view help{};
};

/// Specialised for each saved enum, with `all` in the enum's order.
template <class Enum>
struct Choices;

template <class Enum>
constexpr const Choice& choiceOf(Enum value) {
    return Choices<Enum>::all[static_cast<std::size_t>(value)];
}

} // namespace arcline::doc
