#include "exchange/import/vectors.hpp"

#include "document/text.hpp"
#include "exchange/import/scan.hpp"
#include "exchange/import/series.hpp"

#include <algorithm>
#include <utility>

namespace arcline::importer {
namespace {

// Empty unless it holds numbers and nothing else.
std::vector<double> numbersInBrackets(std::string_view inside) {
    std::vector<double> numbers;
    const bool commas = inside.find(',') != std::string_view::npos;
    while (!trimmed(inside).empty()) {
        std::string_view word = commas ? trimmed(takeUntil(inside, ',')) : takeWord(inside);
        if (word.ends_with('f') || word.ends_with('F')) word.remove_suffix(1);
        const std::optional<double> number = wholeNumber(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

// A line that begins or ends with a number, or has one as a cell, is a table's row. A statement is not.
bool hasLooseNumber(std::string_view between) {
    while (!between.empty()) {
        const std::size_t end = std::min(between.find_first_of(",;\t|\n"), between.size());
        std::string_view cell = trimmed(between.substr(0, end));
        skipAny(cell, "\"-+.");
        if (!cell.empty() && isDigit(cell[0])) return true;
        between.remove_prefix(std::min(end + 1, between.size()));
    }
    return false;
}

} // namespace

std::vector<double> numbersOfVector(std::string_view text) {
    if (!text.ends_with(')') || !take(text, "(")) return {};
    return numbersInBrackets(text.substr(0, text.size() - 1));
}

bool readVectors(Job& job) {
    constexpr std::string_view opening = "([{";
    constexpr std::string_view brackets = "([{}])";
    const std::string_view text = job.text;
    Series series;
    std::optional<std::string_view> stray;
    bool flat = true;
    bool afterOpening = false;
    for (std::size_t from = 0; from <= text.size();) {
        job.checkStop();
        const std::size_t to = std::min(text.find_first_of(brackets, from), text.size());
        const std::string_view part = text.substr(from, to - from);
        const std::string_view type = text.substr(0, from - (from > 0 ? 1 : 0));
        const bool opens = to < text.size() && opening.find(text[to]) != std::string_view::npos;
        const bool enclosed = std::exchange(afterOpening, opens) && !opens && to < text.size();
        from = to + 1;
        if (!enclosed) {
            if (hasLooseNumber(part)) return false;
            continue;
        }
        const std::vector<double> n = numbersInBrackets(part);
        // Godot prints a whole array as one run of numbers.
        const std::size_t size = type.ends_with("Vector2Array")   ? 2
                                 : type.ends_with("Vector3Array") ? 3
                                                                  : n.size();
        if (size < 2 || size > 3 || n.empty() || n.size() % size != 0) {
            if (!stray && part.find(',') != std::string_view::npos) stray = part;
            continue;
        }
        flat = flat && size == 2;
        for (std::size_t i = 0; i < n.size(); i += size)
            series.positions.emplace_back(n[i], n[i + 1], size == 3 ? n[i + 2] : 0);
    }
    if (series.positions.empty()) return false;
    // Among vectors, brackets that begin like one and are not would be a point lost unseen.
    if (stray)
        refuse(concat(excerpt(*stray), " is not two or three numbers"), job.lineAt(job.offsetOf(*stray)));
    job.countPoints(series.positions.size());
    job.flat = flat;
    job.report.format = Format::Json;
    job.note("Each bracket with two or three numbers is a point.");
    addSeries(job, {std::move(series)}, doc::Curve::Centripetal);
    return true;
}

} // namespace arcline::importer
