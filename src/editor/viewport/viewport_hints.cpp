// What the viewport says about the mouse: beside it, and in the status line. The panel adds the user's keys.
#include "base/text.hpp"
#include "editor/viewport/pattern_handles.hpp"
#include "editor/viewport/transform_keys.hpp"
#include "editor/viewport/tying.hpp"
#include "editor/viewport/viewport.hpp"

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

Message handleHint(const PlacedHandle& placed, bool flat) {
    const Message name = describe(placed.handle);
    const bool isEnd = placed.handle.kind == Kind::From || placed.handle.kind == Kind::To;
    if (placed.attached && (placed.stem || !isEnd)) return "Drag it away to untie it";
    if (placed.attached) return Message("Drag the {0} along its track, or off it to untie it", name);
    if (placed.handle.kind == Kind::Marker) return "Drag: move the marker along the track";
    if (placed.handle.kind == Kind::Facing) return "Drag: turn to look this way during the wait, and back";
    if (const auto own = patternHandleOf(placed.handle))
        return Message("Drag: {0}  ·  {1}", name, Message(infoOf(*own).help));
    if (placed.axis) return Message("Drag: change the {0}", name);
    return flat ? Message("Drag: move {0}  ·  Shift+click: add to the selection", name)
                : Message("Drag: move {0} over the ground  ·  Shift+drag: up and down  ·  Shift+click: add "
                          "to the selection",
                          name);
}

} // namespace

Message Viewport::readout() const {
    if (gesture_) return gesture_->readout();
    if (!hover_.newPoint || !takesClicks()) return {};
    if (const motion::Motion* anchor = session_.scene().find(hover_.newPoint->anchor))
        return Message("tied to {0}", anchor->track->name);
    std::string text;
    for (int axis = 0; axis < 3; ++axis) {
        if (!camera.plane || camera.workingNormal()[axis] == 0)
            text += concat(text.empty() ? "" : "    ", axisName(axis), " ", hover_.newPoint->position[axis]);
    }
    return Message::verbatim(text);
}

Message Viewport::hint() const {
    if (preview) return {};
    if (gesture_) {
        if (takesClicks() || guides().box) return "Esc: cancel";
        if (hover_.handle && patternHandleOf(hover_.handle->handle))
            return Message::joined({"Type a number: exactly",
                                    toolSettings.snap ? "Ctrl: do not snap" : "Ctrl: snap", "Esc: cancel"},
                                   "  ·  ");
        const bool attaches = hover_.handle && session_.selection().others.empty() &&
                              Tying::suits(session_.scene(), hover_.handle->handle);
        return Message::joined(
            {attaches ? "Alt over a track: tie" : "", buttonless_ ? "Click or Enter: finish" : "",
             !camera.plane                    ? "X Y Z: along an axis"
             : camera.plane == doc::Plane::XY ? "X Y: along an axis"
                                              : "X Z: along an axis",
             "Type a number: exactly", toolSettings.snap ? "Ctrl: do not snap" : "Ctrl: snap",
             toolSettings.soft && gesture_->transformSet() ? "Scroll: soft radius" : "", "Esc: cancel"},
            "  ·  ");
    }
    if (flying()) return "W A S D: fly  ·  Q E: down and up  ·  Shift: faster";
    if (takesClicks()) return tool_->hint();
    if (hover_.handle) return handleHint(*hover_.handle, camera.flat());
    if (hover_.gizmo) return tool_->gizmoHint(*hover_.gizmo);
    if (canInsert() && session_.selection().items.size() == 1)
        return "Drag: bend the path  ·  Double-click: insert a point";
    if (hover_.curve && session_.selection().has(hover_.curve->track))
        return "Drag: move the selection  ·  Shift+drag: lift it";
    if (hover_.curve || hover_.obstacle != Id::None)
        return "Click: select  ·  Shift+click: add to the selection  ·  Right-click: more";
    if (Message own = tool_->hint(); !own.empty()) return own;
    if (hover_.scenery != Id::None && hover_.scenery == session_.selection().scenery)
        return "Drag its arrows: move the scenery  ·  Click: let go of it";
    if (navigation == Navigation::Blender && !camera.plane)
        return "Drag: select  ·  Middle button: orbit  ·  Shift+middle button: pan  ·  Scroll: zoom";
    if (camera.plane) return "Drag: select  ·  Middle or right button: pan  ·  Scroll: zoom";
    return camera.flat() ? "Drag: select  ·  Middle or right button: pan  ·  Scroll: zoom  ·  Alt+drag: orbit"
                         : "Drag: select  ·  Alt+drag: orbit  ·  Middle button: pan  ·  Scroll: zoom  ·  "
                           "Right button: look and fly";
}

} // namespace arcline::editor
