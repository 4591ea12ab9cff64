#include "editor/viewport.hpp"

#include "document/text.hpp"
#include "editor/drags.hpp"
#include "editor/numbers.hpp"
#include "editor/path_edits.hpp"
#include "editor/sim_edits.hpp"
#include "editor/track_edits.hpp"
#include "motion/camera.hpp"
#include "motion/path.hpp"

namespace arcline::editor {

using Kind = Handle::Kind;

const PlacedHandle* Viewport::selectedHandle() const {
    const auto found = std::ranges::find(handles_, session_.selection().handle, &PlacedHandle::handle);
    return found == handles_.end() ? nullptr : &*found;
}

const doc::Path* Viewport::selectedPath() const {
    const motion::Motion* motion = session_.selectedMotion();
    return motion && motion->course() ? &motion->course()->path() : nullptr;
}

bool Viewport::canInsert() const {
    return hover_.curve && hover_.curve->track == session_.selection().primary() && selectedPath() &&
           selectedPath()->segmentCount() > 0;
}

void Viewport::refresh() {
    camera.handedness = session_.document().handedness;
    if (tool_ == Tool::Append && !selectedPath()) tool_ = Tool::Move;
    if (const motion::Motion* motion = session_.selectedMotion();
        tool_ == Tool::Pick && !(motion && motion->track->as<doc::Camera>()))
        tool_ = Tool::Move;
    traces_.update(session_.scene());
    handles_ = placeHandles(session_.scene(), session_.selection(), camera);
    gizmo_.clear();
    const PlacedHandle* selected = selectedHandle();
    if (!selected) return;
    if (tool_ == Tool::Move && selected->isFree()) gizmo_ = moveGizmo(selected->position, camera);
    if (tool_ == Tool::Roll && selected->handle.kind == Kind::Point && selectedPath())
        gizmo_ = {rollRing(*session_.selectedMotion(), selected->handle.index, camera)};
}

void Viewport::update(const Pointer& pointer) {
    refresh();
    if (!press_ && !gesture_) findHover(pointer);
    if (pointer.over && pointer.left && !last_.left && navigation_ == Navigation::None && !session_.busy())
        press(pointer);
    if (press_ && glm::distance(pointer.position, press_->position) > dragThreshold) beginDrag();
    if (gesture_ && (pointer.position != last_.position || pointer.ctrl != last_.ctrl))
        gesture_->update(pointer);
    if (!gesture_) navigate(pointer);
    if (!pointer.left) release();
    last_ = pointer;
    refresh();
}

void Viewport::findHover(const Pointer& pointer) {
    hover_ = {};
    if (!pointer.over || pointer.alt || navigation_ != Navigation::None) return;
    const Vec2& pixel = pointer.position;
    const PlacedHandle* handle = pickHandle(handles_, camera, pixel);
    if (takesClicks() && tool_ != Tool::Pick) {
        const doc::Path* path = tool_ == Tool::Append ? selectedPath() : nullptr;
        if (path && handle && handle->handle.owner == session_.selection().primary() &&
            handle->handle.kind == Kind::Point) {
            hover_.handle = *handle;
            return;
        }
        const Vec3 level = path ? path->points.back().position : Vec3(0);
        const Vec3 normal = camera.workingNormal();
        if (const auto hit = camera.onPlane(pixel, level, normal))
            hover_.newPoint = shifted(level, (*hit - level) * (1.0 - glm::abs(normal)),
                                      decimalsFor(camera.lens().unitsPerPixel(*hit)));
        return;
    }
    if (handle)
        hover_.handle = *handle;
    else if (const GizmoPart* part = pickGizmo(gizmo_, camera, pixel))
        hover_.gizmo = *part;
    else
        hover_.curve = pickCurve(session_.scene(), traces_, camera, pixel);
    if (!hover_.handle && !hover_.gizmo && !hover_.curve)
        hover_.obstacle = pickObstacle(session_.scene(), camera, pixel);
    if (canInsert() && pointer.ctrl)
        hover_.newPoint = session_.selectedMotion()->position(hover_.curve->time);
}

void Viewport::press(const Pointer& pointer) {
    if (canInsert() && (pointer.ctrl || pointer.doubleClick))
        insert();
    else if (hover_.handle && !takesClicks())
        session_.select(Selection::of(hover_.handle->handle));
    press_ = pointer;
}

void Viewport::beginDrag() {
    const Pointer press = *std::exchange(press_, std::nullopt);
    if (hover_.obstacle != Id::None && session_.selection().has(hover_.obstacle)) {
        session_.select(Selection::of(Handle{Kind::Center, hover_.obstacle}));
        hover_.handle = *selectedHandle();
    }
    if (hover_.curve && !takesClicks() && session_.selection().has(hover_.curve->track))
        hover_.handle =
            PlacedHandle{{Kind::Whole, hover_.curve->track},
                         session_.scene().find(hover_.curve->track)->position(hover_.curve->time)};
    if (hover_.handle && hover_.handle->handle.kind == Kind::Marker) {
        gesture_ =
            dragMarker(session_, camera, traces_.of(hover_.handle->handle.owner), *hover_.handle, press);
    } else if (hover_.handle) {
        gesture_ = dragHandle(session_, camera, traces_, *hover_.handle, nullptr, press);
    } else if (hover_.gizmo && selectedHandle()) {
        gesture_ = hover_.gizmo->kind == GizmoPart::Kind::Ring
                       ? dragRoll(session_, camera, selectedHandle()->handle, *hover_.gizmo, press)
                       : dragHandle(session_, camera, traces_, *selectedHandle(), &*hover_.gizmo, press);
    } else {
        const bool pans = press.shift || (press.alt && press.ctrl) || (camera.flat() && !press.alt);
        navigation_ = pans ? Navigation::Pan : Navigation::Orbit;
    }
    last_.position = press.position;
}

void Viewport::release() {
    if (gesture_) gesture_->finish();
    gesture_.reset();
    const std::optional<Pointer> click = std::exchange(press_, std::nullopt);
    if (!click || click->alt) return;
    if (tool_ == Tool::Pick) {
        toggleTarget(session_, hover_.handle  ? hover_.handle->handle.owner
                               : hover_.curve ? hover_.curve->track
                                              : Id::None);
    } else if (tool_ == Tool::Record) {
        const doc::Feed* feed =
            session_.selectedMotion() ? session_.selectedMotion()->track->as<doc::Feed>() : nullptr;
        if (hover_.newPoint) recordFix(session_, playback_.time, *hover_.newPoint, !feed || feed->source);
    } else if (takesClicks()) {
        draw();
    } else if (!hover_.handle && !hover_.gizmo) {
        const Id item = hover_.curve ? hover_.curve->track : hover_.obstacle;
        Selection selection = click->shift || click->ctrl ? session_.selection() : Selection{};
        if (item != Id::None) selection.toggle(item);
        session_.select(selection);
    }
}

void Viewport::navigate(const Pointer& pointer) {
    if (!pointer.left && !pointer.middle && !pointer.right) navigation_ = Navigation::None;
    const Vec2 moved = pointer.position - last_.position;
    if (navigation_ == Navigation::Orbit) camera.orbit(moved);
    if (navigation_ == Navigation::Pan) camera.pan(moved);
    if (navigation_ == Navigation::Zoom)
        camera.zoom(std::exp(-0.005 * (moved.x + moved.y)), camera.size / 2.0);
    if (navigation_ == Navigation::Look) {
        if (moved != Vec2(0)) camera.look(moved);
        camera.fly(pointer.fly * (pointer.seconds * (pointer.shift ? 1.5 : 0.5)));
    }
    if (!pointer.over || press_) return;
    if (pointer.middle && !last_.middle) navigation_ = Navigation::Pan;
    if (pointer.right && !last_.right)
        navigation_ = pointer.alt ? Navigation::Zoom : camera.flat() ? Navigation::Pan : Navigation::Look;
    // Two fingers on a trackpad: up and down zooms, sideways or with Shift pans.
    if (pointer.shift || std::abs(pointer.scroll.x) > std::abs(pointer.scroll.y))
        camera.pan(pointer.scroll * 30.0);
    else if (pointer.scroll.y != 0)
        camera.zoom(std::pow(0.87, pointer.scroll.y), pointer.position);
}

void Viewport::draw() {
    Id track = session_.selection().primary();
    if (hover_.handle) { // The first point closes the path, and any other finishes it.
        if (hover_.handle->handle.index == 0 && selectedPath() && selectedPath()->points.size() > 2)
            session_.apply("Close path",
                           [&](doc::Document& document) { setClosed(document.edit(track), true); });
        tool_ = Tool::Move;
        return;
    }
    if (!hover_.newPoint) return;
    const bool added =
        session_.apply(tool_ == Tool::Draw ? "Draw path" : "Add point", [&](doc::Document& document) {
            if (tool_ == Tool::Append)
                appendPoint(document.edit(track), *hover_.newPoint);
            else
                track = addTrack(document, {.name = "path",
                                            .body = doc::Path{.duration = doc::defaultPathDuration,
                                                              .points = {pointAt(*hover_.newPoint)}}});
        });
    if (!added) return;
    tool_ = Tool::Append;
    session_.select(Selection::of(
        Handle{Kind::Point, track, session_.document().find(track)->as<doc::Path>()->points.size() - 1}));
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
    hover_.handle = *selectedHandle(); // The same press can go on to drag it.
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

void Viewport::frame(bool all) {
    refresh();
    const Scene& scene = session_.scene();
    const Selection& selection = session_.selection();
    const auto wanted = [&](Id item) { return all || selection.items.empty() || selection.has(item); };
    std::vector<Vec3> points;
    for (const PlacedHandle& placed : handles_) {
        if (wanted(placed.handle.owner) && placed.handle.kind != Kind::Angle)
            points.push_back(placed.position);
    }
    for (const auto& motion : scene.motions) {
        if (motion->track->hidden || !wanted(motion->track->id)) continue;
        // A camera itself stands far off, so it is its picture's edges that are framed.
        if (const auto* rig = motion->track->as<doc::Camera>()) {
            for (const Trace::Vertex& vertex : traces_.of(motion->track->id).vertices) {
                const auto seen = motion::cameraAt(*motion, vertex.time);
                for (int corner = 0; seen && corner < 4; ++corner)
                    points.push_back(seen->centre + motion->pose(vertex.time).rotation *
                                                        Vec3(corner & 1 ? rig->aspect : -rig->aspect,
                                                             corner & 2 ? 1 : -1, 0) *
                                                        seen->size);
            }
            continue;
        }
        for (const Trace::Vertex& vertex : traces_.of(motion->track->id).vertices)
            points.push_back(vertex.position);
        for (std::size_t copy = 1; copy < std::min<std::size_t>(motion->timing().copies, 256); ++copy)
            points.push_back(motion->position(motion->timing().clockOf(copy).end(), copy));
    }
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        const curves::Solid& solid = scene.solids[i];
        for (int corner = 0; corner < 8 && wanted(scene.document.obstacles[i].id); ++corner)
            points.push_back(solid.center +
                             solid.rotation * (solid.halfSize * Vec3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1,
                                                                     corner & 4 ? 1 : -1)));
    }
    camera.frame(points);
}

