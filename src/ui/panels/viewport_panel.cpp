#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/playtest/playtest.hpp"
#include "editor/scenery/level.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/playtest_bar.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/widgets/shown_keys.hpp"
#include "ui/widgets/widgets.hpp"
#include "view/drive_limits.hpp"

namespace arcline::ui {
namespace {

struct Pane {
    ImVec2 corner;
    const editor::Camera& camera;

    ImVec2 at(const Vec2& point) const { return onScreen(corner, point); }
    bool holds(const Vec2& point) const {
        return point.x >= 0 && point.y >= 0 && point.x <= camera.size.x && point.y <= camera.size.y;
    }
};

void paintLabels(const Pane& pane, const view::Labels& labels, const CameraInset& inset,
                 const std::optional<PlaytestBar>& bar, float scaleEnd) {
    constexpr std::size_t most = 120;
    const editor::Camera::Lens lens(pane.camera);
    std::vector<std::pair<ImVec2, float>> taken;
    for (const view::Label& label : labels) {
        const std::optional<Vec2> seen = lens.project(label.position);
        if (!seen || !pane.holds(*seen) || taken.size() == most) continue;
        const Words words = label.text;
        const float width = std::min(sizeOf(words).x, px(220));
        ImVec2 at = pane.at(*seen + label.offset);
        if (at.x + width > pane.at(pane.camera.size).x) at.x -= width + 2 * px(label.offset.x);
        at.y = std::clamp(at.y, pane.corner.y + px(9),
                          std::max(pane.at(pane.camera.size).y - px(9), pane.corner.y + px(9)));
        const auto overlaps = [&](const auto& other) {
            return std::abs(other.first.y - at.y) < px(15) && at.x < other.first.x + other.second + px(4) &&
                   other.first.x < at.x + width + px(4);
        };
        const bool covered =
            (inset.shown && at.x + width > inset.corner.x && at.y + px(8) > inset.corner.y) ||
            (bar && at.x + width > bar->corner.x && at.x < bar->end.x && at.y - px(8) < bar->end.y) ||
            (at.x < scaleEnd && at.y > pane.at(pane.camera.size).y - px(32)) ||
            (at.x < pane.at({48, 0}).x && at.y < pane.at({0, 232}).y); // By the tools.
        if (covered || std::ranges::any_of(taken, overlaps)) continue;
        taken.emplace_back(at, width);
        if (context().mapping) mapPoint(concat("tag/", words.original), at);
        paintTag(at, words, label.color, px(220));
    }
}

void paintGuides(const Pane& pane, const editor::Guides& guides) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (guides.box) {
        list.AddRectFilled(pane.at(guides.box->low), pane.at(guides.box->high),
                           packed(view::ink::axes[2].faded(0.14)));
        list.AddRect(pane.at(guides.box->low), pane.at(guides.box->high), packed(view::ink::axes[2]));
    }
    if (const auto pivot =
            guides.lever ? pane.camera.lens().project(guides.pivot.value_or(Vec3(0))) : std::nullopt)
        list.AddLine(pane.at(*pivot), ImGui::GetMousePos(), packed(view::ink::white.faded(0.45)),
                     context().scale);
}

// Gives true if the mouse is on it. Clicking an axis looks along it.
bool axisWidget(editor::Editor& editor, const Pane& pane, bool mouseIsFree) {
    const Vec2 centre(pane.camera.size.x - 48, 48);
    const editor::Camera::Axes axes = pane.camera.axes();
    std::array order{0, 1, 2};
    std::ranges::sort(order, std::greater(), [&](int axis) { return axes.forward[axis]; });
    ImDrawList& list = *ImGui::GetWindowDrawList();
    bool hovered = false;
    for (const int axis : order) {
        constexpr std::array views{"view.side", "view.top", "view.front"};
        const auto index = static_cast<std::size_t>(axis);
        const ImVec2 tip = pane.at(centre + Vec2(axes.right[axis], -axes.up[axis]) * 28.0);
        const bool over = mouseIsFree &&
                          std::hypot(ImGui::GetMousePos().x - tip.x, ImGui::GetMousePos().y - tip.y) < px(10);
        const Rgba color = view::ink::axes[index].towards(view::ink::white, over ? 0.6 : 0);
        const std::string letter(1, "XYZ"[axis]);
        list.AddLine(pane.at(centre), tip, packed(color), 2 * context().scale);
        list.AddCircleFilled(tip, px(9), packed(color));
        paintText({tip.x - sizeOf(letter).x / 2, tip.y}, letter, tone::gap);
        if (over) context().hint = Message("Click: look along {0}, or back to perspective", letter);
        const editor::Action& look = editor::action(views[index]);
        if (over && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
            editor::perform(look.checked(editor) ? editor::action("view.perspective") : look, editor);
        hovered = hovered || over;
    }
    return hovered;
}

// Gives the x at which it ends.
float paintScale(const Pane& pane, const editor::Editor& editor) {
    const double step = editor::Grid::of(pane.camera, editor.viewport.toolSettings).clear;
    const Vec2 left(14, pane.camera.size.y - 16);
    const double length =
        std::min(step * pane.camera.focalLength() / pane.camera.distance, pane.camera.size.x / 2);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Vec2& point :
         {left - Vec2(0, 4), left + Vec2(0, 3), left + Vec2(length, 3), left + Vec2(length, -4)})
        list.PathLineTo(pane.at(point));
    list.PathStroke(packed(tone::quiet), ImDrawFlags_None, px(1));
    const Message words("{0} grid", concat(roundedNumber(step, 9),
                                           editor::unitSuffix(doc::Unit::Length,
                                                              editor::lengthsOf(editor.session.document()))));
    const ImVec2 at = pane.at(left + Vec2(length + 8, 0));
    paintText(at, words, tone::quiet);
    return at.x + sizeOf(words).x;
}

void paintSpeedLegend(const Pane& pane, double fastest, editor::Lengths lengths) {
    const std::string top = editor::withUnit(fastest, doc::Unit::Speed, 1, lengths);
    const Vec2 left = pane.camera.size - Vec2(116 + sizeOf(top).x / context().scale, 16);
    for (int i = 0; i < 32; ++i)
        ImGui::GetWindowDrawList()->AddRectFilled(pane.at(left + Vec2(3 * i, -3)),
                                                  pane.at(left + Vec2(3 * i + 3, 3)),
                                                  packed(view::ink::ofSpeed(i / 31.0)));
    paintText(pane.at(left - Vec2(14, 0)), "0", tone::quiet);
    paintText(pane.at(left + Vec2(103, 0)), top, tone::quiet);
}

// Centred on `y`'s line, wrapped to the pane.
void paintBanner(const Pane& pane, double y, Words message, Rgba color) {
    context().fonts.require(message.shown);
    const float wrap = std::max(px(pane.camera.size.x - 210), px(160));
    const std::string words = broken(message, wrap);
    const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap);
    const ImVec2 middle = pane.at({pane.camera.size.x / 2, y});
    const ImVec2 corner(std::round(middle.x - size.x / 2),
                        std::round(y > pane.camera.size.y / 2 ? middle.y - size.y : middle.y));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(plus(corner, px(-12, -7)), plus(plus(corner, size), px(12, 7)),
                       packed(tone::raised.faded(0.95)), px(6));
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), corner, packed(color), words.c_str(), nullptr, wrap);
}

