#include "base/text.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/manual/manual.hpp"
#include "ui/widgets/inputs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"

namespace arcline::ui {
namespace {

struct ManualReader {
    ManualPlace place;
    std::vector<ManualPlace> earlier;
    int settling =
        0; // Frames for which the page is scrolled to the place, while its tables find their sizes.

    void goTo(const ManualPlace& next) {
        if (next != place) earlier.push_back(std::exchange(place, next));
        settling = 3;
    }
};

class PagePainter {
public:
    PagePainter(const editor::Host& host, std::size_t page) : host_(host), page_(page) {}

    void draw(const markdown::Block& block) {
        using Kind = markdown::Block::Kind;
        if (block.kind == Kind::Heading) {
            ImGui::Dummy(px(0, block.marker.size() == 1 ? 0 : 8));
            flow(block.line, true);
            if (block.marker.size() < 3) ImGui::Separator();
        } else if (block.kind == Kind::Item) {
            paintText(plus(ImGui::GetCursorScreenPos(), {px(4), ImGui::GetFontSize() / 2}),
                      verbatim(block.marker == "-" ? "·" : block.marker), tone::text);
            ImGui::Indent(px(24));
            flow(block.line);
            ImGui::Unindent(px(24));
        } else if (block.kind == Kind::Code) {
            code(block.source);
        } else if (block.kind == Kind::Table) {
            table(block.rows);
        } else {
            flow(block.line);
        }
        ImGui::Dummy(px(0, block.kind == Kind::Item ? 0 : 3));
    }

    std::optional<ManualPlace> clicked;

private:
    // Word by word, since the spans of a line differ in font and colour.
    void flow(const markdown::Line& line, bool bold = false) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float pitch = ImGui::GetFontSize() + px(4);
        ImVec2 at(0, 0);
        for (const markdown::Span& span : line) {
            const std::optional<ManualPlace> target =
                span.link.empty() ? std::nullopt : followLink(span.link, page_);
            const Rgba color = target              ? tone::accent
                               : span.code         ? codeTone
                               : bold || span.bold ? tone::text
                                                   : tone::label;
            if (bold || span.bold) compat::pushFont(context().fonts.bold());
            for (std::string_view rest = span.text; !rest.empty();) {
                const std::string_view word = rest.substr(0, std::min(rest.find(' '), rest.size() - 1) + 1);
                rest.remove_prefix(word.size());
                const float taken = sizeOf(verbatim(word)).x;
                if (at.x > 0 && at.x + taken > width && word.find_first_of(".,:;)") != 0)
                    at = {0, at.y + pitch};
                const ImVec2 from = plus(corner, at);
                if (ImGui::IsRectVisible(from, plus(from, {taken, pitch})))
                    paintText(plus(from, {0, ImGui::GetFontSize() / 2}), verbatim(word), color);
                if (target) offer(span.link, *target, from, plus(from, {taken, pitch}));
                at.x += taken;
            }
            if (bold || span.bold) ImGui::PopFont();
        }
        ImGui::Dummy({0, at.y + ImGui::GetFontSize()});
    }

    void offer(const std::string& link, const ManualPlace& target, const ImVec2& from, const ImVec2& to) {
        if (context().mapping) mapPoint(concat("link/", link), plus(from, px(4, 6)));
        if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(from, to)) return;
        paintReadout(verbatim(manualPages()[target.page].title));
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) clicked = target;
    }

    void code(const std::string& source) const {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float wrap = width - px(48);
        const float height = ImGui::CalcTextSize(source.c_str(), nullptr, false, wrap).y + px(14);
        context().fonts.require(source);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, plus(corner, {width, height}), packed(tone::gap), px(4));
        list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), plus(corner, px(10, 7)), packed(codeTone),
                     source.c_str(), nullptr, wrap);
        ImGui::SetCursorScreenPos(plus(corner, {width - ImGui::GetFrameHeight() - px(4), px(4)}));
        if (iconButton(icon::copy, "Copy")) host_.copyText(source);
        ImGui::SetCursorScreenPos(corner);
        ImGui::Dummy({0, height});
    }

    // A column's share grows with its longest cell, but more slowly, since that can wrap.
    void table(const std::vector<std::vector<markdown::Line>>& rows) {
        const std::size_t columns = rows.front().size();
        if (columns == 0 ||
            !ImGui::BeginTable("table", static_cast<int>(columns),
                               ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_NoSavedSettings))
            return;
        for (std::size_t column = 0; column < columns; ++column) {
            std::size_t longest = 8;
            for (const auto& row : rows)
                longest =
                    std::max(longest, column < row.size() ? markdown::plainText(row[column]).size() : 0);
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch,
                                    std::sqrt(static_cast<float>(longest)));
        }
        for (const auto& row : rows) {
            ImGui::TableNextRow();
            for (std::size_t column = 0; column < std::min(columns, row.size()); ++column) {
                ImGui::TableNextColumn();
                flow(row[column], &row == &rows.front());
            }
        }
        ImGui::EndTable();
    }

    static constexpr Rgba codeTone = Rgba::of(0xE3C58E);
    const editor::Host& host_;
    std::size_t page_;
};

