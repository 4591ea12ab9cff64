#pragma once

#include "ui/imgui_compat.hpp"

#include <filesystem>

namespace arcline::ui {

/// A Chinese, Japanese or Korean font where a system installs it.
struct SystemFont {
    std::filesystem::path file;
    /// Dear ImGui sizes a font by its line height, so one with much room between lines must be enlarged.
    float scale = 1;
    int face = 0; ///< Within a collection.
    bool chinese = true;
};
/// The widest first.
std::vector<SystemFont> systemFonts();

/// The embedded fonts, plus the system's for whatever other characters turn up in names.
class Fonts {
public:
    explicit Fonts(std::vector<SystemFont> candidates = systemFonts());

    /// Notes text that is about to be shown. Characters that are new appear from the next frame on.
    void require(std::string_view text);
    void require(char32_t character);
    bool outdated() const { return outdated_; }

    /// Between frames: reloads if the size or the characters have changed.
    void update(float size, bool drawn);
    bool hasChinese() const;
    ImFont* bold() const { return loaded_.bold; }

private:
    std::set<char32_t> characters_;
    std::vector<SystemFont> installed_;
    std::vector<std::string> fallbacks_; // The bytes of each.
    compat::LoadedFonts loaded_;
    float size_ = 0;
    bool outdated_ = true;
};

} // namespace arcline::ui
