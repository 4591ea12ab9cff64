#include "base/json_size.hpp"

#include "base/file_limits.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace arcline {
namespace {

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

} // namespace

std::optional<int> lineOver(std::string_view text, std::size_t most, bool (*counts)(KeyTrail)) {
    if (text.size() / 2 < most) return std::nullopt; // A value and its comma take two bytes.
    std::array<std::string_view, deepestNesting> keys{};
    std::string_view lastText;
    std::size_t depth = 0;
    std::size_t total = 0;
    bool valueIsDue = false;
    int line = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\n') ++line;
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') continue;
        if (c == ']' || c == '}') {
            if (depth-- == 0) break;
        } else if (valueIsDue && counts(KeyTrail(keys.data(), depth)) && ++total > most) {
            return line;
        }
        valueIsDue = c == ',' || c == '[' || c == '{';
        if (c == '[' || c == '{') {
            if (depth == keys.size()) break;
            keys[depth++] = lastText;
        } else if (c == '"') {
            const std::size_t end = closingQuote(text, at);
            lastText = text.substr(at + 1, end - at - 1);
            at = end;
        }
    }
    return std::nullopt;
}

Expected<void> checkSize(std::string_view text) {
    if (text.size() > largestFile) return Failure{describeLargeFile()};
    const auto line = lineOver(text, mostValues, [](KeyTrail /*keys*/) { return true; });
    if (line) return Failure{describeManyValues(), *line};
    return {};
}

} // namespace arcline
