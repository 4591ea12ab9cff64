#include "export/snippet.hpp"

#include "base/text.hpp"
#include "export/godot/godot_text.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

// In each, @T stands for the track's name, @F for the file's and @N for the Godot node's, all with their
// quotes.
constexpr std::string_view cpp = R"(#include <arcline/arcline.hpp>

#include <cstdio>

int main() {
    const auto clip = arcline::loadClip(@F);
    const arcline::Track* track = clip ? clip->find(@T) : nullptr;
    if (!track) {
        std::puts(clip ? "The clip has no such track." : clip.error().message.c_str());
        return 1;
    }
    arcline::Player player(*track);
    for (int frame = 0; frame < 600; ++frame) { // Your game's loop.
        player.advance(1.0 / 60);
        while (const auto event = player.nextEvent())
            std::puts(event->marker->name.c_str());
        const arcline::Pose pose = player.pose();
        std::printf("%.4f %.4f %.4f\n", pose.position.x, pose.position.y, pose.position.z);
    }
}
)";

constexpr std::string_view unity = R"(using Arcline;
using UnityEngine;

public class PlayTrack : MonoBehaviour
{
    // Keep the clip in a folder named Resources.
    void Start()
    {
        var player = gameObject.AddComponent<ArclinePlayer>();
        player.Load(Resources.Load<TextAsset>(@F), @T);
        player.onMarker.AddListener((marker, data, copy) => Debug.Log(marker));
    }
}
)";

constexpr std::string_view godot3 = R"(extends Node

func _ready():
	var motion = load(@F).instance()
	motion.connect("marker", self, "_on_marker")
	add_child(motion)
	var mover = motion.get_node(@N) # Add your model as its child.
	print(mover.transform.origin)

func _on_marker(track, marker_name, _data, _copy):
	if track == @T:
		print(marker_name)
)";

constexpr std::string_view godot4 = R"(extends Node

func _ready():
	var motion = load(@F).instantiate()
	motion.connect("marker", _on_marker)
	add_child(motion)
	var mover = motion.get_node(@N) # Add your model as its child.
	print(mover.transform.origin)

func _on_marker(track, marker_name, _data, _copy):
	if track == @T:
		print(marker_name)
)";

// Here @N is 2D or 3D.
constexpr std::string_view godotAddon = R"(extends Node

# Needs addons/arcline in the project.
func _ready() -> void:
	var player := ArclinePlayer@N.new()
	player.clip = preload(@F)
	player.track = @T
	player.marker_passed.connect(_on_marker)
	player.add_child(Node@N.new()) # Your model.
	add_child(player)

func _on_marker(marker_name: String, _data: String, _copy: int) -> void:
	print(marker_name)
)";

constexpr std::string_view fetched = R"(import { Player, parseClip } from "arcline";

const response = await fetch(@F);
const player = new Player(parseClip(await response.text()).track(@T));
)";

constexpr std::string_view importedByVite = R"(import { Player, parseClip } from "arcline";
import text from @F;

export const player = new Player(parseClip(text).track(@T));

import.meta.hot?.accept(@F, (newer) => {
  try {
    player.replace(parseClip(newer.default).track(@T));
  } catch (error) {
    console.warn(`The old motion plays on: ${error.message}`);
  }
});
)";

constexpr std::string_view three = R"(player.onMarker = (marker) => console.log(marker.name);

// Call this every frame with your Object3D and the seconds since the last frame.
export function update(object, seconds) {
  player.advance(seconds);
  player.apply(object);
}
)";

// Octal escapes give the same bytes whatever the compiler takes the source's encoding to be.
std::string cppString(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20 || byte >= 0x7F)
            literal += concat("\\", byte / 64, byte / 8 % 8, byte % 8);
        else if (c == '"' || c == '\\' || c == '?')
            literal += {'\\', c};
        else
            literal += c;
    }
    return literal + '"';
}

// JSON's escapes serve C# and JavaScript, but for what ends a line in C# or a script in HTML.
std::string scriptString(std::string_view text) {
    std::string literal = printJsonLine(Json::of(text));
    for (const auto& [raw, escape] : {std::pair<std::string_view, std::string_view>{"\xC2\x85", "\\u0085"},
                                      {"\xE2\x80\xA8", "\\u2028"},
                                      {"\xE2\x80\xA9", "\\u2029"},
                                      {"<", "\\u003c"}}) {
        for (std::size_t at = literal.find(raw); at != std::string::npos; at = literal.find(raw, at))
            literal.replace(at, raw.size(), escape);
    }
    return literal;
}

std::string filled(std::string_view pattern, const std::string& track, const std::string& file,
                   const std::string& node = {}) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] != '@') {
            text += pattern[i];
            continue;
        }
        const char which = pattern[++i];
        text += which == 'T' ? track : which == 'F' ? file : node;
    }
    return text;
}

// Resources.Load takes the path below the Resources folder, without the last extension.
std::string_view resourceName(std::string_view file) {
    constexpr std::string_view folder = "Resources/";
    const std::size_t within = file.rfind(folder);
    file.remove_prefix(within != std::string_view::npos ? within + folder.size() : file.rfind('/') + 1);
    return file.substr(0, file.rfind('.'));
}

} // namespace

std::string snippet(Language language, std::string_view track, std::string_view file, bool flat) {
    const std::string resource = godotString(concat(file.starts_with("res://") ? "" : "res://", file));
    switch (language) {
    case Language::Cpp: {
        const bool ascii =
            std::ranges::all_of(file, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
        return filled(cpp, cppString(track), (ascii ? "" : "u8") + cppString(file));
    }
    case Language::Unity: return filled(unity, scriptString(track), scriptString(resourceName(file)));
    case Language::Three: {
        const bool imported = file.starts_with("./");
        return filled(concat(imported ? importedByVite : fetched, three), scriptString(track),
                      scriptString(concat(file, imported ? "?raw" : "")));
    }
    case Language::GodotAddon: return filled(godotAddon, godotString(track), resource, flat ? "2D" : "3D");
    case Language::Godot3:
    case Language::Godot4: break;
    }
    GodotNames names;
    names.claim("AnimationPlayer");
    return filled(language == Language::Godot3 ? godot3 : godot4, godotString(track), resource,
                  godotString(names.claim(track)));
}

} // namespace arcline::exchange
