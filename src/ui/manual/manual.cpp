#include "ui/manual/manual.hpp"

#include "editor/actions/action_search.hpp"

#include <embedded.hpp>

namespace arcline::ui {
namespace {

using markdown::Block;

std::string_view fileOfLink(std::string_view link) {
    link = link.substr(0, link.find('#'));
    return link.substr(link.rfind('/') + 1);
}

void addPagesOf(const std::vector<markdown::Line>& row, std::vector<ManualPage>& pages) {
    for (const markdown::Span& span : row.back()) {
        const std::string file(fileOfLink(span.link));
        if (!file.ends_with(".md") || std::ranges::count(pages, file, &ManualPage::file) > 0) continue;
        std::vector<Block> blocks = markdown::parse(embedded::find(file));
        if (blocks.empty()) continue;
        std::string title = markdown::plainText(blocks.front().line);
        pages.push_back({file, markdown::plainText(row.front()), std::move(title), std::move(blocks)});
    }
}

std::vector<ManualPage> readManual() {
    std::vector<ManualPage> pages;
    const std::vector<Block> readme = markdown::parse(embedded::find("README.md"));
    const auto contents =
        std::find_if(readme.rbegin(), readme.rend(), [](const Block& block) { return !block.rows.empty(); });
    for (const std::vector<markdown::Line>& row : contents->rows)
        addPagesOf(row, pages);
    return pages;
}

} // namespace

const std::vector<ManualPage>& manualPages() {
    static const std::vector<ManualPage> pages = readManual();
    return pages;
}

std::optional<ManualPlace> followLink(std::string_view link, std::size_t page) {
    const std::vector<ManualPage>& pages = manualPages();
    if (!link.starts_with('#'))
        page = static_cast<std::size_t>(std::ranges::find(pages, fileOfLink(link), &ManualPage::file) -
                                        pages.begin());
    if (page == pages.size()) return std::nullopt;
    const std::vector<Block>& blocks = pages[page].blocks;
    for (std::size_t i = 0; i < blocks.size() && link.find('#') != std::string_view::npos; ++i) {
        if (blocks[i].kind == Block::Kind::Heading &&
            markdown::anchorOf(blocks[i].line) == link.substr(link.find('#') + 1))
            return ManualPlace{page, i};
    }
    return ManualPlace{page, 0};
}

std::vector<ManualPlace> searchManual(std::string_view query) {
    std::vector<ManualPlace> named;
    std::vector<ManualPlace> others;
    for (std::size_t page = 0; page < manualPages().size(); ++page) {
        const std::vector<Block>& blocks = manualPages()[page].blocks;
        for (std::size_t first = 0, next = 0; first < blocks.size(); first = next) {
            std::string section = blocks[first].source;
            for (next = first + 1; next < blocks.size() && blocks[next].kind != Block::Kind::Heading; ++next)
                section += blocks[next].source;
            if (editor::holdsWords(section, query))
                (editor::holdsWords(blocks[first].source, query) ? named : others).push_back({page, first});
        }
    }
    named.insert(named.end(), others.begin(), others.end());
    return named;
}

} // namespace arcline::ui
