// The selected path's points on the timeline's speed graph, where their speeds are dragged.
#pragma once

#include "editor/session/session.hpp"
#include "editor/viewport/pointer.hpp"

namespace arcline::editor {

struct TimelineLayout;

class SpeedGraph {
public:
    struct Dot {
        std::size_t point = 0;
        double time = 0;  ///< Scene time.
        double speed = 0; ///< Its own if it has one, though a drive may stay below that.
        bool own = false;
    };

    explicit SpeedGraph(Session& session) : session_(session) {}

    /// Once a frame, with the heights at which the graph draws no speed and `highest`. They are equal while
    /// it is not shown.
    void arrange(double floor, double ceiling);
    /// Empty unless a path is selected. One of very many points shows only those with their own speed.
    const std::vector<Dot>& dots() const { return dots_; }
    /// The top of the scale, which a drag only ever raises.
    double highest() const { return highest_; }
    Vec2 placeOf(const Dot& dot, const TimelineLayout& layout) const;

    void findHover(const TimelineLayout& layout, const Pointer& pointer);
    /// The point under the mouse, or being dragged.
    const Dot* hover() const;
    /// On the hovered point. A double click takes its own speed away, and begins no drag.
    std::unique_ptr<Gesture> press(const Pointer& pointer);

private:
    Session& session_;
    std::shared_ptr<const motion::Motion> motion_;
    std::vector<Dot> dots_;
    std::optional<std::size_t> hover_;
    double floor_ = 0;
    double ceiling_ = 0;
    double fastest_ = 0;
    double highest_ = 1;
};

} // namespace arcline::editor
