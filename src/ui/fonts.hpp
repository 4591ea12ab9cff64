#pragma once

#include "ui/imgui_compat.hpp"

#include <optional>

namespace arcline::ui {

/// The embedded fonts, plus the system's for whatever other characters turn up in names.
class Fonts {
public:
    /// Notes text that is about to be shown. Characters that are new appear from the next frame on.
    void require(std::string_view text);
    void require(char32_t character);
    bool outdated() const { return outdated_; }

    /// Between frames: reloads if the size or the characters have changed.
    void update(float size, bool drawn);
    ImFont* bold() const { return loaded_.bold; }

private:
    std::set<char32_t> characters_;
    std::optional<std::vector<std::string>> fallbacks_;
    compat::LoadedFonts loaded_;
    float size_ = 0;
    bool outdated_ = true;
};

} // namespace arcline::ui
