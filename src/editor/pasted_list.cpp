#include "editor/pasted_list.hpp"

#include "document/text.hpp"
#include "exchange/import/import.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace arcline::editor {
namespace {

// The numbers between a pair of brackets, if it holds nothing else.
std::optional<Json> numbersIn(std::string_view text) {
    Json numbers = Json::array();
    const std::string_view separators = text.find(',') != std::string_view::npos ? "," : " ";
    for (text = trimmed(text); !text.empty();) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        std::string_view word = trimmed(text.substr(0, end));
        if (word.ends_with('f') || word.ends_with('F')) word.remove_suffix(1);
        const std::optional<double> number = parseNumber(word);
        if (!number) return std::nullopt;
        numbers.push(Json::of(*number));
        text = trimmed(text.substr(std::min(end + 1, text.size())));
    }
    return numbers;
}

// Vectors in innermost brackets of any kind, as a JSON list. Absent if there are none. Among vectors,
// brackets that begin like one and are not are an error, so that no point is lost unseen.
Result<Json> bracketedVectors(std::string_view text) {
    Json vectors;
    std::optional<Error> stray;
    std::size_t open = std::string_view::npos;
    int line = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\n') ++line;
        if (text[i] == '(' || text[i] == '[' || text[i] == '{') open = i;
        if ((text[i] != ')' && text[i] != ']' && text[i] != '}') || open == std::string_view::npos) continue;
        const std::size_t from = std::exchange(open, std::string_view::npos);
        const std::string_view inside = text.substr(from + 1, i - from - 1);
        const std::optional<Json> numbers = numbersIn(inside);
        const std::size_t count = numbers ? numbers->items.size() : 0;
        // Godot prints a whole array as one run of numbers.
        const std::string_view type = text.substr(0, from);
        const std::size_t size = type.ends_with("Vector2Array")   ? 2
                                 : type.ends_with("Vector3Array") ? 3
                                                                  : count;
        if (size < 2 || size > 3 || count == 0 || count % size != 0) {
            if (!stray && inside.find(',') != std::string_view::npos)
                stray = Error{concat(inQuotes(inside.substr(0, 40)), " is not two or three numbers"), line};
            continue;
        }
        vectors.kind = Json::Kind::Array;
        for (std::size_t n = 0; n < count; ++n) {
            if (n % size == 0) vectors.push(Json::array());
            vectors.items.back().push(numbers->items[n]);
        }
    }
    if (vectors.present() && stray) return *stray;
    return vectors;
}

} // namespace

Result<doc::Document> readPastedList(std::string_view text, const doc::Document& target) {
    if (text.find_first_of("0123456789") == std::string_view::npos)
        return Error{"the text has no coordinates. Copy tracks, points, or lines such as \"1, 2, 3\""};
    // JSON, drawings and Godot's scenes have brackets too, and readers of their own.
    const bool structured =
        parseJson(text) || trimmed(text).starts_with('<') || trimmed(text).starts_with("[gd_");
    const Result<Json> vectors = structured ? Json() : bracketedVectors(text);
    if (!vectors) return vectors.error();
    return importer::read(vectors->present() ? printJson(*vectors) : std::string(text),
                          {.name = "pasted",
                           .handedness = target.handedness,
                           .into = importer::Destination{target.handedness, target.plane},
                           .advice = importer::Options::Advice::None})
        .document;
}

} // namespace arcline::editor
