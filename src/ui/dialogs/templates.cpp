#include "base/text.hpp"
#include "editor/files/empty_documents.hpp"
#include "motion/build/open.hpp"
#include "ui/dialogs/workspace_dialogs.hpp"
#include "ui/widgets/lists.hpp"
#include "ui/widgets/remembered.hpp"
#include "view/thumbnail.hpp"

#include <embedded.hpp>

namespace arcline::ui {
namespace {

struct Template {
    std::string_view name; ///< Of the example's file, and of the new document.
    std::string_view title;
    std::string_view about;
    std::string_view text{}; ///< Empty for an example.
};

// clang-format off
constexpr auto templates = std::to_array<Template>({
    {"untitled", "Empty 3D", "A blank scene in metres, with Y up.", editor::empty3D},
    {"untitled", "Empty 2D", "A blank scene in pixels, with a 1920 × 1080 screen frame.", editor::empty2D},
    {"welcome", "Path and launch", "The two basic kinds of track, side by side."},
    {"patrol", "Patrol", "A guard's round, with two pauses and a marker."},
    {"kart", "Kart", "A flying lap that brakes for its bends."},
    {"moving-platform", "Moving platform", "A ferry and a lift that wait at each end, and jumps that meet them."},
    {"shoot-em-up", "Shoot-'em-up wave", "2D, in pixels: a squadron of copies, its mirror image, and a boss."},
    {"boss", "Boss fight", "2D: an entrance, a looping hover, a spiral, an aimed fan and a missile. Dodge it in a playtest."},
    {"platformer-jump", "Platformer jump", "2D jumps, tuned by height and time."},
    {"artillery", "Artillery", "A shell that lands exactly on a hilltop."},
    {"volley", "Volley", "Launches that land at the same moment."},
    {"coin-burst", "Coin burst", "Many scattered copies of one launch."},
    {"coins-to-hud", "Coins to the HUD", "2D: coins pop from a chest, overshoot an anchor and fade."},
    {"bomber", "Bomber", "A banking dive, with a marker for the release."},
    {"bombing-run", "Bombing run", "Launches that are tied to moving tracks and their markers."},
    {"two-tanks", "Two tanks", "A camera that keeps both in view."},
    {"fly-through", "Fly-through", "Two cameras on rails in one edit, with a zoom, a shake and a cut."},
    {"among-rocks", "Among rocks", "An agent that steers around obstacles."},
    {"shoal", "Shoal", "Varied copies that weave, and keep their distance."},
    {"flock", "Flock", "Agents that move as a group."},
    {"tracked-walker", "Tracked walker", "A feed that smooths late and noisy positions."},
});
// clang-format on

std::string_view textOf(const Template& entry) {
    return entry.text.empty() ? embedded::find(concat(entry.name, ".json")) : entry.text;
}

struct Gallery {
    std::vector<view::Thumbnail>
        pictures; ///< One more is made in each frame, so that the dialog opens at once.
    std::size_t current = 0;
};

void paint(const view::Thumbnail& picture, const ImVec2& corner, const ImVec2& size) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](const Vec2& point) {
        return ImVec2(corner.x + size.x / 2 + static_cast<float>(point.x) * size.y,
                      corner.y + size.y / 2 + static_cast<float>(point.y) * size.y);
    };
    list.PushClipRect(corner, plus(corner, size), true);
    for (const view::Thumbnail::Mark& mark : picture.marks) {
        if (mark.kind == view::Thumbnail::Kind::Dot) {
            list.AddCircleFilled(at(mark.points.front()), 2.5F * context().scale, packed(mark.color));
            continue;
        }
        for (const Vec2& point : mark.points)
            list.PathLineTo(at(point));
        if (mark.kind == view::Thumbnail::Kind::Patch)
            list.PathFillConvex(packed(mark.color));
        else
            list.PathStroke(packed(mark.color), ImDrawFlags_None, 1.25F * context().scale);
    }
    list.PopClipRect();
}

// True when clicked.
bool tile(const Gallery& gallery, std::size_t index, const ImVec2& size) {
    const bool clicked = ImGui::InvisibleButton(std::string(templates[index].title).c_str(), size);
    mapItem(concat("template/", templates[index].title));
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 inner = plus(corner, px(4, 4));
    const ImVec2 picture = plus(size, px(-8, -30));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (index == gallery.current || ImGui::IsItemHovered())
        list.AddRectFilled(corner, plus(corner, size),
                           packed(index == gallery.current ? tone::selected : tone::control), px(6));
    list.AddRectFilled(inner, plus(inner, picture), packed(view::ink::background), px(4));
    if (index < gallery.pictures.size()) paint(gallery.pictures[index], inner, picture);
    paintText({corner.x + px(8), corner.y + size.y - px(13)}, templates[index].title, tone::text,
              picture.x - px(8));
    return clicked;
}

} // namespace

void drawTemplates(editor::Editor& editor, Modal& modal) {
    constexpr std::size_t columns = 4;
    constexpr std::size_t rows = (templates.size() + columns - 1) / columns;
    if (!modal.begin("New from template", 800)) return;
    auto& gallery = stateWhileShown<Gallery>("gallery");
    if (gallery.pictures.size() < templates.size()) {
        const Template& next = templates[gallery.pictures.size()];
        const Expected<motion::Opened> opened = motion::openText(textOf(next), next.name);
        gallery.pictures.push_back(opened ? view::Thumbnail::of(opened->scene) : view::Thumbnail{});
        context().wakeIn = 0;
    }
    const std::string& chord = context().input.chord;
    const std::size_t moved = gallery.current +
                              (chord == "Right"  ? 1
                               : chord == "Down" ? columns
                                                 : 0) -
                              (chord == "Left" ? 1
                               : chord == "Up" ? columns
                                               : 0);
    const bool reveal = moved < templates.size() && std::exchange(gallery.current, moved) != moved;

    const float pitch = px(128) + ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("tiles", {0, std::min(rows * pitch, ImGui::GetIO().DisplaySize.y - px(184))});
    if (reveal) revealRow(gallery.current / columns, pitch);
    const ImVec2 size(std::floor((ImGui::GetContentRegionAvail().x + px(4)) / columns) - px(4), px(128));
    bool opens = false;
    for (std::size_t i = 0; i < templates.size(); ++i) {
        if (i % columns > 0) ImGui::SameLine(0, px(4));
        if (tile(gallery, i, size)) gallery.current = i;
        opens = opens || (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
    }
    ImGui::EndChild();
    const Template& chosen = templates[gallery.current];
    text(chosen.about, tone::label);
    const std::optional<std::size_t> answer = opens ? 0 : modal.buttons({"Create", "Cancel"});
    if (answer) editor.dialog = editor::Dialog::None;
    if (answer == 0U) editor.files.openText(std::string(textOf(chosen)), std::string(chosen.name));
    ImGui::EndPopup();
}

} // namespace arcline::ui
