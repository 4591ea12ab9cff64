#pragma once

#include "view/pen.hpp"

#include <imgui.h>

namespace arcline::ui {

using render::Rgba;

namespace tone {
inline constexpr Rgba gap = Rgba::of(0x0E0F12);
inline constexpr Rgba sunken = Rgba::of(0x191B20);
inline constexpr Rgba panel = Rgba::of(0x212329);
inline constexpr Rgba raised = Rgba::of(0x2B2E36);
inline constexpr Rgba control = Rgba::of(0x363A44);
inline constexpr Rgba hover = Rgba::of(0x434854);
inline constexpr Rgba selected = Rgba::of(0x33507A);
inline constexpr Rgba accent = Rgba::of(0x6AA5FF);
inline constexpr Rgba text = Rgba::of(0xE2E5EB);
inline constexpr Rgba label = Rgba::of(0xB0B6C2);
inline constexpr Rgba quiet = Rgba::of(0x848B99);
inline constexpr Rgba problem = view::ink::problem;
inline constexpr Rgba warning = view::ink::warning;
inline constexpr Rgba clear = Rgba::of(0, 0);
} // namespace tone

inline constexpr float fontSize = 16;

constexpr ImU32 packed(Rgba color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

void applyTheme(float scale);

} // namespace arcline::ui
