#include "document/json_size.hpp"

#include "document/limits.hpp"
#include "document/text.hpp"

#include <algorithm>
#include <array>

namespace arcline {
namespace {

// The keys of the lists and objects around a value, from the outermost in.
using Trail = std::span<const std::string_view>;

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

// The line on which the values that `counts` accepts come to more than `most`. Text that is not JSON is
// counted as far as it goes, and left for the parser to refuse.
template <class Counts>
std::optional<int> lineOver(std::string_view text, std::size_t most, Counts counts) {
    if (text.size() / 2 < most) return std::nullopt; // A value and its comma take two bytes.
    std::array<std::string_view, doc::deepestNesting> keys{};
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
        } else if (valueIsDue && counts(Trail(keys.data(), depth)) && ++total > most) {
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

} // namespace

std::optional<Error> findOversize(std::string_view text) {
    if (text.size() > doc::largestFile) return Error{doc::describeLargeFile()};
    const auto line = lineOver(text, doc::mostValues, [](Trail /*keys*/) { return true; });
    return line ? std::optional(Error{doc::describeManyValues(), *line}) : std::nullopt;
}

std::optional<Error> findPointsOverLimit(std::string_view text) {
    const auto line = lineOver(text, doc::mostPoints, [](Trail keys) {
        return keys.size() == 4 && keys[1] == "tracks" && (keys[3] == "points" || keys[3] == "fixes");
    });
    return line ? std::optional(Error{doc::describeManyPoints(), *line}) : std::nullopt;
}

} // namespace arcline