void mapHandles(const editor::Editor& editor, const Pane& pane) {
    const editor::Camera::Lens lens(pane.camera);
    const doc::Document& document = editor.session.document();
    const auto put = [&](const std::string& name, const Vec3& position) {
        if (const auto seen = lens.project(position)) mapPoint(name, pane.at(*seen));
    };
    mapPoint("viewport/top left", pane.corner);
    mapPoint("viewport/bottom right", pane.at(pane.camera.size));
    for (const editor::PlacedHandle& placed : editor.viewport.handles()) {
        const doc::Track* track = document.find(placed.handle.owner);
        const std::string index = placed.handle.index > 0 && placed.handle.kind != editor::Handle::Kind::Point
                                      ? concat(" ", placed.handle.index)
                                      : "";
        put(concat("handle/", track ? track->name : document.findObstacle(placed.handle.owner)->name, "/",
                   describe(placed.handle), index),
            placed.position);
    }
    for (const editor::GizmoPart& part : editor.viewport.gizmo()) {
        if (part.kind == editor::GizmoPart::Kind::Axis)
            put(concat("gizmo/", std::string(1, "XYZ"[part.axis])), part.outline.back());
        if (part.kind == editor::GizmoPart::Kind::Ring) put("gizmo/ring", part.outline.front());
        if (part.kind == editor::GizmoPart::Kind::Ring)
            put(concat("gizmo/ring ", std::string(1, "XYZ"[part.axis])), part.outline[8]);
    }
    for (const auto& motion : editor.session.scene().motions) {
        put("object/" + motion->track->name, motion->position(editor.playback.time));
        put("curve/" + motion->track->name,
            motion->position(motion->clock().start + 0.62 * motion->clock().duration));
    }
}

// The key that goes with what the mouse would do.
Message keyHintInView(const editor::Editor& editor) {
    const editor::Viewport& viewport = editor.viewport;
    const editor::Hover& hover = viewport.hover();
    if (editor.playtest->running()) return withKeyFor(editor, "play.toggle", "{0}: pause");
    if (viewport.preview || viewport.dragging() || viewport.flying() || viewport.takesClicks() ||
        hover.handle || hover.gizmo || hover.obstacle != doc::Id::None)
        return {};
    if (!hover.curve) return withKeyFor(editor, "view.frame", "{0}: frame");
    const editor::Selection& selection = editor.session.selection();
    return selection.items.size() == 1 && selection.has(hover.curve->track)
               ? withKeyFor(editor, "transform.move", "{0}: move it whole")
               : Message();
}

} // namespace

