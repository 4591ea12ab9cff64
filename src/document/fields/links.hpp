// The links by which a track refers to others. They are found from `Fields`, so a new key needs nothing here.
#pragma once

#include "document/fields/fields.hpp"

#include <type_traits>

namespace arcline::doc {

template <class Value, class... Types>
concept OneOf = (std::is_same_v<std::remove_const_t<Value>, Types> || ...);

/// Whether a link can lie anywhere in a value. It keeps `forEachLink` from walking a path's points.
template <class Value>
constexpr bool canHoldLinks() {
    if constexpr (OneOf<Value, Id, Time, Place, Facing>) {
        return true;
    } else if constexpr (requires { typename Value::value_type; }) {
        return canHoldLinks<typename Value::value_type>();
    } else if constexpr (requires { Fields<Value>::all; }) {
        return std::apply([]<class... Owners, class... Members>(
                              const Field<Owners, Members>&...) { return (canHoldLinks<Members>() || ...); },
                          Fields<Value>::all);
    } else {
        return false;
    }
}

/// The places that a path's points and an agent's start are tied to, which no field of theirs holds.
template <class Value, class Visitor>
void forEachTie([[maybe_unused]] Value& value, [[maybe_unused]] const Visitor& visit) {
    if constexpr (OneOf<Value, Path>) {
        for (auto& tie : value.ties)
            visit(tie.place);
    } else if constexpr (OneOf<Value, Agent>) {
        if (value.tie.linked()) visit(value.tie);
    }
}

/// Calls `visit` with the id of each link that is set in a track, or in any other saved value, in the file's
/// order. A visitor that also takes a `Place` or a `Time` gets those whole. It may change what it is given.
template <class Value, class Visitor>
void forEachLink([[maybe_unused]] Value& value, [[maybe_unused]] const Visitor& visit) {
    if constexpr (!canHoldLinks<std::remove_const_t<Value>>()) {
        return;
    } else if constexpr (OneOf<Value, Id>) {
        if (value != Id::None) visit(value);
    } else if constexpr (OneOf<Value, Time, Place>) {
        if constexpr (!std::is_invocable_v<const Visitor&, Value&>)
            forEachLink(value.track, visit);
        else if (value.linked())
            visit(value);
    } else if constexpr (OneOf<Value, Facing>) {
        forEachLink(value.target, visit);
    } else if constexpr (requires { value.has_value(); }) {
        if (value) forEachLink(*value, visit);
    } else if constexpr (requires { value.begin(); }) {
        for (auto& item : value)
            forEachLink(item, visit);
    } else {
        forEachField<std::remove_const_t<Value>>(
            [&](const auto& field) { forEachLink(value.*field.member, visit); });
        forEachTie(value, [&](auto& place) { forEachLink(place, visit); });
        if constexpr (OneOf<Value, Track>)
            std::visit([&](auto& body) { forEachLink(body, visit); }, value.body);
    }
}

/// Calls `visit` with each `Place` that is set among a body's own keys, and a number that tells them apart.
template <class Body, class Visitor>
void forEachPlace(Body& body, const Visitor& visit) {
    std::size_t index = 0;
    forEachField<std::remove_const_t<Body>>(
        [&]<class Owner, class Value>([[maybe_unused]] const Field<Owner, Value>& field) {
            if constexpr (OneOf<Value, Place>) {
                visit(body.*field.member, index++);
            } else if constexpr (OneOf<Value, std::optional<Place>>) {
                if (body.*field.member) visit(*(body.*field.member), index);
                ++index;
            }
        });
}

/// Whether `test` holds for any track that this one refers to.
template <class Test>
bool anyLink(const Track& track, const Test& test) {
    bool found = false;
    forEachLink(track, [&](Id other) { found = found || test(other); });
    return found;
}

inline bool refersTo(const Track& track, Id target) {
    return anyLink(track, [&](Id other) { return other == target; });
}

} // namespace arcline::doc
