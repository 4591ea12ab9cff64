// Font Awesome 4 characters, in UTF-8.
#pragma once

#include <array>

namespace arcline::ui::icon {

inline constexpr char16_t first = 0xF00C;
inline constexpr char16_t last = 0xF24D;

inline constexpr const char* check = "\uF00C";
inline constexpr const char* close = "\uF00D";
inline constexpr const char* trash = "\uF014";
inline constexpr const char* home = "\uF015";
inline constexpr const char* file = "\uF016";
inline constexpr const char* roll = "\uF01E";
inline constexpr const char* locked = "\uF023";
inline constexpr const char* camera = "\uF03D";
inline constexpr const char* agent = "\uF14E";
inline constexpr const char* feed = "\uF1EB";
inline constexpr const char* pencil = "\uF040";
inline constexpr const char* move = "\uF047";
inline constexpr const char* previous = "\uF048";
inline constexpr const char* rewind = "\uF049";
inline constexpr const char* play = "\uF04B";
inline constexpr const char* pause = "\uF04C";
inline constexpr const char* next = "\uF051";
inline constexpr const char* append = "\uF055";
inline constexpr const char* error = "\uF057";
inline constexpr const char* frame = "\uF05B";
inline constexpr const char* up = "\uF062";
inline constexpr const char* redo = "\uF064";
inline constexpr const char* fit = "\uF07E";
inline constexpr const char* plus = "\uF067";
inline constexpr const char* shown = "\uF06E";
inline constexpr const char* hidden = "\uF070";
inline constexpr const char* warning = "\uF071";
inline constexpr const char* shuffle = "\uF074";
inline constexpr const char* loop = "\uF079";
inline constexpr const char* folder = "\uF07B";
inline constexpr const char* unlocked = "\uF09C";
inline constexpr const char* sequence = "\uF0AE";
inline constexpr const char* link = "\uF0C1";
inline constexpr const char* copy = "\uF0C5";
inline constexpr const char* down = "\uF0D7";
inline constexpr const char* right = "\uF0DA";
inline constexpr const char* undo = "\uF112";
inline constexpr const char* gamepad = "\uF11B";
inline constexpr const char* path = "\uF124";
inline constexpr const char* unlink = "\uF127";
inline constexpr const char* anchor = "\uF13D";
inline constexpr const char* missile = "\uF140";
inline constexpr const char* more = "\uF142";
inline constexpr const char* emitter = "\uF185";
inline constexpr const char* obstacle = "\uF1B2";
inline constexpr const char* launch = "\uF135";
inline constexpr const char* graphs = "\uF201";
inline constexpr const char* instance = "\uF24D";

/// In the order of doc::Body.
inline constexpr std::array ofType{path, launch, instance, camera,   agent,
                                   feed, anchor, missile,  sequence, emitter};

} // namespace arcline::ui::icon
