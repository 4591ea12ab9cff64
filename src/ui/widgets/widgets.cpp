#include "ui/widgets/widgets.hpp"

#include "base/text.hpp"
#include "ui/language/line_breaks.hpp"
#include "ui/widgets/shown_keys.hpp"
#include "view/pen.hpp"

namespace arcline::ui {
namespace {

constexpr double tooltipDelay = 0.45;

bool paintedButton(std::string_view id, Words face, const ImVec2& size, Rgba fill, Rgba color) {
    const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(), size);
    const ImVec2 corner = ImGui::GetItemRectMin();
    if (ImGui::IsItemHovered()) {
        fill = fill == tone::clear ? tone::control : fill.towards(tone::text, 0.1);
        color = color.towards(tone::text, 0.7);
    }
    const double alpha = ImGui::GetStyle().Alpha < 1 ? 0.35 : 1; // Disabled.
    ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), packed(fill.faded(alpha)),
                                              px(4));
    paintText({corner.x + (size.x - sizeOf(face).x) / 2, corner.y + size.y / 2}, face, color.faded(alpha));
    return clicked;
}

} // namespace

std::string_view firstShortcut(std::string_view shortcuts) {
    return shortcuts.substr(0, shortcuts.find(", "));
}

void text(Words words, Rgba color) {
    context().fonts.require(words.shown);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    if (words.empty())
        ImGui::TextUnformatted("");
    else
        ImGui::TextUnformatted(words.shown.data(), words.shown.data() + words.shown.size());
    ImGui::PopStyleColor();
}

std::string broken(Words words, float width) {
    return withLineBreaks(words.shown,
                          [&](std::string_view line) { return sizeOf(verbatim(line)).x <= width - 1; });
}

void wrapped(Words words, Rgba color) {
    ImGui::PushTextWrapPos(0); // Still needed for a long path.
    text(verbatim(broken(words, ImGui::GetContentRegionAvail().x)), color);
    ImGui::PopTextWrapPos();
}

void heading(Words words) {
    compat::pushFont(context().fonts.bold());
    text(words);
    // The system's Chinese font is loaded in one weight, so it is struck twice.
    if (std::ranges::any_of(words.shown, [](char c) { return (c & 0x80) != 0; }) &&
        context().language.translating())
        paintText(plus(ImGui::GetItemRectMin(), {1, ImGui::GetItemRectSize().y / 2}), words, tone::text);
    ImGui::PopFont();
}

ImVec2 sizeOf(Words words) {
    return words.empty() ? ImVec2(0, ImGui::GetFontSize())
                         : ImGui::CalcTextSize(words.shown.data(), words.shown.data() + words.shown.size());
}

void paintText(const ImVec2& at, Words words, Rgba color, float width) {
    context().fonts.require(words.shown);
    std::string shown(words.shown.substr(0, std::min<std::size_t>(words.shown.find('\n'), 512)));
    if (sizeOf(verbatim(shown)).x > width) {
        if (context().mapping) mapPoint(concat("cut/", shown), at);
        const float room = width - sizeOf("…").x;
        while (!shown.empty() && sizeOf(verbatim(shown)).x > room) {
            while (shown.size() > 1 && (static_cast<unsigned char>(shown.back()) & 0xC0U) == 0x80)
                shown.pop_back();
            shown.pop_back();
        }
        shown += "…";
    }
    ImGui::GetWindowDrawList()->AddText({std::round(at.x), std::round(at.y - ImGui::GetFontSize() / 2)},
                                        packed(color), shown.c_str());
}

void paintTag(const ImVec2& at, Words words, Rgba color, float width) {
    const float taken = std::min(sizeOf(words).x, width);
    ImGui::GetWindowDrawList()->AddRectFilled(plus(at, px(-3, -8)), plus(at, {taken + px(3), px(8)}),
                                              packed(view::ink::background.faded(0.85)), px(3));
    paintText(at, words, color.towards(tone::text, 0.3), width);
}

void paintReadout(Words words, Rgba color) {
    if (words.empty()) return;
    context().fonts.require(words.shown);
    const ImVec2 size = plus(sizeOf(words), px(16, 10));
    const ImVec2 mouse = ImGui::GetMousePos();
    const ImVec2 corner(std::min(mouse.x + px(18), ImGui::GetIO().DisplaySize.x - size.x),
                        std::max(mouse.y - size.y - px(12), 0.0F));
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(corner, plus(corner, size), packed(tone::gap.faded(0.92)), px(5));
    list.AddRect(corner, plus(corner, size), packed(tone::control), px(5));
    list.AddText(plus(corner, px(8, 5)), packed(color), words.shown.data(),
                 words.shown.data() + words.shown.size());
}