void drawViewport(editor::Editor& editor, view::Composer& composer, CameraInset& inset) {
    editor::Viewport& viewport = editor.viewport;
    const Pane pane{ImGui::GetWindowPos(), viewport.camera};
    const ImVec2 size = ImGui::GetWindowSize();
    viewport.camera.size = Vec2(size.x, size.y) / static_cast<double>(context().scale);
    if (std::exchange(editor.needsFraming, false)) viewport.frame(true);

    const bool through = editor.lookingThrough;
    const bool onTools = !through && drawToolStrip(editor); // First, so that it gets the mouse.
    const std::optional<PlaytestBar> bar = through ? std::nullopt : drawPlaytestBar(editor);
    ImGui::SetCursorScreenPos(pane.corner);
    ImGui::InvisibleButton(
        "view", {size.x, std::max(size.y - px(through ? 34 : 0), 1.0F)}, // Clear of the camera's buttons.

        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
            ImGuiButtonFlags_MouseButtonMiddle);
    editor::Pointer pointer = pointerOnItem(pane.corner);
    const bool held = ImGui::IsItemActive();
    pointer.key = context().input.chord;
    for (const char32_t character : context().input.text) {
        if (character < 0x80) pointer.typed += static_cast<char>(character);
    }
    viewport.refresh(); // The inset draws from it.
    viewport.showsPaths = editor.overlays.paths;
    pointer.over = pointer.over && !onTools && !(bar && bar->takesMouse);
    editor::Pointer onInset = pointer;
    onInset.over = pointer.over && !viewport.dragging();
    if (inset.draw(editor, onInset) || through) pointer.over = false;
    if (!through && !viewport.camera.plane && axisWidget(editor, pane, pointer.over && !viewport.dragging()))
        pointer.over = false;
    viewport.update(pointer);
    if (context().hint.empty() && !through &&
        (pointer.over || held || viewport.takesClicks() || viewport.dragging()))
        context().hint = Message::joined({viewport.hint(), keyHintInView(editor)}, "  ·  ");
    if (viewport.takeMenuRequest()) ImGui::OpenPopup("more");
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
    if (ImGui::BeginPopup("more")) {
        drawContextMenu(editor);
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
    if (through) return;
    composer.update(editor);

    if (const std::optional<Vec3> corner = editor::screenCorner(editor.session.document())) {
        const Vec2 one = viewport.camera.lens().project(*corner).value_or(Vec2(0));
        const Vec2 other = viewport.camera.lens().project(-*corner).value_or(Vec2(0));
        paintFramingGuides(editor.overlays, pane.at(glm::min(one, other)), pane.at(glm::max(one, other)));
    }
    const float scaleEnd = editor.overlays.grid ? paintScale(pane, editor) : 0;
    paintLabels(pane, composer.labels(), inset, bar, scaleEnd);
    paintGuides(pane, viewport.guides());
    const motion::Motion* selected = editor.session.selectedMotion();
    if (const double own = selected ? view::tintedUpTo(*selected) : 0;
        own > 0 || editor.overlays.speedColours)
        paintSpeedLegend(pane, editor.overlays.speedColours ? composer.fastest() : own,
                         editor::lengthsOf(editor.session.document()));
    const editor::Session& session = editor.session;
    const double top = bar ? 56 : 18;
    if (editor.welcoming)
        paintBanner(pane, top - 4,
                    withKeyFor(editor, "play.toggle",
                               "Drag a point of the blue path, or the orange arrow. {0} plays and pauses.",
                               "Drag a point of the blue path, or the orange arrow."),
                    tone::text);
    if (const std::optional<double> loaded = editor.level->loader().progress()) {
        context().wakeIn = std::min(context().wakeIn, 0.1);
        paintBanner(pane, top, Message("Loading scenery… {0}%", std::floor(100 * *loaded)), tone::text);
    } else if (context().staleSeconds > 0.3)
        paintBanner(pane, top, Message("Simulating… {0}%", std::floor(100 * editor.simulation.progress())),
                    tone::text);
    else if (const editor::Tool::Banner banner = viewport.tool().banner(); !banner.words.empty())
        paintBanner(pane, top, banner.words, banner.warns ? tone::warning : tone::text);
    else if (session.document().tracks.empty())
        paintBanner(pane, top,
                    withKeyFor(editor, "tool.draw", "Press {0} and click to draw a path, or choose from Add.",
                               "Choose a path or a launch from Add."),
                    tone::text);
    if (!session.refusal().empty())
        paintBanner(pane, viewport.camera.size.y - 40, session.refusal().asSentence(), tone::warning);
    const Message readout = viewport.readout();
    paintReadout(readout, readout.english().find("Negative") != std::string::npos ||
                                  readout.english().ends_with("no solution")
                              ? tone::warning
                              : tone::text);
    if (context().mapping) mapHandles(editor, pane);
}

} // namespace arcline::ui
