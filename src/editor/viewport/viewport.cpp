#include "editor/viewport/viewport.hpp"

#include "editor/channels/look_round.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/scenery/scenery_handling.hpp"
#include "editor/tools/move_tool.hpp"
#include "editor/viewport/drags.hpp"
#include "editor/viewport/pattern_handles.hpp"
#include "editor/viewport/selecting.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {

using Kind = Handle::Kind;

Viewport::Viewport(Session& session) : session_(session), tool_(std::make_unique<MoveTool>()) {}

void Viewport::update(const Pointer& pointer) {
    refresh();
    navigator_.style = navigation;
    if (!press_ && !gesture_) findHover(pointer);
    if (!gesture_ && pointer.over && pointer.left && !last_.left && !navigator_.active() &&
        (preview || !session_.busy()))
        press(pointer);
    const bool begins = press_ && glm::distance(pointer.position, press_->position) > dragThreshold;
    if (begins) beginDrag();
    if (gesture_) {
        steer(pointer);
    } else if (navigator_.update(camera, pointer, last_, !press_)) {
        findHover(pointer);
        selectForMenu();
    }
    if (press_ && !pointer.left) click(*std::exchange(press_, std::nullopt));
    last_ = pointer;
    refresh();
}

void Viewport::steer(const Pointer& pointer) {
    if (pointer.right && !last_.right) {
        gesture_.reset();
        return;
    }
    if (pointer.position != last_.position || pointer.ctrl != last_.ctrl || pointer.alt != last_.alt ||
        pointer.scroll != Vec2(0) || !pointer.key.empty() || !pointer.typed.empty())
        gesture_->update(pointer);
    const bool ends = buttonless_ ? pointer.left && !last_.left : !pointer.left;
    if (!ends && !pointer.key.ends_with("Enter")) return;
    gesture_->finish();
    gesture_.reset();
    tool_->gestureFinished();
}

void Viewport::findHover(const Pointer& pointer) {
    hover_ = {};
    if (!pointer.over || pointer.alt || navigator_.active()) return;
    const Vec2& pixel = pointer.position;
    const SolvedScene& scene = session_.scene();
    if (preview) return hoverOnPreview(pixel);
    if (tool_->clicks() == Tool::Clicks::Anywhere) return tool_->follow(camera, pointer);
    if (tool_->clicks() == Tool::Clicks::ChoosePlaces) {
        const doc::Path* path = tool_->extended();
        const PlacedHandle* handle = path ? pickHandle(handles_, camera, pixel, Kind::Point) : nullptr;
        if (handle && handle->handle.owner == session_.selection().primary())
            hover_.handle = *handle;
        else if (const auto tied = tool_->tiesPoints() ? spotOnAnchor(context(), pixel) : std::nullopt)
            hover_.newPoint = tied;
        else
            hover_.newPoint = placeAt(context(), pointer,
                                      path ? std::optional(path->points.back().position) : std::nullopt);
        return;
    }
    const PlacedHandle* handle = pickHandle(handles_, camera, pixel);
    const GizmoPart* part = pickGizmo(gizmo_, camera, pixel);
    const PlacedHandle* other = pickPlace(traces_, camera, pixel, [&](const Handle& place) {
        const doc::Track& track = *scene.find(place.owner)->track;
        // A sequence's parts are drawn faintly, so the user is aiming at what is selected.
        const bool givesWay = track.part && (handle || part);
        return showsPaths && !track.locked && !givesWay && !session_.selection().has(place.owner);
    });
    if (other && (!handle || pixelsTo(*other, camera, pixel) + 0.5 < pixelsTo(*handle, camera, pixel)))
        handle = other;
    if (handle)
        hover_.handle = *handle;
    else if (part && !pointer.doubleClick)
        hover_.gizmo = *part;
    else
        hover_.curve = pickCurve(traces_, camera, pixel, Id::None, session_.selection().primary());
    if (!hover_.handle && !hover_.gizmo && !hover_.curve) {
        hover_.obstacle = pickObstacle(scene, camera, pixel);
        if (hover_.obstacle == Id::None) hover_.scenery = pickScenery(scene, camera, pixel);
    }
    if (canInsert() && pointer.ctrl)
        hover_.newPoint = {
            inPlace().placement.of(basePosition(*session_.selectedMotion(), hover_.curve->time)),
            std::nullopt};
}

void Viewport::press(const Pointer& pointer) {
    buttonless_ = false;
    if (hover_.newPoint) gesture_ = tool_->press(context(), *hover_.newPoint, pointer);
    if (gesture_) {
        hover_ = {};
        return;
    }
    press_ = pointer;
    if (preview) return;
    if (canInsert() && (pointer.ctrl || pointer.doubleClick))
        insert();
    else if (hover_.handle && !takesClicks() && !pointer.shift && !pointer.ctrl &&
             !isSelected(hover_.handle->handle))
        session_.select(Selection::of(hover_.handle->handle));
}

