// All that differs between Dear ImGui 1.86 and 1.92, which are the two that are built. No other file tests
// its version.
#pragma once

#include "ui/input.hpp"

#include <imgui.h>

#include <functional>
#include <string_view>

namespace arcline::ui::compat {

static_assert(IMGUI_VERSION_NUM / 100 == 186 || IMGUI_VERSION_NUM >= 19200, "Use Dear ImGui 1.86 or 1.92.");

#if IMGUI_VERSION_NUM >= 19200
inline constexpr ImGuiSelectableFlags keepsPopupOpen = ImGuiSelectableFlags_NoAutoClosePopups;
#else
inline constexpr ImGuiSelectableFlags keepsPopupOpen = ImGuiSelectableFlags_DontClosePopups;
#endif

struct Clipboard {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
    std::string last{}; ///< Dear ImGui keeps only a pointer to what it was given.
};

/// `clipboard` must outlive the context. Without `drawn` there is no OpenGL, as in tests.
void createContext(Clipboard& clipboard, bool drawn);
void destroyContext(bool drawn);

/// Hands a frame's input over and starts the frame.
void newFrame(const Input& input, bool drawn);
/// Ends the frame and, if `drawn`, draws it.
void render(bool drawn);

struct FallbackFont {
    std::string_view bytes;
    int face = 0; ///< Within a collection.
    float scale = 1;
};
struct FontSources {
    std::string_view text, bold, icons;
    std::vector<FallbackFont> fallbacks; ///< For characters that the text font lacks.
    std::u32string characters;           ///< Needed beyond Latin.
};
struct LoadedFonts {
    ImFont* bold = nullptr;
    std::vector<ImWchar> ranges; ///< The atlas points into this.
};
/// Between frames. The sources' bytes must outlive the atlas.
void loadFonts(const FontSources& sources, float size, bool drawn, LoadedFonts& loaded);
void pushFont(ImFont* font);

/// A child window without a border whose contents keep the window padding.
bool beginPaddedChild(const char* id, const ImVec2& size, ImGuiWindowFlags flags = 0);

} // namespace arcline::ui::compat
