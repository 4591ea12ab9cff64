#include "ui/language/line_breaks.hpp"

namespace arcline::ui {
namespace {

std::string_view characterAt(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80)
        ++end;
    return text.substr(at, end - at);
}

// U+3000 to U+9FFF, and the full-width forms.
bool isFullWidth(std::string_view character) {
    return (character >= "\u3000" && character < "\uA000") || (character >= "\uFF00" && character < "\uFFF0");
}

bool mayBreakBetween(std::string_view before, std::string_view after) {
    constexpr std::string_view closing = "，。、：；！？）》」』”’…%°,.:;!?)]\"";
    constexpr std::string_view opening = "（《「『“‘([\"";
    return (isFullWidth(before) || isFullWidth(after)) && closing.find(after) == std::string_view::npos &&
           opening.find(before) == std::string_view::npos;
}

// The end of the unbreakable run that starts at `at`, with the space before it.
std::size_t endOfRun(std::string_view text, std::size_t at) {
    std::string_view before = characterAt(text, at);
    for (at += before.size(); at < text.size() && text[at] != ' ' && text[at] != '\n'; at += before.size()) {
        const std::string_view after = characterAt(text, at);
        if (before != " " && before != "\n" && mayBreakBetween(before, after)) break;
        before = after;
    }
    return at;
}

} // namespace

std::string withLineBreaks(std::string_view text, const std::function<bool(std::string_view)>& fits) {
    if (fits(text)) return std::string(text);
    std::string lines;
    std::size_t lineStart = 0;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = endOfRun(text, at);
        if (text[at] == '\n' || (at > lineStart && !fits(text.substr(lineStart, end - lineStart)))) {
            lines += '\n';
            if (text[at] == ' ' || text[at] == '\n') ++at;
            lineStart = at;
        }
        lines += text.substr(at, end - at);
    }
    return lines;
}

} // namespace arcline::ui
