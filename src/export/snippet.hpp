#pragma once

#include "export/export.hpp"

namespace arcline::exchange {

enum class Language { Cpp, Unity, Godot3, Godot4, GodotAddon, Three };

struct LanguageInfo {
    Language language;
    std::string_view label;
    Format format; ///< The export that its snippet loads.
    std::optional<Engine> axes;
};
/// In the enum's order.
inline constexpr std::array<LanguageInfo, 6> languages{{
    {Language::Cpp, "C++", Format::Clip, std::nullopt},
    {Language::Unity, "Unity", Format::Clip, Engine::Unity},
    {Language::Godot3, "Godot 3 scene", Format::Godot3, std::nullopt},
    {Language::Godot4, "Godot 4 scene", Format::Godot4, std::nullopt},
    {Language::GodotAddon, "Godot 4 add-on", Format::Clip, Engine::Godot},
    {Language::Three, "three.js", Format::Clip, Engine::Three},
}};

/// The few lines that play a track of an exported file, for "Copy code". Any names stay text in them.
/// `file` is the name by which the game finds the export. JavaScript imports one that starts with "./", as
/// Vite allows, and fetches any other. A `flat` document has a plane.
std::string snippet(Language language, std::string_view track, std::string_view file, bool flat = false);

} // namespace arcline::exchange