void Viewport::beginDrag() {
    const Pointer press = *std::exchange(press_, std::nullopt);
    last_.position = press.position;
    const Selection& selection = session_.selection();
    if (press.alt || (takesClicks() && !hover_.handle)) {
        navigator_.begin(press);
    } else if (preview) {
        dragPreview(press);
    } else if (hover_.handle) {
        if (!isSelected(hover_.handle->handle)) session_.select(Selection::of(hover_.handle->handle));
        refresh();
        gesture_ = hover_.handle->handle.kind == Kind::Marker ? dragMarker(context(), *hover_.handle, press)
                   : hover_.handle->handle.kind == Kind::Facing
                       ? dragFacingArrow(context(), *hover_.handle, press)
                   : patternHandleOf(hover_.handle->handle)
                       ? dragPatternHandle(context(), *hover_.handle, press)
                       : dragSelection(context(), {handles_, transformSet_}, {press, nullptr, hover_.handle});
    } else if (hover_.gizmo) {
        gesture_ =
            tool_->dragGizmo(context(), {handles_, transformSet_}, {press, &*hover_.gizmo, hover_.handle});
    } else if (canInsert() && !press.shift && selection.items.size() == 1) {
        gesture_ = dragCurve(context(), *hover_.curve, press);
    } else if (const Id item = hover_.curve ? hover_.curve->track : hover_.obstacle; selection.has(item)) {
        session_.select(selection.whole());
        refresh();
        hover_.handle = PlacedHandle{
            {Kind::Whole, item},
            hover_.curve ? inPlace().placement.of(session_.scene().find(item)->position(hover_.curve->time))
                         : session_.document().findObstacle(item)->center};
        gesture_ = dragSelection(context(), {handles_, transformSet_}, {press, nullptr, hover_.handle});
    } else {
        hover_ = {};
        gesture_ = dragBox(context(), press);
    }
}

void Viewport::beginTransform(decltype(beginMove)& begin) {
    if (takesClicks()) putToolDown();
    refresh();
    hover_ = {};
    gesture_ = transformSet_.empty() ? nullptr : begin(context(), handles_, {last_});
    buttonless_ = true;
}

void Viewport::nudge(const Vec3& steps) {
    refresh();
    const auto nearestAxis = [](const Vec3& v) {
        const Vec3 size = glm::abs(v);
        return glm::sign(v) * (size.x >= std::max(size.y, size.z) ? unitX : size.y >= size.z ? unitY : unitZ);
    };
    const Camera::Axes axes = camera.axes();
    const Vec3 right = nearestAxis(axes.right);
    const Vec3 away =
        camera.flat() ? axes.up : nearestAxis(onGround(axes.up + axes.forward) * (1.0 - glm::abs(right)));
    const Vec3 sky = camera.flat() ? -axes.forward : unitY;
    // Without snapping, a tenth of a cell: a few pixels.
    const double step =
        snapStep(camera, toolSettings) / (toolSettings.snap || toolSettings.gridStep > 0 ? 1 : 10);
    const Vec3 shift = (right * steps.x + away * steps.y + sky * steps.z) * step;
    const std::shared_ptr<const SolvedScene> scene = session_.sharedScene();
    session_.apply("Nudge", [&](doc::Document& document) {
        transformSet_.apply(document, *scene, [&](const TransformSet::Part& part) {
            return Affine::moving(shift * part.weight);
        });
    });
}

void Viewport::click(const Pointer& press) {
    if (press.alt || preview) return;
    if (!takesClicks())
        selectHovered(press);
    else if (std::unique_ptr<Tool> next = tool_->click(hover_))
        tool_ = std::move(next);
}

void Viewport::selectHovered(const Pointer& press) {
    const bool adds = press.shift || press.ctrl;
    const Selection& now = session_.selection();
    // While whole items are being gathered, a click on another's point means that item.
    const bool gathers =
        adds && !now.handle && !now.items.empty() && hover_.handle && !now.has(hover_.handle->handle.owner);
    if (hover_.handle && !gathers) {
        if (adds)
            toggleHandle(session_, hover_.handle->handle);
        else
            session_.select(Selection::of(hover_.handle->handle));
    } else if (!hover_.gizmo) {
        const Id item = hover_.handle  ? hover_.handle->handle.owner
                        : hover_.curve ? hover_.curve->track
                                       : hover_.obstacle;
        Selection selection = adds ? now : Selection{};
        if (item != Id::None) selection.toggle(item);
        // A level may fill the view, so a second click lets go of it.
        if (!adds && hover_.scenery != now.scenery) selection.scenery = hover_.scenery;
        session_.select(selection);
    }
}

void Viewport::selectForMenu() {
    if (preview) return;
    if (takesClicks()) {
        putToolDown();
        return;
    }
    const Id item = hover_.curve ? hover_.curve->track : hover_.obstacle;
    if (hover_.handle ? !isSelected(hover_.handle->handle)
                      : item != Id::None && !session_.selection().has(item))
        selectHovered({});
    wantsMenu_ = true;
}

void Viewport::insert() {
    const motion::Motion& motion = *session_.selectedMotion();
    Handle point{Kind::Point, motion.track->id};
    const double parameter = motion.course()->spotAt(hover_.curve->time - motion.clock().start).parameter();
    if (!session_.apply("Insert point", [&](doc::Document& document) {
            point.index = insertPoint(document.edit(point.owner), parameter);
        }))
        return;
    session_.select(Selection::of(point));
    refresh();
    hover_ = {};
    if (selectedHandle()) hover_.handle = *selectedHandle(); // The same press can go on to drag it.
    press_->ctrl = press_->shift = false;
}

void Viewport::putToolDown() {
    use<MoveTool>();
}

void Viewport::dropPress() {
    gesture_.reset();
    press_.reset();
    hover_ = {};
}

bool Viewport::cancel() {
    const bool dragged = gesture_ || press_;
    const bool drawing = takesClicks();
    dropPress();
    if (!dragged && drawing) putToolDown();
    return dragged || drawing;
}

} // namespace arcline::editor