void tooltip(Words title, Words help, std::string_view shortcut) {
    if (!context().tooltips || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    auto& hovering = context().hovering;
    const ImVec2 item = ImGui::GetItemRectMin();
    if (hovering.item.x != item.x || hovering.item.y != item.y || hovering.frame + 1 < ImGui::GetFrameCount())
        hovering = {item, ImGui::GetTime(), 0};
    hovering.frame = ImGui::GetFrameCount();
    // Once it has been used, it needs no explaining. A click on a disabled one asks why it does nothing.
    if (const bool disabled = !ImGui::IsItemHovered();
        disabled && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        hovering.since = -infinity;
    else if (!disabled && ImGui::IsAnyItemActive())
        hovering.since = infinity;
    const double left = hovering.since + tooltipDelay - ImGui::GetTime();
    if (left > 0) {
        context().wakeIn = std::min(context().wakeIn, left);
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(12, 3));
    ImGui::BeginTooltip();
    if (context().mapping) mapPoint(concat("tooltip/", title.original), ImGui::GetWindowPos());
    ImGui::PushTextWrapPos(px(320));
    text(verbatim(broken(title, px(300))));
    if (!shortcut.empty()) {
        ImGui::SameLine();
        text(verbatim(shortcut), tone::quiet);
    }
    if (!help.empty()) text(verbatim(broken(help, px(300))), tone::label);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool iconButton(const char* glyph, Words name, Words help, bool on, Rgba color) {
    const float side = ImGui::GetFrameHeight();
    const bool clicked = paintedButton(name.original, glyph, {side, side}, on ? tone::selected : tone::clear,
                                       on ? tone::text : color);
    mapItem(name.original);
    tooltip(name, help);
    return clicked;
}

bool tab(Words label, bool on, Rgba color) {
    const bool clicked =
        paintedButton(label.original, label, {sizeOf(label).x + px(18), ImGui::GetFrameHeight()},
                      on ? tone::control : tone::clear, on && color == tone::label ? tone::text : color);
    mapItem(label.original.substr(0, label.original.find("  ")));
    return clicked;
}

bool button(Words label, bool primary, float width) {
    const ImVec2 size(std::max(width, sizeOf(label).x + px(18)), ImGui::GetFrameHeight());
    const bool clicked =
        paintedButton(label.original, label, size, primary ? Rgba::of(0x3269BD) : tone::control, tone::text);
    mapItem(label.original);
    return clicked;
}

bool listRow(int index, const char* glyph, std::string_view words, bool selected, Rgba glyphColor,
             bool keepsPopupOpen) {
    return choiceRow(index, glyph, verbatim(words), selected, glyphColor, keepsPopupOpen);
}

bool choiceRow(int index, const char* glyph, Words words, bool selected, Rgba glyphColor,
               bool keepsPopupOpen) {
    ImGui::PushID(index);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x, px(40));
    const bool clicked = ImGui::Selectable("##row", selected,
                                           ImGuiSelectableFlags_AllowDoubleClick |
                                               (keepsPopupOpen ? compat::keepsPopupOpen : 0),
                                           {width, ImGui::GetFontSize()});
    ImGui::PopID();
    mapItem(concat("row/", words.original));
    const float middle = corner.y + ImGui::GetFontSize() / 2;
    const float indent = glyph ? px(22) : 0;
    if (glyph) paintText({corner.x + px(2), middle}, glyph, glyphColor);
    paintText({corner.x + indent, middle}, words, tone::text, width - indent);
    return clicked;
}

void actionButton(editor::Editor& editor, std::string_view id, const char* glyph) {
    const editor::Action& action = editor::action(id);
    // A drag blocks everything for a moment, and greying the whole toolbar for it would only flicker.
    const std::string_view blocked = action.blocked ? action.blocked(editor) : "";
    const bool on = action.checked && action.checked(editor);
    const float height = ImGui::GetFrameHeight();
    ImGui::BeginDisabled(!blocked.empty());
    const Rgba rest = glyph || (action.checked && action.id.starts_with("view.") && !action.blocked)
                          ? tone::clear
                          : tone::control;
    const bool clicked = paintedButton(
        id, glyph ? glyph : action.label, {glyph ? height + px(4) : sizeOf(action.label).x + px(18), height},
        on ? tone::selected : rest, on || rest != tone::clear ? tone::text : tone::label);
    ImGui::EndDisabled();
    mapItem(id);
    tooltip(action.label, blocked.empty() ? action.help : blocked, firstKeyFor(editor, action));
    if (clicked) editor::perform(action, editor);
}

void actionMenuItem(editor::Editor& editor, std::string_view id) {
    const editor::Action& action = editor::action(id);
    const std::string_view blocked = editor::whyBlocked(action, editor);
    const Message step = id == "edit.undo"   ? editor.session.undoLabel()
                         : id == "edit.redo" ? editor.session.redoLabel()
                                             : "";
    const std::string label =
        concat(Words(action.label).shown, step.empty() ? "" : " ", Words(step).shown, "###", id);
    const bool clicked = ImGui::MenuItem(label.c_str(), firstKeyFor(editor, action).c_str(),
                                         action.checked && action.checked(editor), blocked.empty());
    mapItem(concat("menu/", id));
    tooltip(blocked.empty() ? action.help : blocked);
    if (clicked) editor::perform(action, editor);
}

void actionMenuItems(editor::Editor& editor, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id.empty())
            ImGui::Separator();
        else
            actionMenuItem(editor, id);
    }
}

void actionMenuGroup(editor::Editor& editor, std::string_view prefix) {
    for (const editor::Action& action : editor::allActions()) {
        if (!action.id.starts_with(prefix)) continue;
        if (action.divides) ImGui::Separator();
        actionMenuItem(editor, action.id);
    }
}

bool beginDropDown(const char* id, bool clicked) {
    if (clicked) ImGui::OpenPopup(id);
    // Low in the window it opens at the mouse instead, where Dear ImGui keeps it on the screen.
    const ImVec2 below(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(3));
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    if (ImGui::IsPopupOpen(id) && below.y < display.y / 3 && below.x < display.x - px(380))
        ImGui::SetNextWindowPos(below);
    return ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove);
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

const char* iconOf(const doc::Track& track) {
    static_assert(icon::ofType.size() == std::variant_size_v<doc::Body>, "Give the new type an icon");
    return track.lens ? icon::camera : icon::ofType[track.body.index()];
}

} // namespace arcline::ui
