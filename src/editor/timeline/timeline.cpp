#include "editor/timeline/timeline.hpp"

#include "editor/edits/track_edits.hpp"
#include "editor/folders/folder_timing.hpp"
#include "editor/timeline/step_blocks.hpp"
#include "editor/timeline/timeline_drags.hpp"

namespace arcline::editor {

void TimelineLayout::zoom(double factor, double x) {
    const double held = timeAt(x);
    pixelsPerSecond = std::clamp(pixelsPerSecond * factor, 1e-4, 1e5);
    origin = held - x / pixelsPerSecond;
}

void TimelineLayout::arrange(const SolvedScene& scene, const Folders& folders) {
    tree_ = folders.tree();
    lines_.clear();
    lineOf_.assign(scene.motions.size(), 0);
    const std::span<const TreeRow> tree = *tree_;
    const auto isTrack = [&](const TreeRow& row) { return scene.findIndex(row.item).has_value(); };
    std::size_t foldedUntil = 0;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const TreeRow& shows = tree[i];
        if (std::ranges::none_of(tree.subspan(i, shows.end - i), isTrack)) continue;
        const std::size_t row = shows.isFolder() ? 0 : scene.indexOf(shows.item);
        if (i >= foldedUntil && (shows.isFolder() || !isFolded(row))) {
            const std::size_t own =
                shows.isFolder() ? 0 : std::ranges::equal_range(lanes, row, {}, &Lane::row).size();
            lines_.push_back(
                {&shows, row, height(), height() + rowHeight + static_cast<double>(own) * laneHeight});
            if (shows.isFolder() && folders.isFolded(shows.folder)) foldedUntil = shows.end;
        }
        if (!shows.isFolder()) lineOf_[row] = std::max<std::size_t>(lines_.size(), 1) - 1;
    }
    if (lines_.empty()) lineOf_.clear();
    std::erase_if(lanes, [&](const Lane& lane) { return !isShown(lane.row); });
}

void TimelineLayout::reveal(std::size_t row) {
    if (row >= lineOf_.size()) return;
    const Line& line = lines_[lineOf_[row]];
    scroll = std::min(std::max(scroll, line.to - rowsHeight), line.from);
}

double TimelineLayout::topOf(std::size_t row) const {
    if (row < lineOf_.size()) return topOf(lines_[lineOf_[row]]);
    // Added since the lines were arranged.
    return rulerHeight + height() + static_cast<double>(row - lineOf_.size()) * rowHeight - scroll;
}

bool TimelineLayout::isShown(std::size_t row) const {
    return row < lineOf_.size() && !lines_[lineOf_[row]].shows->isFolder() && lines_[lineOf_[row]].row == row;
}

std::span<const TimelineLayout::Line> TimelineLayout::linesInView() const {
    const auto first = std::ranges::upper_bound(lines_, scroll, {}, &Line::to);
    return {first, std::ranges::lower_bound(first, lines_.end(), scroll + rowsHeight, {}, &Line::from)};
}

std::vector<std::size_t> TimelineLayout::rowsInView(const SolvedScene& scene) const {
    std::vector<std::size_t> rows;
    for (const Line& line : linesInView()) {
        if (!line.shows->isFolder() && line.row < scene.motions.size()) rows.push_back(line.row);
    }
    return rows;
}

const TimelineLayout::Line* TimelineLayout::lineAt(double y) const {
    const auto line = std::ranges::upper_bound(lines_, y - rulerHeight + scroll, {}, &Line::to);
    return isOverRows(y) && line != lines_.end() ? &*line : nullptr;
}

const TreeRow* TimelineLayout::folderAt(double y) const {
    const Line* line = lineAt(y);
    return line && line->shows->isFolder() ? line->shows : nullptr;
}

std::optional<TimelineLayout::Lane> TimelineLayout::laneAt(double y) const {
    const Line* line = lineAt(y);
    const double below = line ? y - topOf(*line) - rowHeight : -1;
    if (below < 0) return std::nullopt;
    return Lane{line->row, static_cast<std::size_t>(below / laneHeight)};
}

