// The keys of channels and lenses.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/channels.hpp"

namespace arcline::doc {

inline constexpr Range fovRange{0, 179, true};

// clang-format off
inline constexpr Choice holdChoice{"hold", "Hold", "Keeps the value until the next key, then jumps."};

template <> struct Fields<ChannelKey> {
    static constexpr auto time = field(&ChannelKey::time, {"time", "Time",
        "Seconds after the track's start.", Unit::Seconds});
    static constexpr auto point = field(&ChannelKey::point, {"point", "At point",
        "A place on the path: 1.5 is halfway from point 1 to point 2.", Unit::None, notNegative});
    static constexpr auto marker = field(&ChannelKey::marker, {"marker", "At marker",
        "One of the track's own markers, or its start or end."});
    static constexpr auto offset = field(&ChannelKey::offset, {"offset", "Offset",
        "Places the key this much later, or earlier if negative.", Unit::Seconds});
    static constexpr auto value = field(&ChannelKey::value, {"value", "Value",
        "A number, or a list of 2 to 4.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto ease = field(&ChannelKey::ease, {"ease", "Ease",
        "How the value goes from this key to the next."});
    static constexpr std::tuple all{time, point, marker, offset, value, ease};
};

template <> struct Fields<Channel> {
    static constexpr auto name = field(&Channel::name, {"name", "Name",
        "What the game asks for. The preview shows scale, rotation, opacity and color, and a lens's fov or size.",
        Unit::None, anyNumber, Presence::Required});
    static constexpr auto keys = field(&Channel::keys, {"keys", "Keys",
        "Its values, each at a time, a point or a marker.", Unit::None, anyNumber, Presence::Required});
    static constexpr std::tuple all{name, keys};
};

template <> struct Fields<Lens> {
    static constexpr auto fov = field(&Lens::fov, {"fov", "Field of view",
        "Vertical. It is 60 unless the lens has a size.", Unit::Degrees, fovRange});
    static constexpr auto size = field(&Lens::size, {"size", "Size",
        "Half the picture's height. Makes the lens orthographic.", Unit::Length, positive});
    static constexpr auto aspect = field(&Lens::aspect, {"aspect", "Aspect",
        "The picture's width over its height.", Unit::None, positive});
    static constexpr std::tuple all{fov, size, aspect};
};
// clang-format on

} // namespace arcline::doc
