#pragma once

#include "editor/channels/lanes.hpp"
#include "editor/session/playback.hpp"
#include "editor/timeline/speed_graph.hpp"
#include "editor/timeline/time_handles.hpp"
#include "editor/viewport/pointer.hpp"

namespace arcline::editor {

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

    double origin = 0; ///< The time at x = 0.
    double pixelsPerSecond = 100;
    double width = 600;
    double rowsHeight = 130; ///< Below this are the graphs.
    double scroll = 0;
    std::vector<Lane> lanes{};         ///< From top to bottom.
    std::vector<std::size_t> folded{}; ///< Rows that take no room, in rising order.
    bool isFolded(std::size_t row) const { return std::ranges::binary_search(folded, row); }

    double xOf(double time) const { return (time - origin) * pixelsPerSecond; }
    double timeAt(double x) const { return origin + x / pixelsPerSecond; }
    /// The time under `x` stays there.
    void zoom(double factor, double x);
    /// Of this many rows, with their lanes.
    double heightOf(std::size_t rows) const;
    double topOf(std::size_t row) const { return rulerHeight + heightOf(row) - scroll; }
    double topOf(const Lane& lane) const {
        return topOf(lane.row) + rowHeight + static_cast<double>(lane.channel) * laneHeight;
    }
    /// The row that is at this height, or whose lane is. Below the last it counts on.
    std::size_t rowIndexAt(double y) const;
    Vec2 placeOf(const TimeHandle& timeHandle, std::size_t row) const {
        const bool onTop = timeHandle.kind == TimeHandle::Kind::Marker || timeHandle.isOnBlock();
        return {xOf(timeHandle.time), topOf(row) + (timeHandle.raised ? stripY : onTop ? markerY : barY)};
    }
    bool isOverRows(double y) const { return y >= rulerHeight && y < rulerHeight + rowsHeight; }
    /// The track whose row is at this height, or null.
    const motion::Motion* rowAt(const SolvedScene& scene, double y) const;
    std::optional<Lane> laneAt(double y) const;
    /// The handle under a pixel, or the bar.
    std::optional<TimeHandle> pick(const SolvedScene& scene, const Vec2& pixel) const;
};

/// Turns the mouse in the timeline into scrubbing, selection and changes of timing.
class Timeline {
public:
    Timeline(Session& session, Playback& playback)
        : speeds(session), lanes(session, playback), session_(session), playback_(playback) {}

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
    bool dragging() const { return gesture_ != nullptr; }
    const Gesture* gesture() const { return gesture_.get(); }
    Message readout() const { return gesture_ ? gesture_->readout() : Message(); }
    Message hint() const;

private:
    void foldParts();
    void navigate(const Pointer& pointer);
    void press(const Pointer& pointer);
    void select(const Pointer& pointer, const motion::Motion& motion);

    Session& session_;
    Playback& playback_;
    std::optional<TimeHandle> hover_;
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
