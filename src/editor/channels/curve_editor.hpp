#pragma once

#include "editor/channels/ease_handles.hpp"
#include "editor/timeline/timeline.hpp"

#include <map>
#include <set>

namespace arcline::editor {

/// The selected track's channels as values over time, and the mouse on them.
class CurveEditor {
public:
    CurveEditor(Session& session, Playback& playback) : session_(session), playback_(playback) {}

    /// The width of the strip at the left that has the axis's numbers.
    static constexpr double gutter = 48;
    /// The panel sets the width and the axis's bottom; the rest follows the mouse.
    TimelineLayout layout;
    ValueAxis values;

    /// Once a frame.
    void update(const Pointer& pointer);
    /// Abandons the drag. False if there was none.
    bool cancel() { return std::exchange(gesture_, nullptr) != nullptr; }
    /// Shows the whole of the curves, and goes on doing so until the user zooms or pans.
    void fit() { fitting_ = fitNow_ = true; }
    /// Fills the view with the selected keys, or fits all if they span no time.
    void frameSelection();

    /// The selected track's channels that are on the axis, by index. Empty only if it has none.
    std::vector<std::size_t> shown() const;
    /// Shows a channel alone; or, with `more`, adds it or takes it away.
    void show(const std::string& channel, bool more = false);
    bool isShown(const doc::Channel& channel, int component) const;
    /// The last that is shown stays.
    void toggleComponent(const doc::Channel& channel, int component);

    std::vector<PlacedKey> keys() const;
    /// Beside the selected keys; with none selected, all that there is room for.
    std::vector<EaseHandle> easeHandles() const;

    /// Under the mouse, or being dragged.
    struct Hover {
        std::optional<PlacedKey> key{};
        std::optional<EaseHandle> ease{};
    };
    const Hover& hover() const { return hover_; }
    /// Null unless something is being dragged.
    const Gesture* gesture() const { return gesture_.get(); }
    Message hint() const;

private:
    std::vector<EaseHandle> handlesBeside(std::vector<Handle> selected) const;
    void followSelection();
    void navigate(const Pointer& pointer);
    void refit(); ///< Unless it has been panned or zoomed.
    void frame(double from, double to);
    void findHover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void addKeyAt(const Vec2& pixel);

    Session& session_;
    Playback& playback_;
    std::set<std::string> chosen_; // By name, so that they stay as other tracks are selected.
    std::map<std::string, unsigned> hiddenComponents_;
    std::pair<Id, std::vector<std::size_t>> fitted_;
    std::size_t followed_ = 0;
    Hover hover_;
    Pointer last_;
    std::unique_ptr<Gesture> gesture_;
    bool panning_ = false;
    bool fitting_ = true;
    bool fitNow_ = true;
};

} // namespace arcline::editor
