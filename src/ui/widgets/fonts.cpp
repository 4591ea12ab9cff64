#include "ui/widgets/fonts.hpp"

#include "base/encoding.hpp"
#include "base/process.hpp"
#include "base/read_file.hpp"

#include <embedded.hpp>

#include <algorithm>

namespace arcline::ui {
namespace {

std::string_view embeddedFont(std::string_view stem) {
    return std::ranges::find_if(embedded::all(),
                                [&](const embedded::File& file) { return file.name.starts_with(stem); })
        ->bytes;
}

} // namespace

std::vector<SystemFont> systemFonts() {
#if defined(_WIN32)
    const std::filesystem::path fonts = pathInEnvironment("WINDIR") / "Fonts";
    return {{fonts / "msyh.ttc", 1.13F},
            {.file = fonts / "malgun.ttf", .chinese = false},
            {fonts / "simsun.ttc", 0.86F},
            {fonts / "msjh.ttc", 1.13F},
            {.file = fonts / "msgothic.ttc", .chinese = false}};
#elif defined(__APPLE__)
    return {{"/System/Library/Fonts/Hiragino Sans GB.ttc"},
            {"/System/Library/Fonts/Supplemental/Arial Unicode.ttf"}};
#else
    constexpr int simplified = 2;
    return {{"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"},
            {"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", 1.24F, simplified},
            {"/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc", 1.24F, simplified}};
#endif
}

Fonts::Fonts(std::vector<SystemFont> candidates) {
    std::error_code ignored;
    for (SystemFont& font : candidates) {
        if (installed_.size() < 2 && std::filesystem::is_regular_file(font.file, ignored))
            installed_.push_back(std::move(font));
    }
}

bool Fonts::hasChinese() const {
    return std::ranges::any_of(installed_, &SystemFont::chinese);
}

void Fonts::require(char32_t character) {
    if (character > 0x17F && character <= 0xFFFF && characters_.insert(character).second) outdated_ = true;
}

void Fonts::require(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) return;
    for (const char32_t character : codePoints(text))
        require(character);
}

void Fonts::update(float size, bool drawn) {
    if (!outdated_ && size == size_) return;
    outdated_ = false;
    size_ = size;
    compat::FontSources sources{embeddedFont("Inter-Regular"),
                                embeddedFont("Inter-SemiBold"),
                                embeddedFont("fontawesome"),
                                {},
                                {characters_.begin(), characters_.end()}};
    constexpr char32_t firstEastAsian = 0x2E80;
    // They are large, so they are read only once some text needs them.
    if (fallbacks_.empty() && characters_.lower_bound(firstEastAsian) != characters_.end()) {
        for (const SystemFont& font : installed_) {
            Expected<std::string> bytes = readFile(font.file);
            fallbacks_.push_back(bytes ? std::move(*bytes) : "");
        }
    }
    for (std::size_t i = 0; i < fallbacks_.size(); ++i) {
        if (!fallbacks_[i].empty())
            sources.fallbacks.push_back({fallbacks_[i], installed_[i].face, installed_[i].scale});
    }
    compat::loadFonts(sources, size, drawn, loaded_);
}

} // namespace arcline::ui
