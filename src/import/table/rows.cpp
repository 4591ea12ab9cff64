#include "import/table/rows.hpp"

#include "base/text.hpp"
#include "import/job.hpp"
#include "import/numerals.hpp"
#include "import/scan.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

constexpr std::size_t mostColumns = 16384; // As in Excel.
constexpr std::size_t longestQuoted = 32768;

// Lists copied from code come as "[1, 2, 3]," or "new Vector3(1, 2, 3)".
std::string_view unbracketed(std::string_view cell) {
    const auto counts = [](char c) {
        return c == '[' || c == '(' || c == '{' || c == ']' || c == ')' || c == '}';
    };
    if (std::ranges::none_of(cell, counts)) return cell;
    const std::size_t opens = cell.find_last_of("[({");
    const std::size_t closes = cell.find_first_of("])}");
    if (opens != std::string_view::npos && closes != std::string_view::npos) return cell;
    const std::string_view inner =
        trimmed(opens == std::string_view::npos ? cell.substr(0, closes) : cell.substr(opens + 1));
    return inner.empty() || parseNumeral(inner) ? inner : cell;
}

} // namespace

Rows Rows::of(std::string_view text) {
    if (text.size() > 5 && lowered(text.substr(0, 4)) == "sep=" && text[5] == '\n') { // Excel's own hint.
        Rows rows(text.substr(6), text[4]);
        rows.nextLine_ = 2;
        return rows;
    }
    // The delimiter that leaves the most of the text as numbers, in rows that have at least two. Of equals
    // the earlier wins, so "1,5;2,5" has decimal commas.
    char best = ',';
    std::pair<std::size_t, std::size_t> bestScore{0, 0};
    for (const char delimiter : {'\t', ';', '|', ',', ' '}) {
        std::pair<std::size_t, std::size_t> score{0, 0};
        Rows rows(text.substr(0, 1U << 18U), delimiter);
        while (rows.next() && rows.line() <= 300) {
            if (rows.numbers() < 2) continue;
            ++score.first;
            for (const std::string_view cell : rows.cells())
                score.second += parseNumeral(cell) || isDegrees(cell) ? cell.size() + 1 : 0;
        }
        // A title or a gap can spoil a few rows for the right delimiter, but not a third of them.
        if (2 * score.first > 3 * bestScore.first ||
            (score.first >= bestScore.first && score.second > bestScore.second && best == ',')) {
            best = delimiter;
            bestScore = score;
        }
    }
    return {text, best};
}

std::string_view Rows::takeCell() {
    skipAny(rest_, delimiter_ == '\t' ? " " : " \t");
    if (rest_.starts_with('"')) {
        const std::string_view window = rest_.substr(0, longestQuoted);
        std::size_t close = window.find('"', 1);
        while (close != std::string_view::npos && window.substr(close).starts_with("\"\""))
            close = window.find('"', close + 2);
        std::string_view after = close == std::string_view::npos ? window : rest_.substr(close + 1);
        if (delimiter_ != ' ') skipAny(after, " ");
        // A stray quote is kept as text, so that it does not swallow the rows below.
        if (close != std::string_view::npos && (after.empty() || endsCell(after[0]))) {
            const std::string_view cell = rest_.substr(1, close - 1);
            nextLine_ += static_cast<int>(std::ranges::count(cell, '\n'));
            rest_ = after;
            return trimmed(cell);
        }
    }
    std::size_t end = 0;
    while (end < rest_.size() && !endsCell(rest_[end]))
        ++end;
    // Between spaces, a hemisphere's letter belongs to the number before it.
    if (const std::string_view next = rest_.substr(end, 3);
        delimiter_ == ' ' && next.size() > 1 && next[0] == ' ' && (next.size() == 2 || endsCell(next[2])) &&
        rest_.substr(0, end).find_first_of(".°") != std::string_view::npos &&
        isDegrees(rest_.substr(0, end + 2)))
        end += 2;
    const std::string_view cell = rest_.substr(0, end);
    rest_.remove_prefix(end);
    return unbracketed(trimmed(cell));
}

bool Rows::next() {
    cells_.clear();
    while (cells_.empty() && !rest_.empty()) {
        line_ = nextLine_++;
        skipAny(rest_, " ");
        // "#" alone may head a column of row numbers, and "#N/A" is a cell.
        comment_ = take(rest_, "# ") || take(rest_, "//") ||
                   (rest_.size() > 1 && rest_[0] == '#' && !endsCell(rest_[1]) && !isDigit(rest_[1]) &&
                    take(rest_, "#"));
        for (bool more = true; more;) {
            const std::string_view cell = takeCell();
            if (cells_.size() < mostColumns && (delimiter_ != ' ' || !cell.empty())) cells_.push_back(cell);
            more = !rest_.empty() && rest_[0] != '\n';
            if (!rest_.empty()) rest_.remove_prefix(1);
        }
        while (!cells_.empty() && cells_.back().empty())
            cells_.pop_back();
    }
    return !cells_.empty();
}

std::size_t Rows::numbers() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        cells_, [](std::string_view cell) { return parseNumeral(cell) || isDegrees(cell); }));
}

std::string cellText(std::string_view cell) {
    if (cell.starts_with('\'') && cell.find_first_of("=+-@") == 1) cell.remove_prefix(1);
    std::string text;
    while (!cell.empty()) {
        text += cell[0];
        cell.remove_prefix(cell.starts_with("\"\"") ? 2 : 1);
    }
    return text;
}

} // namespace arcline::importer
