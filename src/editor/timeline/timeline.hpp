#pragma once

#include "editor/channels/lanes.hpp"
#include "editor/folders/folders.hpp"
#include "editor/session/playback.hpp"
#include "editor/timeline/speed_graph.hpp"
#include "editor/timeline/time_handles.hpp"
#include "editor/viewport/pointer.hpp"

namespace arcline::editor {

/// A folder's bar, or its start or end.
struct FolderGrip {
    std::string folder;
    TimeHandle::Kind kind = TimeHandle::Kind::Bar;
};

/// Where things are in the timeline, in pixels from the top left of its ruler.
struct TimelineLayout {
    static constexpr double rulerHeight = 24;
    static constexpr double rowHeight = 26;
    static constexpr double markerY = 7; ///< Within a row: markers ride above the bar.
    static constexpr double barY = 16;
    static constexpr double stripY = 4; ///< Of a sequence's bar, above its blocks.
    static constexpr double laneHeight = 24;

    /// A channel, folded out under its track's row.
    struct Lane {
        std::size_t row = 0;
        std::size_t channel = 0;
    };

    /// A folder, or a track with its lanes. A track's `row` is its index in the document, wherever it is
    /// shown.
    struct Line {
        const TreeRow* shows = nullptr;
        std::size_t row = 0;
        double from = 0; ///< Below the first line's top.
        double to = 0;
    };

    double origin = 0; ///< The time at x = 0.
    double pixelsPerSecond = 100;
    double width = 600;
    double rowsHeight = 130; ///< Below this are the graphs.
    double scroll = 0;
    std::vector<Lane> lanes{};         ///< In the order of their rows.
    std::vector<std::size_t> folded{}; ///< Rows that take no room, in rising order.
    bool isFolded(std::size_t row) const { return std::ranges::binary_search(folded, row); }

    double xOf(double time) const { return (time - origin) * pixelsPerSecond; }
    double timeAt(double x) const { return origin + x / pixelsPerSecond; }
    /// The time under `x` stays there.
    void zoom(double factor, double x);
    /// Stacks the lines that are not folded away, and drops the lanes of those that are.
    void arrange(const SolvedScene& scene, const Folders& folders);
    /// Scrolls as little as it takes.
    void reveal(std::size_t row);
    double height() const { return lines_.empty() ? 0 : lines_.back().to; }
    double topOf(const Line& line) const { return rulerHeight + line.from - scroll; }
    /// For a row that is folded away, that of its folder.
    double topOf(std::size_t row) const;
    bool isShown(std::size_t row) const;
    double topOf(const Lane& lane) const {
        return topOf(lane.row) + rowHeight + static_cast<double>(lane.channel) * laneHeight;
    }
    std::span<const Line> linesInView() const;
    std::vector<std::size_t> rowsInView(const SolvedScene& scene) const;
    /// How many folders a row is in.
    std::size_t depthOf(std::size_t row) const {
        return isShown(row) ? lines_[lineOf_[row]].shows->depth : 0;
    }
    Vec2 placeOf(const TimeHandle& timeHandle, std::size_t row) const {
        const bool onTop = timeHandle.kind == TimeHandle::Kind::Marker || timeHandle.isOnBlock();
        return {xOf(timeHandle.time), topOf(row) + (timeHandle.raised ? stripY : onTop ? markerY : barY)};
    }
    bool isOverRows(double y) const { return y >= rulerHeight && y < rulerHeight + rowsHeight; }
    /// The track whose row is at this height, or null.
    const motion::Motion* rowAt(const SolvedScene& scene, double y) const;
    std::optional<Lane> laneAt(double y) const;
    const Line* lineAt(double y) const;
    const TreeRow* folderAt(double y) const;
    /// The handle under a pixel, or the bar.
    std::optional<TimeHandle> pick(const SolvedScene& scene, const Vec2& pixel) const;
    std::optional<FolderGrip> pickFolder(const SolvedScene& scene, const Vec2& pixel) const;

private:
    std::shared_ptr<const std::vector<TreeRow>> tree_; // What the lines point into.
    std::vector<Line> lines_;
    std::vector<std::size_t> lineOf_; // By row.
};

/// Turns the mouse in the timeline into scrubbing, selection and changes of timing.
class Timeline {
public:
    Timeline(Session& session, Playback& playback, Folders& folders)
        : speeds(session), lanes(session, playback), session_(session), playback_(playback),
          folders_(folders) {}

    TimelineLayout layout;
    SpeedGraph speeds;
    Lanes lanes;
    bool inFrames = false;
    double reach = -infinity; ///< A scene time that fitting shows too.

    /// Once a frame.
    void update(const Pointer& pointer);
    /// Abandons the drag. False if there was none.
    bool cancel();
    /// Shows the whole scene, and goes on doing so until the user zooms or pans.
    void fit() { fitting_ = true; }

    /// Under the mouse, or being dragged.
    const std::optional<TimeHandle>& hover() const { return hover_; }
    const std::optional<FolderGrip>& folderHover() const { return folderHover_; }
    bool dragging() const { return gesture_ != nullptr; }
    const Gesture* gesture() const { return gesture_.get(); }
    Message readout() const { return gesture_ ? gesture_->readout() : Message(); }
    Message hint() const;

private:
    void foldParts();
    void navigate(const Pointer& pointer);
    void press(const Pointer& pointer);
    void pressFolder(const Pointer& pointer, const std::string& folder);
    void select(const Pointer& pointer, const motion::Motion& motion);

    Session& session_;
    Playback& playback_;
    Folders& folders_;
    std::optional<TimeHandle> hover_;
    std::optional<FolderGrip> folderHover_;
    Pointer last_;
    std::optional<Pointer> press_;
    std::unique_ptr<Gesture> gesture_;
    bool panning_ = false;
    bool fitting_ = true;
    Id revealed_ = Id::None;
    std::weak_ptr<const SolvedScene> spanned_;
    TimeRange span_;
    std::weak_ptr<const SolvedScene> folded_;
    std::size_t foldedFor_ = 0; // The selection's version.
};

/// Adds a marker at a scene time, as one undo step, and selects it.
void addMarker(Session& session, Id track, double sceneTime);

} // namespace arcline::editor
