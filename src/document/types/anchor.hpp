// A named, still place, to which other tracks are tied.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/values.hpp"

namespace arcline::doc {

class Links;
struct Track;
struct Traits;

struct Anchor {
    Place position{};
    bool operator==(const Anchor&) const = default;
};

// clang-format off
template <> struct Fields<Anchor> {
    static constexpr Choice type{"anchor", "Anchor"};
    static constexpr auto position = field(&Anchor::position, {"position", "Position",
        "Where it stands. All that is tied to it follows.", Unit::Length, anyNumber, Presence::Written});
    static constexpr std::tuple all{position};
};
// clang-format on

Traits traitsOf(const Anchor& anchor, const Track& track);
Expected<void> checkBody(const Anchor& anchor, const Track& track);
void addLinks(const Anchor& anchor, Links& links);
Place homeOf(const Anchor& anchor);

} // namespace arcline::doc
