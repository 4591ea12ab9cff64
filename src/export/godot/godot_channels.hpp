// A track's channels as a Godot node has them.
#pragma once

#include "export/bake/timeline.hpp"
#include "export/godot/godot_text.hpp"

namespace arcline::exchange {

/// A channel as a piece of its node's metadata, which stays when the game gives the node a script.
struct GodotChannel {
    std::string name;      ///< An identifier, as Godot 4 demands.
    std::string_view type; ///< Empty for a number.
    const clip::CustomChannel* source;

    std::string spelt(const clip::Vec4& value) const;
};

std::vector<GodotChannel> godotChannelsOf(const Actor& actor, const GodotDialect& dialect);

/// Red, green, blue and alpha, from `color` and `opacity`; empty without either.
clip::Channel tintOf(const Actor& actor);
std::string godotColor(const clip::Vec4& value);

} // namespace arcline::exchange
