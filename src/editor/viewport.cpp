#include "editor/viewport.hpp"

#include "editor/drags.hpp"
#include "editor/path_edits.hpp"
#include "editor/selecting.hpp"
#include "editor/sim_edits.hpp"
#include "editor/transforms.hpp"
#include "motion/path.hpp"

namespace arcline::editor {

using Kind = Handle::Kind;

void Viewport::update(const Pointer& pointer) {
    refresh();
    if (!press_ && !gesture_) findHover(pointer);
    if (!gesture_ && pointer.over && pointer.left && !last_.left && !navigator_.active() && !session_.busy())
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
    if (pointer.position != last_.position || pointer.ctrl != last_.ctrl || pointer.scroll != Vec2(0) ||
        !pointer.key.empty() || !pointer.typed.empty())
        gesture_->update(pointer);
    const bool ends = buttonless_ ? pointer.left && !last_.left : !pointer.left;
    if (!ends && !pointer.key.ends_with("Enter")) return;
    gesture_->finish();
    gesture_.reset();
    if (tool_ == Tool::Pen) penPath_ = session_.selection().primary();
}

void Viewport::findHover(const Pointer& pointer) {
    hover_ = {};
    if (!pointer.over || pointer.alt || navigator_.active()) return;
    const Vec2& pixel = pointer.position;
    const Scene& scene = session_.scene();
    if (takesClicks() && tool_ != Tool::Pick) {
        const doc::Path* path = extended();
        const PlacedHandle* handle = path ? pickHandle(handles_, camera, pixel, Kind::Point) : nullptr;
        if (handle && handle->handle.owner == session_.selection().primary())
            hover_.handle = *handle;
        else
            hover_.newPoint =
                placeAt(stage(), pointer, path ? std::optional(path->points.back().position) : std::nullopt);
        return;
    }
    const PlacedHandle* handle = pickHandle(handles_, camera, pixel);
    const GizmoPart* part = pickGizmo(gizmo_, camera, pixel);
    const PlacedHandle* other = pickPlace(traces_, camera, pixel, [&](const Handle& place) {
        return !scene.find(place.owner)->track->locked && !session_.selection().has(place.owner);
    });
    if (other && (!handle || pixelsTo(*other, camera, pixel) + 0.5 < pixelsTo(*handle, camera, pixel)))
        handle = other;
    if (handle)
        hover_.handle = *handle;
    else if (part && !pointer.doubleClick)
        hover_.gizmo = *part;
    else
        hover_.curve = pickCurve(traces_, camera, pixel);
    if (!hover_.handle && !hover_.gizmo && !hover_.curve)
        hover_.obstacle = pickObstacle(scene, camera, pixel);
    if (canInsert() && pointer.ctrl)
        hover_.newPoint = {session_.selectedMotion()->position(hover_.curve->time), std::nullopt};
}

void Viewport::press(const Pointer& pointer) {
    buttonless_ = false;
    if (hover_.newPoint && (tool_ == Tool::Pen || tool_ == Tool::Freehand)) {
        gesture_ = tool_ == Tool::Pen
                       ? beginPenPoint(stage(), extended() ? penPath_ : Id::None, *hover_.newPoint, pointer)
                       : beginStroke(stage(), *hover_.newPoint, pointer);
        hover_ = {};
        return;
    }
    press_ = pointer;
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
    } else if (hover_.handle) {
        if (!isSelected(hover_.handle->handle)) session_.select(Selection::of(hover_.handle->handle));
        refresh();
        gesture_ = hover_.handle->handle.kind == Kind::Marker ? dragMarker(stage(), *hover_.handle, press)
                                                              : transform(Tool::Move, press, nullptr);
    } else if (hover_.gizmo) {
        gesture_ = tool_ == Tool::Roll ? dragRoll(stage(), selection.handle, *hover_.gizmo, press)
                                       : transform(tool_, press, &*hover_.gizmo);
    } else if (canInsert() && !press.shift && selection.items.size() == 1) {
        gesture_ = dragCurve(stage(), *hover_.curve, press);
    } else if (const Id item = hover_.curve ? hover_.curve->track : hover_.obstacle; selection.has(item)) {
        session_.select({selection.items});
        refresh();
        hover_.handle = PlacedHandle{{Kind::Whole, item},
                                     hover_.curve ? session_.scene().find(item)->position(hover_.curve->time)
                                                  : session_.document().findObstacle(item)->center};
        gesture_ = transform(Tool::Move, press, nullptr);
    } else {
        hover_ = {};
        gesture_ = dragBox(stage(), press);
    }
}

