// What people and other programs call the actions, for the palette to find them by.
#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace arcline::editor {

/// An action's id, and words that are separated by spaces. A translation gives its own language's.
// clang-format off
inline constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"scenery.add", "background backdrop picture image photo level map terrain mesh model reference"},
    {"scenery.standIn", "sprite model character skin texture appearance"},
    {"add.path", "spline curve waypoints route track"},
    {"tool.draw", "patrol guard waypoints sketch"},
    {"add.launch", "projectile jump mortar grenade shell ballistic trajectory cannon"},
    {"add.throw", "toss fall gravity"},
    {"add.missile", "homing rocket seeker chase"},
    {"add.emitter", "bullets gun spawner danmaku pattern particles"},
    {"add.agent", "ai steering boids flock swarm npc"},
    {"add.anchor", "empty locator null target socket"},
    {"add.marker", "event trigger cue signal notify"},
    {"add.rider", "parent child attach"},
    {"add.sequence", "chain combo playlist"},
    {"file.record", "capture movie mp4 share render"},
    {"view.game", "fullscreen preview presentation"},
    {"show.ghosts", "ghosts spacing"},
    {"scenery.vision", "sight guard stealth"},
    {"add.rail", "dolly cutscene flythrough cinematic"},
    {"add.key", "keyframe animate"},
    {"add.box", "cube collider block crate"},
    {"add.sphere", "ball collider rock"},
    {"add.wall", "barrier fence cover"},
    {"add.copies", "wave squadron formation array swarm many"},
    {"add.volley", "salvo barrage mortars simultaneous"},
    {"edit.landTogether", "salvo simultaneous sync impact"},
    {"path.wait", "pause stop delay hold idle"},
    {"path.close", "loop cyclic circuit"},
    {"path.reverse", "flip direction backwards invert"},
    {"path.mirroredCopy", "symmetry reflect flip"},
    {"path.simplify", "decimate reduce optimise optimize"},
    {"path.round", "fillet bevel chamfer"},
    {"modifier.shake", "noise jitter wiggle rumble"},
    {"modifier.bob", "hover float wobble"},
    {"channel.opacity", "alpha transparency"},
    {"channel.color", "color colour tint"},
    {"parameter.add", "variable slider difficulty"},
    {"edit.delete", "remove erase trash"},
    {"edit.duplicate", "clone copy"},
    {"edit.solo", "isolate local view"},
    {"edit.preferences", "settings options language chinese"},
    {"edit.keys", "shortcuts hotkeys keymap bindings rebind keyboard"},
    {"file.export", "bake publish build unity godot gltf html web page browser"},
    {"file.open", "load file"},
    {"file.quit", "exit close"},
    {"view.frame", "focus zoom center centre"},
    {"view.frameAll", "fit zoom everything home"},
    {"help.manual", "documentation docs guide tutorial"},
});
// clang-format on

} // namespace arcline::editor
