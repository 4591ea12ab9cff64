#include "ui/panels/toolbar.hpp"

#include "base/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/form.hpp"

namespace arcline::ui {
namespace {

constexpr const char* rotateIcon = "\uF021";
constexpr const char* scaleIcon = "\uF065";
constexpr const char* rollIcon = "\uF1CD";
constexpr const char* waypointsIcon = "\uF041";
constexpr const char* brushIcon = "\uF1FC";
constexpr const char* magnetIcon = "\uF076";
constexpr const char* recordIcon = "\uF111";
constexpr const char* screenIcon = "\uF108";
constexpr const char* maximiseIcon = "\uF0B2";
constexpr const char* softIcon = "\uF140";

using Buttons = std::initializer_list<std::pair<std::string_view, const char*>>;

void divider() {
    ImGui::SameLine(0, px(6));
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        plus(top, px(0, 3)), plus(top, {px(1), ImGui::GetFrameHeight() - px(3)}), packed(tone::control));
    ImGui::SameLine(0, px(13));
}

void group(editor::Editor& editor, Buttons buttons) {
    for (const auto& button : buttons) {
        if (&button != buttons.begin()) ImGui::SameLine(0, px(2));
        actionButton(editor, button.first, button.second);
    }
}

// Red, as on any recorder.
void recordButton(editor::Editor& editor) {
    const editor::Action& action = editor::action("file.record");
    ImGui::BeginDisabled(!action.blocked(editor).empty());
    const bool clicked =
        iconButton(recordIcon, action.label, action.help, false, tone::problem.towards(tone::label, 0.2));
    ImGui::EndDisabled();
    mapItem(action.id);
    if (clicked) editor::perform(action, editor);
}

template <class Enum>
void choiceRow(Enum& value, const doc::FieldInfo& info, std::span<const doc::Choice> choices) {
    std::optional index = static_cast<std::size_t>(value);
    choiceField(info.key, index, choices, Row::of(info).width);
    value = static_cast<Enum>(index.value_or(0));
}

void drawGuides(editor::ToolSettings& toolSettings, bool twoD) {
    using doc::Unit;
    static constexpr auto pivots =
        std::to_array<doc::Choice>({{"", "The centre"}, {"", "The last selected"}, {"", "The origin"}});
    static constexpr auto planes = std::to_array<doc::Choice>(
        {{"", "The ground (XZ)"}, {"", "Upright (XY)"}, {"", "Upright (ZY)"}, {"", "Facing the view"}});
    ImGui::Dummy({px(320), 0});
    heading("Snapping");
    valueRow(toolSettings.snap, {"snap", "Snap", "Holding Ctrl turns it the other way."});
    valueRow(toolSettings.toGrid, {"toGrid", "To the grid", "Points land on the grid's crossings."});
    valueRow(toolSettings.toPoints,
             {"toPoints", "To points", "Points land on other points that the mouse is near."});
    std::optional<double> step =
        toolSettings.gridStep > 0 ? std::optional(toolSettings.gridStep) : std::nullopt;
    if (valueRow(step,
                 {"gridStep",
                  "Grid step",
                  "Such as a tile's size. A nudge moves by it too.",
                  Unit::Length,
                  {1e-6}},
                 "follows the zoom"))
        toolSettings.gridStep = step.value_or(0);
    valueRow(toolSettings.angleStep,
             {"angleStep", "Angle step", "Rotations snap to multiples of this.", Unit::Degrees, {0.01, 180}});
    valueRow(toolSettings.scaleStep,
             {"scaleStep", "Scale step", "Factors snap to multiples of this.", Unit::None, {0.001, 100}});
    ImGui::Separator();
    heading("Transforms");
    choiceRow(toolSettings.pivot, {"pivot", "About", "What the selection rotates and scales about."}, pivots);
    valueRow(toolSettings.soft, {"soft", "Soft selection",
                                 "Points near the selected ones come along, less the farther they are."});
    valueRow(toolSettings.softRadius, {"softRadius", "Soft radius", "Scroll during a drag to change it.",
                                       Unit::Length, doc::positive});
    if (twoD) return;
    ImGui::Separator();
    heading("New points");
    valueRow(toolSettings.toSurfaces,
             {"toSurfaces", "On scenery",
              "New points land on the scenery, and a point that lies on it stays there when dragged."});
    choiceRow(toolSettings.placement, {"placement", "Plane", "Where new points go in the perspective view."},
              planes);
    valueRow(toolSettings.placementLevel,
             {"placementLevel", "Plane at",
              "Its distance from the origin, for a path's first point. Later points are level with the last.",
              Unit::Length});
}

} // namespace

void drawToolbar(editor::Editor& editor) {
    const bool twoD = editor.session.document().plane.has_value();
    group(editor, {{"edit.undo", icon::undo}, {"edit.redo", icon::redo}});
    divider();
    group(editor, {{"transform.snap", magnetIcon}, {"transform.soft", softIcon}});
    ImGui::SameLine(0, px(2));
    if (beginDropDown(
            "aids",
            iconButton(icon::down, "Snapping and Placement",
                       "Grid and angle steps, the pivot, the soft radius, and where new points go."))) {
        drawGuides(editor.viewport.toolSettings, twoD);
        ImGui::EndPopup();
    }
    divider();
    if (!twoD) {
        group(editor, {{"view.perspective", nullptr},
                       {"view.top", nullptr},
                       {"view.front", nullptr},
                       {"view.side", nullptr}});
        ImGui::SameLine(0, px(2));
    }
    actionButton(editor, "view.frame", icon::frame);
    divider();
    if (!editor.session.document().variants.empty()) {
        drawVariantChooser(editor, "shownVariant");
        divider();
    }
    if (editor.session.document().exports.present()) {
        actionButton(editor, "file.live");
        divider();
    }
    if (beginDropDown("show", tab(Message("Show  {0}", icon::down), false))) {
        {
            const MenuSpacing spacing;
            drawShowMenu(editor);
        }
        ImGui::EndPopup();
    }
    alignRight(3 * (ImGui::GetFrameHeight() + px(6)) - px(2));
    recordButton(editor);
    ImGui::SameLine(0, px(2));
    group(editor, {{"view.game", screenIcon}, {"view.maximise", maximiseIcon}});
}

bool drawToolStrip(editor::Editor& editor) {
    const Buttons tools{{"tool.move", icon::move},    {"tool.rotate", rotateIcon},
                        {"tool.scale", scaleIcon},    {"tool.roll", rollIcon},
                        {"tool.draw", waypointsIcon}, {"tool.pen", icon::pencil},
                        {"tool.freehand", brushIcon}, {"tool.append", icon::append}};
    constexpr std::size_t transforms = 4;
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = plus(ImGui::GetWindowPos(), px(8, 8));
    const ImVec2 end =
        plus(corner, {side + px(12), static_cast<float>(tools.size()) * (side + px(2)) + px(14)});
    ImGui::GetWindowDrawList()->AddRectFilled(corner, end, packed(tone::raised.faded(0.94)), px(6));
    ImVec2 at = plus(corner, px(4, 4));
    for (const auto& tool : tools) {
        if (&tool == tools.begin() + transforms) at.y += px(8);
        ImGui::SetCursorScreenPos(at);
        actionButton(editor, tool.first, tool.second);
        at.y += side + px(2);
    }
    return ImGui::IsMouseHoveringRect(corner, end);
}

} // namespace arcline::ui
