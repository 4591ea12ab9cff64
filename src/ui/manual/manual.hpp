// The manual that the editor carries: the pages of docs/, in the order of the README's table.
#pragma once

#include "ui/manual/markdown.hpp"

#include <optional>

namespace arcline::ui {

struct ManualPage {
    std::string file; ///< Without its folder.
    std::string topic;
    std::string title;
    std::vector<markdown::Block> blocks;
};
const std::vector<ManualPage>& manualPages();

struct ManualPlace {
    std::size_t page = 0;
    std::size_t block = 0;
    bool operator==(const ManualPlace&) const = default;
};
/// Where a link on a page leads; none if that is outside the manual.
std::optional<ManualPlace> followLink(std::string_view link, std::size_t page);
/// The headings of the sections that hold all the words; first those that have them in the heading itself.
std::vector<ManualPlace> searchManual(std::string_view query);

} // namespace arcline::ui