std::string Viewport::hint() const {
    if (gesture_) {
        const bool isEnd = hover_.handle && (hover_.handle->handle.kind == Kind::From ||
                                             hover_.handle->handle.kind == Kind::To);
        return isEnd ? "Drop on a track to attach  ·  Ctrl: do not attach  ·  Esc: cancel" : "Esc: cancel";
    }
    if (flying()) return "W A S D: fly  ·  Q E: down and up  ·  Shift: faster";
    if (tool_ == Tool::Record) return "Click: a fix at the playhead  ·  Enter or Esc: finish";
    if (tool_ == Tool::Pick) return "Click a track: add or remove it as a target  ·  Enter or Esc: finish";
    if (tool_ == Tool::Draw) return "Click: start a new path  ·  Esc: cancel";
    if (tool_ == Tool::Append)
        return "Click: add a point  ·  Click the first point: close the path  ·  Enter or Esc: finish";
    if (hover_.handle) {
        const std::string name = describe(hover_.handle->handle);
        if (hover_.handle->attached)
            return concat("Drag the ", name, " along its track, or off it to detach");
        if (hover_.handle->handle.kind == Kind::Marker) return "Drag: move the marker along the track";
        if (hover_.handle->axis) return concat("Drag: change the ", name);
        return concat("Drag: move ", name,
                      camera.flat() ? "" : " over the ground  ·  Shift+drag: up and down");
    }
    if (hover_.gizmo) {
        const std::string axis(1, "XYZ"[hover_.gizmo->axis]);
        if (hover_.gizmo->kind == GizmoPart::Kind::Ring)
            return "Drag round the ring: roll the object at this point";
        return hover_.gizmo->kind == GizmoPart::Kind::Axis ? concat("Drag: move along ", axis)
                                                           : concat("Drag: move without changing ", axis);
    }
    if (canInsert())
        return "Double-click: insert a point  ·  Drag: move the whole path  ·  Shift+drag: lift it";
    if (hover_.curve && session_.selection().has(hover_.curve->track))
        return "Drag: move the whole track  ·  Shift+drag: lift it";
    if (hover_.curve || hover_.obstacle != Id::None)
        return "Click: select  ·  Shift+click: add to the selection";
    if (tool_ == Tool::Roll && gizmo_.empty()) return "Click a path's point to show its roll ring";
    return camera.flat() ? "Drag: pan  ·  Scroll: zoom  ·  Alt+drag: orbit  ·  F: frame"
                         : "Drag: orbit  ·  Shift+drag or middle button: pan  ·  Scroll: zoom  ·  Right "
                           "button: look and fly  ·  F: frame";
}

} // namespace arcline::editor
