#include "ui/fonts.hpp"

#include "document/encoding.hpp"
#include "document/read_file.hpp"
#include "exchange/process.hpp"

#include <embedded.hpp>

#include <algorithm>

namespace arcline::ui {
namespace {

std::string_view embeddedFont(std::string_view stem) {
    return std::ranges::find_if(embedded::all(),
                                [&](const embedded::File& file) { return file.name.starts_with(stem); })
        ->bytes;
}

// Chinese, Japanese and Korean fonts as each system installs them, the widest first.
std::vector<std::filesystem::path> systemFontFiles() {
#if defined(_WIN32)
    const std::filesystem::path fonts = exchange::pathInEnvironment("WINDIR") / "Fonts";
    return {fonts / "msyh.ttc", fonts / "malgun.ttf", fonts / "simsun.ttc", fonts / "msjh.ttc",
            fonts / "msgothic.ttc"};
#elif defined(__APPLE__)
    return {"/System/Library/Fonts/Hiragino Sans GB.ttc",
            "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
#else
    return {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
            "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc"};
#endif
}

// They are large, so they are read only once some text needs them.
std::vector<std::string> readSystemFonts() {
    std::vector<std::string> fonts;
    for (const std::filesystem::path& file : systemFontFiles()) {
        if (fonts.size() == 2) break;
        if (Result<std::string> bytes = readFile(file)) fonts.push_back(std::move(*bytes));
    }
    return fonts;
}

} // namespace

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
    if (!fallbacks_ && characters_.lower_bound(firstEastAsian) != characters_.end())
        fallbacks_ = readSystemFonts();
    if (fallbacks_) sources.fallbacks.assign(fallbacks_->begin(), fallbacks_->end());
    compat::loadFonts(sources, size, drawn, loaded_);
}

} // namespace arcline::ui
