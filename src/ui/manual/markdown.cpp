#include "ui/manual/markdown.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace arcline::ui::markdown {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// `style` has no text.
void addSpans(Line& line, std::string_view text, Span style) {
    const auto add = [&](std::string_view piece, bool code) {
        if (!piece.empty()) line.push_back({std::string(piece), style.bold, code, style.link});
    };
    while (!text.empty()) {
        const std::size_t tick = text[0] == '`' ? text.find('`', 1) : nowhere;
        const std::size_t close = text[0] == '[' || text.starts_with("![") ? text.find(']') : nowhere;
        const std::size_t end =
            close != nowhere && text.substr(close).starts_with("](") ? text.find(')', close) : nowhere;
        std::size_t taken = 2;
        if (tick != nowhere) {
            add(text.substr(1, tick - 1), true);
            taken = tick + 1;
        } else if (end != nowhere) {
            if (text[0] == '[')
                addSpans(line, text.substr(1, close - 1),
                         {"", style.bold, false, std::string(text.substr(close + 2, end - close - 2))});
            taken = end + 1;
        } else if (text.starts_with("**")) {
            style.bold = !style.bold;
        } else {
            taken = std::min(text.find_first_of("`[!*", 1), text.size());
            add(text.substr(0, taken), false);
        }
        text.remove_prefix(taken);
    }
}

Line spansOf(std::string_view text) {
    Line line;
    addSpans(line, trimmed(text), {});
    return line;
}

std::vector<Line> cellsOf(std::string_view row) {
    std::vector<Line> cells;
    std::string cell;
    for (const char c : row.substr(1)) {
        if (c != '|')
            cell += c;
        else if (cell.ends_with('\\'))
            cell.back() = c;
        else
            cells.push_back(spansOf(std::exchange(cell, {})));
    }
    return cells;
}

// The length of the hashes, the dash or the number that a line starts with; else 0.
std::size_t markerLength(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    const bool numbers = word.size() > 1 && word.size() < 4 && word.ends_with('.') &&
                         word.find_first_not_of("0123456789") == word.size() - 1;
    return word.size() < line.size() && (word == "-" || numbers || word.find_first_not_of('#') == nowhere)
               ? word.size()
               : 0;
}

} // namespace

std::vector<Block> parse(std::string_view text) {
    using Kind = Block::Kind;
    std::vector<Block> blocks;
    bool fenced = false;
    bool open = false; // The last block may go on.
    while (!text.empty()) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        const std::string_view line = trimmed(whole);
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        if (line.starts_with("```")) {
            fenced = !fenced;
            if (fenced) blocks.push_back({Kind::Code});
        } else if (fenced) {
            blocks.back().source += concat(whole, "\n");
        } else if (line.starts_with('|')) {
            if (!open || blocks.back().kind != Kind::Table) blocks.push_back({Kind::Table});
            if (line.find_first_not_of("|-: ") != nowhere || blocks.back().rows.empty())
                blocks.back().rows.push_back(cellsOf(line));
            blocks.back().source += line;
        } else if (const std::size_t length = markerLength(line); length > 0) {
            blocks.push_back({line[0] == '#' ? Kind::Heading : Kind::Item, std::string(line.substr(length)),
                              std::string(line.substr(0, length))});
        } else if (!line.empty()) {
            if (!open) blocks.emplace_back();
            blocks.back().source += concat(" ", line);
        }
        open = !line.empty() && blocks.back().kind != Kind::Code && blocks.back().kind != Kind::Heading;
    }
    for (Block& block : blocks) {
        if (block.kind != Kind::Code && block.kind != Kind::Table) block.line = spansOf(block.source);
    }
    std::erase_if(blocks,
                  [](const Block& block) { return block.kind == Kind::Paragraph && block.line.empty(); });
    return blocks;
}

std::string plainText(const Line& line) {
    std::string text;
    for (const Span& span : line)
        text += span.text;
    return text;
}

std::string anchorOf(const Line& heading) {
    std::string anchor;
    for (const char c : plainText(heading)) {
        if (c >= 'A' && c <= 'Z')
            anchor += static_cast<char>(c - 'A' + 'a');
        else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_' || c == ' ')
            anchor += c == ' ' ? '-' : c;
    }
    return anchor;
}

} // namespace arcline::ui::markdown