void manualContents(ManualReader& reader) {
    const std::vector<ManualPage>& pages = manualPages();
    for (std::size_t page = 0; page < pages.size(); ++page) {
        if (page == 0 || pages[page].topic != pages[page - 1].topic) heading(verbatim(pages[page].topic));
        if (listRow(static_cast<int>(page), "", pages[page].title, page == reader.place.page, tone::quiet,
                    true))
            reader.goTo({page, 0});
    }
}

void manualMatches(ManualReader& reader, const std::string& query) {
    const std::vector<ManualPlace>& found = remembered("matches", query, [&] { return searchManual(query); });
    if (found.empty()) emptyPanel("Nothing found", "The manual is in English.");
    for (std::size_t i = 0; i < found.size(); ++i) {
        const ManualPage& page = manualPages()[found[i].page];
        const std::string name =
            found[i].block == 0
                ? page.title
                : concat(page.title, " > ", markdown::plainText(page.blocks[found[i].block].line));
        if (listRow(static_cast<int>(i), nullptr, name, found[i] == reader.place, tone::quiet, true))
            reader.goTo(found[i]);
        tooltip(verbatim(name));
    }
}

void manualPage(const editor::Host& host, ManualReader& reader) {
    const std::vector<markdown::Block>& blocks = manualPages()[reader.place.page].blocks;
    PagePainter painter(host, reader.place.page);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (reader.settling > 0 && i == reader.place.block)
            ImGui::SetScrollY(i == 0 ? 0 : ImGui::GetCursorPosY());
        ImGui::PushID(&blocks[i]);
        painter.draw(blocks[i]);
        ImGui::PopID();
    }
    if (reader.settling > 0) {
        --reader.settling;
        context().wakeIn = 0;
    }
    if (painter.clicked) reader.goTo(*painter.clicked);
}

} // namespace

void drawManual(editor::Editor& editor, Modal& modal) {
    if (!modal.begin("Manual", 1120)) return;
    // Kept for as long as the editor runs, so that a tutorial can be left for a step and taken up again.
    const int lastPage = ImGui::GetStateStorage()->GetInt(
        ImGui::GetID("page"), static_cast<int>(followLink("patrol.md", 0).value_or(ManualPlace{}).page));
    auto& reader = remembered("reader", true, [&] {
        return ManualReader{{static_cast<std::size_t>(lastPage), 0}, {}, 0};
    });
    auto& query = stateWhileShown<std::string>("query");
    const bool closes = context().input.chord == "Escape" && query.empty();
    const float side = px(290);
    searchField("manual", query, side);
    ImGui::SameLine(0, px(10));
    ImGui::BeginDisabled(reader.earlier.empty());
    if (button("Go Back")) {
        reader.place = reader.earlier.back();
        reader.earlier.pop_back();
        reader.settling = 3;
    }
    ImGui::EndDisabled();
    if (context().language.translating()) {
        ImGui::SameLine(0, px(12));
        text("The manual is in English.", tone::quiet);
    }
    const float height = std::min(ImGui::GetIO().DisplaySize.y - px(200), px(800));
    ImGui::BeginChild("contents", {side, height});
    {
        const MenuSpacing spacing;
        trimmed(query).empty() ? manualContents(reader) : manualMatches(reader, query);
    }
    ImGui::EndChild();
    ImGui::SameLine(0, px(10));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(tone::sunken));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 14));
    compat::beginPaddedChild("##page", {0, height}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    manualPage(editor.host, reader);
    ImGui::EndChild();
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("page"), static_cast<int>(reader.place.page));
    if (modal.buttons({"Close"}) || closes) editor.dialog = editor::Dialog::None;
    ImGui::EndPopup();
}

} // namespace arcline::ui