const motion::Motion* TimelineLayout::rowAt(const SolvedScene& scene, double y) const {
    const Line* line = lineAt(y);
    return line && !laneAt(y) ? scene.find(line->shows->item) : nullptr;
}

std::optional<FolderGrip> TimelineLayout::pickFolder(const SolvedScene& scene, const Vec2& pixel) const {
    const TreeRow* row = pixel.x >= 0 ? folderAt(pixel.y) : nullptr;
    const std::optional<TimeRange> bar =
        row ? barOf(scene, summaryOf(scene, row->folder).tracks) : std::nullopt;
    if (!bar) return std::nullopt;
    constexpr double grip = 7;
    const double left = xOf(bar->from);
    const double right = xOf(bar->to);
    if (pixel.x < left - grip || pixel.x > right + grip) return std::nullopt;
    const double inside = std::min(grip, (right - left) / 4); // A short bar keeps a middle.
    return FolderGrip{row->folder, bar->to == bar->from       ? TimeHandle::Kind::Bar
                                   : pixel.x > right - inside ? TimeHandle::Kind::End
                                   : pixel.x < left + inside  ? TimeHandle::Kind::Start
                                                              : TimeHandle::Kind::Bar};
}

std::optional<TimeHandle> TimelineLayout::pick(const SolvedScene& scene, const Vec2& pixel) const {
    const motion::Motion* motion = rowAt(scene, pixel.y);
    if (!motion) return std::nullopt;
    if (motion->sequence() && pixel.y >= topOf(scene.indexOf(motion->track->id)) + StepBlock::top)
        return pickStep(scene, *motion, *this, pixel.x);
    std::optional<TimeHandle> best;
    double nearest = 8;
    for (const TimeHandle& timeHandle : timeHandlesOf(*motion)) {
        const double distance = glm::distance(placeOf(timeHandle, scene.indexOf(timeHandle.track)), pixel);
        if (distance >= nearest) continue;
        nearest = distance;
        best = timeHandle;
    }
    if (!best && pixel.y < topOf(*lineAt(pixel.y)) + (markerY + barY) / 2)
        best = blockAt(*motion, timeAt(pixel.x));
    const motion::Clock& clock = motion->clock();
    const double slack = motion->status.solved() ? 0 : 8; // A failed track is only a mark.
    if (!best && pixel.x >= xOf(clock.start) - slack && pixel.x <= xOf(clock.end()) + slack)
        return TimeHandle{TimeHandle::Kind::Bar, motion->track->id, 0, clock.start};
    return best;
}

void addMarker(Session& session, Id track, double sceneTime) {
    const motion::Motion& motion = *session.scene().find(track);
    const doc::Marker marker = markerAt(motion, sceneTime, freeMarkerName(motion, "marker"));
    const Handle handle{Handle::Kind::Marker, track, motion.track->markers.size()};
    if (session.apply("Add marker",
                      [&](doc::Document& document) { document.edit(track).markers.push_back(marker); }))
        session.select(Selection::of(handle));
}

void Timeline::update(const Pointer& pointer) {
    if (!gesture_ && !press_) {
        foldParts();
        const std::optional<std::size_t> grown = lanes.arrange(layout);
        layout.arrange(session_.scene(), folders_);
        if (grown) layout.reveal(*grown);
        navigate(pointer);
        speeds.findHover(layout, pointer);
        lanes.findHover(layout, pointer);
        hover_ = pointer.over ? layout.pick(session_.scene(), pointer.position) : std::nullopt;
        folderHover_ = pointer.over ? layout.pickFolder(session_.scene(), pointer.position) : std::nullopt;
    }
    if (pointer.over && pointer.left && !last_.left && !session_.busy()) press(pointer);
    const bool begins = press_ && glm::distance(pointer.position, press_->position) > dragThreshold;
    if (begins)
        gesture_ = (hover_->isOnStep() ? dragStep : dragTimeHandle)(session_, layout, playback_.time, *hover_,
                                                                    *std::exchange(press_, std::nullopt));
    if (gesture_ && (begins || !last_.left || pointer.position != last_.position ||
                     pointer.ctrl != last_.ctrl || pointer.alt != last_.alt))
        gesture_->update(pointer);
    if (!pointer.left) {
        if (gesture_) gesture_->finish();
        gesture_.reset();
        press_.reset();
    }
    last_ = pointer;
}

