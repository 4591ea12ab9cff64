#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcline::importer {

/// Walks through the rows of delimited text that are not blank. A copy goes on from the same row.
class Rows {
public:
    /// Finds the delimiter: a tab, semicolon, bar, comma or runs of spaces.
    static Rows of(std::string_view text);

    /// False at the end.
    bool next();

    /// Without their quotes, the spaces around them, or the empty ones at the end.
    const std::vector<std::string_view>& cells() const { return cells_; }
    /// Empty beyond the last.
    std::string_view cell(std::size_t column) const {
        return column < cells_.size() ? cells_[column] : std::string_view();
    }
    int line() const { return line_; }
    char delimiter() const { return delimiter_; }
    bool isComment() const { return comment_; }
    /// How many cells are numbers.
    std::size_t numbers() const;

private:
    Rows(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}
    std::string_view takeCell();
    bool endsCell(char c) const { return c == delimiter_ || c == '\n' || (delimiter_ == ' ' && c == '\t'); }

    std::string_view rest_;
    char delimiter_;
    std::vector<std::string_view> cells_;
    int line_ = 0;
    int nextLine_ = 1;
    bool comment_ = false;
};

/// A cell as it is meant: two quotes are one, and an apostrophe that guards a formula is dropped.
std::string cellText(std::string_view cell);

} // namespace arcline::importer
