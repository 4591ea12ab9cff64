#include "ui/timeline/presence.hpp"

#include "editor/edits/visibility.hpp"
#include "ui/widgets/submenu.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

bool comesAndGoes(const motion::Motion& motion) {
    const doc::Traits traits = motion.track->traits();
    return traits.hasObject && !traits.still && motion.status.solved();
}

// Beyond the reach of the handle at the bar's end. Where burst ticks go on for ever, it is before the bar.
Vec2 eyePlace(const editor::TimelineLayout& layout, const motion::Motion& motion, std::size_t row) {
    const motion::Timing& timing = motion.timing();
    return {timing.isRefired() ? layout.xOf(timing.firstStart()) - 24 : layout.xOf(timing.lastEnd()) + 24,
            layout.topOf(row) + editor::TimelineLayout::barY - 1};
}

// A part of one would only puzzle, and the bar's menu has the same switch.
bool hasRoomForEye(const Vec2& eye) {
    return eye.x >= 11;
}

bool isOnEye(const editor::Pointer& pointer, const Vec2& eye) {
    return pointer.over && hasRoomForEye(eye) && glm::distance(pointer.position, eye) < 10;
}

void togglePresence(editor::Session& session, const motion::Motion& motion) {
    const doc::Id track = motion.track->id;
    const doc::Visible visible = motion.onlyDuring ? doc::Visible::Always : doc::Visible::During;
    session.apply("Visible",
                  [&](doc::Document& document) { editor::setVisible(document.edit(track), visible); });
}

} // namespace

bool useEye(editor::Editor& editor, const editor::Pointer& pointer) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const editor::TimelineLayout& layout = editor.timeline.layout;
    const motion::Motion* motion = layout.rowAt(*scene, pointer.position.y);
    if (!motion || !comesAndGoes(*motion) || editor.timeline.dragging() ||
        !isOnEye(pointer, eyePlace(layout, *motion, scene->indexOf(motion->track->id))))
        return false;
    paintReadout(motion->onlyDuring ? "Shown only while it moves" : "Shown before and after it moves too");
    context().hint = "Click: show or hide the object before and after its motion, in the game too";
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) togglePresence(editor.session, *motion);
    return true;
}

void paintPresence(const Canvas& canvas, const editor::Pointer& pointer) {
    const editor::TimelineLayout& layout = canvas.layout;
    const editor::SolvedScene& scene = canvas.editor.session.scene();
    const motion::Motion* pointed = pointer.over ? layout.rowAt(scene, pointer.position.y) : nullptr;
    constexpr double top = editor::TimelineLayout::rulerHeight;
    canvas.clipped(0, top, layout.width, top + layout.rowsHeight, [&] {
        for (const std::size_t row : layout.rowsInView(scene)) {
            const motion::Motion& motion = *scene.motions[row];
            if (!comesAndGoes(motion)) continue;
            const Vec2 eye = eyePlace(layout, motion, row);
            const Rgba color = view::colorOf(scene, motion.track->id).faded(0.4);
            const double before = layout.xOf(motion.timing().firstStart()) - 3;
            if (!motion.onlyDuring && before > 0) canvas.box(0, eye.y, before, eye.y + 2, color);
            if (!motion.onlyDuring && !motion.clock().loops())
                canvas.box(layout.xOf(motion.timing().lastEnd()) + 3, eye.y, layout.width + 40, eye.y + 2,
                           color);
            if (!hasRoomForEye(eye)) continue;
            mapPoint(concat("timeline/", motion.track->name, "/eye"), canvas.at(eye.x, eye.y));
            if (&motion != pointed && &motion != canvas.editor.session.selectedMotion()) continue;
            const char* glyph = motion.onlyDuring ? icon::hidden : icon::shown;
            canvas.box(eye.x - 11, eye.y - 8, eye.x + 11, eye.y + 9, tone::raised, 4);
            paintText(plus(canvas.at(eye.x, eye.y), {-sizeOf(glyph).x / 2, 0}), glyph,
                      isOnEye(pointer, eye) ? tone::text : tone::quiet);
        }
    });
}

void presenceItem(editor::Session& session, const motion::Motion& motion) {
    if (comesAndGoes(motion) && menuItem("Show Before and After", true, !motion.onlyDuring))
        togglePresence(session, motion);
}

} // namespace arcline::ui