void Timeline::foldParts() {
    if (folded_.lock() == session_.sharedScene() && foldedFor_ == session_.selectionVersion()) return;
    folded_ = session_.sharedScene();
    foldedFor_ = session_.selectionVersion();
    layout.folded = foldedRows(session_.scene(), session_.selection());
}

void Timeline::navigate(const Pointer& pointer) {
    const SolvedScene& scene = session_.scene();
    panning_ = pointer.middle && (panning_ || (pointer.over && !last_.middle));
    Vec2 pan = panning_ && last_.middle ? pointer.position - last_.position : Vec2(0);
    const double spare = std::max(layout.height() - layout.rowsHeight, 0.0);
    if (pointer.over) {
        pan.x += 30 * (pointer.scroll.x + (pointer.shift ? pointer.scroll.y : 0));
        const bool scrollsRows = spare > 0 && !pointer.ctrl && layout.isOverRows(pointer.position.y);
        if (!pointer.shift && scrollsRows) pan.y += TimelineLayout::rowHeight * pointer.scroll.y;
        if (!pointer.shift && !scrollsRows && pointer.scroll.y != 0) {
            layout.zoom(std::pow(1.2, pointer.scroll.y), pointer.position.x);
            fitting_ = false;
        }
    }
    layout.origin -= pan.x / layout.pixelsPerSecond;
    layout.scroll -= pan.y;
    fitting_ = fitting_ && pan.x == 0;
    if (const Id selected = session_.selection().primary(); std::exchange(revealed_, selected) != selected &&
                                                            scene.find(selected) &&
                                                            session_.selection().folders.empty())
        layout.reveal(scene.indexOf(selected));
    layout.scroll = std::clamp(layout.scroll, 0.0, spare);

    // Refitting under the mouse would move what it is about to grab, so that waits until it has left.
    const auto isWithin = [&](const Vec2& at) { return at.y > 0 && at.x > 0 && at.x < layout.width; };
    if (!fitting_ || (isWithin(pointer.position) && isWithin(last_.position))) return;
    // A large scene is not looked through in every frame of a drag.
    if (session_.busy() && scene.motions.size() > 200) return;
    if (spanned_.lock() != session_.sharedScene()) span_ = spanOf(scene);
    spanned_ = session_.sharedScene();
    layout.pixelsPerSecond = std::max(layout.width - 100, 16.0) /
                             (std::max(span_.to, reach) - span_.from); // Leaves room to stretch into.
    layout.origin = span_.from - 16 / layout.pixelsPerSecond;
}

void Timeline::select(const Pointer& pointer, const motion::Motion& motion) {
    const Id track = motion.track->id;
    Selection selection = pointer.shift ? session_.selection() : Selection{};
    selection.toggle(track);
    if (hover_ && (hover_->kind == TimeHandle::Kind::Arrival || hover_->kind == TimeHandle::Kind::Departure))
        selection.handle = {Handle::Kind::Point, track, hover_->index};
    if (hover_ && hover_->kind == TimeHandle::Kind::Marker)
        selection.handle = {Handle::Kind::Marker, track, ownMarkerIndex(*motion.track, *hover_)};
    if (hover_ && hover_->isOnStep()) selection.handle = {Handle::Kind::Step, track, hover_->index};
    if (hover_ && hover_->isOnBlock()) selection.handle = {Handle::Kind::Amplitude, track, hover_->index};
    session_.select(selection);
    revealed_ = track;
}

void Timeline::pressFolder(const Pointer& pointer, const std::string& folder) {
    if (pointer.position.x < 0) return; // The names have widgets of their own.
    session_.select(selectionOfFolder(session_.document(), folder));
    if (pointer.doubleClick)
        folders_.toggle(folder);
    else if (folderHover_)
        gesture_ = dragFolder(session_, layout, playback_.time, *folderHover_, pointer);
}

