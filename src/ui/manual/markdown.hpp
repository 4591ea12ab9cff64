// As much of Markdown as the manual uses. Pictures are left out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arcline::ui::markdown {

struct Span {
    std::string text;
    bool bold = false;
    bool code = false;
    std::string link{}; ///< As it is written, such as "../paths.md#shapes".
};
using Line = std::vector<Span>;

struct Block {
    enum class Kind { Heading, Paragraph, Item, Code, Table };
    Kind kind = Kind::Paragraph;
    std::string source{};                  ///< Without its marker or fence.
    std::string marker{};                  ///< A heading's hashes, or an item's number or dash.
    Line line{};                           ///< Unless it is code or a table.
    std::vector<std::vector<Line>> rows{}; ///< The first is the header.
};

std::vector<Block> parse(std::string_view text);
std::string plainText(const Line& line);
/// What a link to a heading has after its "#", as GitHub makes it.
std::string anchorOf(const Line& heading);

} // namespace arcline::ui::markdown
