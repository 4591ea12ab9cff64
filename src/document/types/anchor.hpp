// A named, still place, to which other tracks are tied.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/values.hpp"

namespace arcline::doc {

class Links;
struct Track;
struct Traits;

enum class Corner { TopLeft, TopRight, BottomLeft, BottomRight };

struct Anchor {
    Place position{};
    std::optional<Corner> pin{}; ///< Only the editor acts on it, by changing `position`.
    bool operator==(const Anchor&) const = default;
};

// clang-format off
template <> struct Choices<Corner> {
    static constexpr auto all = std::to_array<Choice>({{"topLeft", "Top left"}, {"topRight", "Top right"},
        {"bottomLeft", "Bottom left"}, {"bottomRight", "Bottom right"}});
};

template <> struct Fields<Anchor> {
    static constexpr Choice type{"anchor", "Anchor"};
    static constexpr auto position = field(&Anchor::position, {"position", "Position",
        "Where it stands. All that is tied to it follows.", Unit::Length, anyNumber, Presence::Written});
    static constexpr auto pin = field(&Anchor::pin, {"pin", "Pinned to",
        "It keeps its distance from this corner when the editor changes the screen frame."});
    static constexpr std::tuple all{position, pin};
};
// clang-format on

Traits traitsOf(const Anchor& anchor, const Track& track);
Expected<void> checkBody(const Anchor& anchor, const Track& track);
void addLinks(const Anchor& anchor, Links& links);
Place homeOf(const Anchor& anchor);

} // namespace arcline::doc