void Timeline::press(const Pointer& pointer) {
    const double fps = session_.document().fps;
    if (!layout.isOverRows(pointer.position.y)) {
        gesture_ = speeds.hover() ? speeds.press(pointer) : dragRuler(playback_, layout, fps, pointer);
        return;
    }
    if (const TreeRow* row = layout.folderAt(pointer.position.y)) return pressFolder(pointer, row->folder);
    if (lanes.covers(layout, pointer.position)) {
        gesture_ = lanes.press(layout, pointer);
        revealed_ = session_.selection().primary();
        return;
    }
    const motion::Motion* motion = layout.rowAt(session_.scene(), pointer.position.y);
    if (!motion) return;
    const Selection before = session_.selection().whole();
    select(pointer, *motion);
    if (pointer.position.x < 0)
        folders_.carried = before.has(motion->track->id) && before.folders.empty()
                               ? before
                               : Selection::of(motion->track->id);
    if (hover_ && hover_->kind == TimeHandle::Kind::Bar && pointer.doubleClick && motion->status.solved()) {
        addMarker(session_, motion->track->id, std::round(layout.timeAt(pointer.position.x) * fps) / fps);
    } else if (hover_ && hover_->isOnStep() && pointer.doubleClick) {
        editStepInPlace(session_, hover_->track, hover_->index, layout.timeAt(pointer.position.x));
    } else if (hover_) {
        if (hover_->kind == TimeHandle::Kind::Arrival && pointer.alt)
            hover_->kind = TimeHandle::Kind::Departure;
        press_ = pointer;
    }
}

bool Timeline::cancel() {
    const bool had = gesture_ || press_;
    gesture_.reset();
    press_.reset();
    return had;
}

Message Timeline::hint() const {
    if (speeds.hover())
        return Message::joined({"Drag: set the speed at this point", "Ctrl: in finer steps",
                                "Double-click: remove its own speed"},
                               "  ·  ");
    if (lanes.hover() || (!hover_ && layout.laneAt(last_.position.y))) return lanes.hint(dragging());
    const bool onEnd =
        hover_ && (hover_->kind == TimeHandle::Kind::Start || hover_->kind == TimeHandle::Kind::End);
    if (gesture_)
        return onEnd ? "Drop on another track's marker or end to link  ·  Ctrl: no snapping  ·  Esc: cancel"
                     : "Ctrl: no snapping  ·  Esc: cancel";
    if (!layout.isOverRows(last_.position.y))
        return "Drag: scrub  ·  Shift+drag: set the loop range  ·  Scroll: zoom  ·  Shift+scroll: pan";
    if (folderHover_)
        return "Drag: move all in the folder in time  ·  Drag an end: stretch them  ·  Double-click: fold";
    if (!hover_) return "Click: select  ·  Ctrl+scroll: zoom  ·  Middle button: pan";
    if (hover_->isOnStep()) return stepHint(*hover_);
    if (const motion::Motion* motion = session_.scene().find(hover_->track);
        onEnd && motion && !canStretch(*motion))
        return "Drag: move the track, whose length is not its own  ·  Drop on another track's marker or end: "
               "link to it";
    if (onEnd) return "Drag: stretch the track  ·  Drop on another track's marker or end: link to it";
    if (hover_->kind == TimeHandle::Kind::Arrival)
        return "Drag: set when this point is reached  ·  Alt+drag: wait here  ·  Right-click: more";
    if (hover_->kind == TimeHandle::Kind::Block) return "Drag: move the modifier, with its markers";
    if (hover_->kind == TimeHandle::Kind::BlockEnd) return "Drag: change how long the modifier lasts";
    if (hover_->kind == TimeHandle::Kind::Departure) return "Drag: change the wait";
    if (hover_->kind == TimeHandle::Kind::Marker && hover_->own) return "Drag: move the marker";
    return "Drag: move the track in time  ·  Double-click: add a marker  ·  Right-click: more";
}

} // namespace arcline::editor