std::unique_ptr<Gesture> Viewport::transform(Tool kind, const Pointer& press, const GizmoPart* part) {
    Grab grab{press, part, hover_.handle};
    const Selection& selection = session_.selection();
    // A launch's handle on its own has figures to show and tracks to attach to.
    const bool ofLaunch = selection.handle && selection.others.empty() && session_.selectedMotion() &&
                          session_.selectedMotion()->track->as<doc::Launch>() && selectedHandle();
    if (kind == Tool::Move && part && ofLaunch) grab.handle = *selectedHandle();
    if (kind == Tool::Move && grab.handle && (ofLaunch || !grab.handle->isFree()))
        return dragHandle(stage(), grab);
    if (subject_.empty()) return nullptr;
    return (kind == Tool::Move     ? beginMove
            : kind == Tool::Rotate ? beginTurn
                                   : beginScale)(stage(), handles_, grab);
}

void Viewport::beginTransform(Tool kind) {
    if (takesClicks()) setTool(Tool::Move);
    refresh();
    hover_ = {};
    gesture_ = transform(kind, last_, nullptr);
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
    const double step = snapStep(camera, aids) / (aids.snap || aids.gridStep > 0 ? 1 : 10);
    const Vec3 shift = (right * steps.x + away * steps.y + sky * steps.z) * step;
    const std::shared_ptr<const Scene> scene = session_.sharedScene();
    session_.apply("Nudge", [&](doc::Document& document) {
        subject_.apply(document, *scene,
                       [&](const Subject::Part& part) { return Affine::moving(shift * part.weight); });
    });
}

void Viewport::click(const Pointer& press) {
    if (press.alt) return;
    if (tool_ == Tool::Pick) {
        toggleTarget(session_, hover_.handle  ? hover_.handle->handle.owner
                               : hover_.curve ? hover_.curve->track
                                              : Id::None);
    } else if (tool_ == Tool::Record) {
        const doc::Feed* feed =
            session_.selectedMotion() ? session_.selectedMotion()->track->as<doc::Feed>() : nullptr;
        if (hover_.newPoint)
            recordFix(session_, playback_.time, hover_.newPoint->position, !feed || feed->source);
    } else if (tool_ == Tool::Ask) {
        if (!hover_.newPoint) return;
        tool_ = Tool::Move;
        std::exchange(answer_, nullptr)(hover_.newPoint->position); // It may ask again.
    } else if (takesClicks()) {
        draw();
    } else {
        selectHovered(press);
    }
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
        session_.select(selection);
    }
}

void Viewport::selectForMenu() {
    if (takesClicks()) {
        setTool(Tool::Move);
        return;
    }
    const Id item = hover_.curve ? hover_.curve->track : hover_.obstacle;
    if (hover_.handle ? !isSelected(hover_.handle->handle)
                      : item != Id::None && !session_.selection().has(item))
        selectHovered({});
    wantsMenu_ = true;
}

void Viewport::draw() {
    const Id path = extended() ? session_.selection().primary() : Id::None;
    if (hover_.handle) { // The first point closes the path, and any other finishes it.
        if (hover_.handle->handle.index == 0 && extended() &&
            extended()->points.size() > (tool_ == Tool::Pen ? 1U : 2U))
            session_.apply("Close path",
                           [&](doc::Document& document) { setClosed(document.edit(path), true); });
        tool_ = Tool::Move;
    } else if (hover_.newPoint && addWaypoint(session_, path, hover_.newPoint->position)) {
        tool_ = Tool::Append;
    }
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

void Viewport::setTool(Tool tool) {
    if (std::exchange(tool_, tool) == tool) return;
    // The pen goes on from an open cubic's last point, if that is what is selected.
    const Handle& handle = session_.selection().handle;
    const doc::Path* path = selectedPath();
    const bool atEnd =
        path && !path->closed && handle.kind == Kind::Point && handle.index + 1 == path->points.size();
    penPath_ = atEnd ? handle.owner : Id::None;
}

void Viewport::askForPoint(std::string hint, std::function<void(const Vec3&)> chosen) {
    question_ = std::move(hint);
    answer_ = std::move(chosen);
    tool_ = Tool::Ask;
}

bool Viewport::cancel() {
    const bool dragged = gesture_ || press_;
    const bool drawing = takesClicks();
    gesture_.reset();
    press_.reset();
    if (!dragged && drawing) tool_ = Tool::Move;
    hover_ = {};
    return dragged || drawing;
}

} // namespace arcline::editor
