#include "editor/timeline/speed_graph.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/speed_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/timeline/timeline.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

std::vector<SpeedGraph::Dot> speedDotsOf(const motion::Motion& motion) {
    const motion::Course* course = motion.course();
    std::vector<SpeedGraph::Dot> dots;
    if (!course || course->spline.length() == 0) return dots;
    const std::vector<doc::Point>& points = course->path().points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const doc::Point& point = points[i];
        if (!point.speed && points.size() > 200) continue;
        // Where it leaves, so after its wait.
        const double wait = i < course->path().segmentCount() ? point.wait : 0;
        dots.push_back({i, motion.clock().start + course->arrivalAt(i) + wait,
                        point.speed ? *point.speed : speedAtPoint(*course, i), point.speed.has_value()});
    }
    return dots;
}

double fastestOf(const motion::Motion& motion, const std::vector<SpeedGraph::Dot>& dots) {
    constexpr int probes = 400;
    double fastest = 0;
    for (int i = 0; i <= probes && !dots.empty(); ++i) {
        const motion::Moment moment =
            motion.clock().at(motion.clock().start + motion.clock().duration * i / probes);
        fastest = std::max(fastest, glm::length(motion.trajectory->state(moment).velocity));
    }
    for (const SpeedGraph::Dot& dot : dots)
        fastest = std::max(fastest, dot.speed);
    return fastest;
}

class SpeedDrag final : public Gesture {
public:
    SpeedDrag(Session& session, Id track, const SpeedGraph::Dot& dot, double perPixel, const Pointer& press)
        : transaction_(session, "Change speed"), track_(track), dot_(dot), perPixel_(perPixel),
          press_(press.position.y), speed_(dot.speed), lengths_(lengthsOf(session.document())) {}

    void update(const Pointer& pointer) override {
        const double rise = press_ - pointer.position.y;
        moved_ = moved_ || std::abs(rise) > dragThreshold;
        if (!moved_) return;
        const double step = pointer.ctrl ? perPixel_ / 10 : perPixel_;
        const int decimals = decimalsFor(step);
        // Next to another stop, it crawls.
        if (!trySpeed(std::max(roundTo(dot_.speed + rise * step, decimals), 0.0)))
            trySpeed(roundTo(roundStep(perPixel_), decimals));
    }
    void finish() override { transaction_.commit(); }
    Message readout() const override {
        return Message::verbatim(withUnit(speed_, doc::Unit::Speed, 2, lengths_));
    }

private:
    bool trySpeed(double speed) {
        if (!transaction_.update([&](doc::Document& document) {
                document.edit(track_).as<doc::Path>()->points[dot_.point].speed = speed;
            }))
            return false;
        speed_ = speed;
        return true;
    }

    Transaction transaction_;
    Id track_;
    SpeedGraph::Dot dot_;
    double perPixel_;
    double press_;
    double speed_;
    Lengths lengths_;
    bool moved_ = false;
};

} // namespace

void SpeedGraph::arrange(double floor, double ceiling) {
    floor_ = floor;
    ceiling_ = ceiling;
    const SolvedScene& scene = session_.scene();
    const motion::Motion* selected = floor > ceiling ? session_.selectedMotion() : nullptr;
    if (selected != motion_.get()) {
        motion_ = selected ? scene.motions[scene.indexOf(selected->track->id)] : nullptr;
        dots_ = selected ? speedDotsOf(*selected) : std::vector<Dot>();
        fastest_ = selected ? fastestOf(*selected, dots_) : 0;
    }
    constexpr double headroom = 1.25;
    highest_ = hover_ && session_.busy() ? std::max(highest_, fastest_) : std::max(headroom * fastest_, 1e-3);
}

Vec2 SpeedGraph::placeOf(const Dot& dot, const TimelineLayout& layout) const {
    return {layout.xOf(dot.time), std::lerp(floor_, ceiling_, dot.speed / highest_)};
}

void SpeedGraph::findHover(const TimelineLayout& layout, const Pointer& pointer) {
    hover_.reset();
    if (!pointer.over || pointer.position.x < 0 || layout.isOverRows(pointer.position.y)) return;
    double nearest = 7;
    for (const Dot& dot : dots_) {
        const double distance = glm::distance(placeOf(dot, layout), pointer.position);
        if (distance >= nearest) continue;
        nearest = distance;
        hover_ = dot.point;
    }
}

const SpeedGraph::Dot* SpeedGraph::hover() const {
    const auto found = std::ranges::find_if(dots_, [&](const Dot& dot) { return dot.point == hover_; });
    return found == dots_.end() ? nullptr : &*found;
}

std::unique_ptr<Gesture> SpeedGraph::press(const Pointer& pointer) {
    const Dot dot = *hover();
    const Id track = motion_->track->id;
    session_.select(Selection::of(Handle{Handle::Kind::Point, track, dot.point}));
    if (!pointer.doubleClick)
        return std::make_unique<SpeedDrag>(session_, track, dot, highest_ / (floor_ - ceiling_), pointer);
    session_.apply("Remove speed", [&](doc::Document& document) {
        document.edit(track).as<doc::Path>()->points[dot.point].speed.reset();
    });
    return nullptr;
}

} // namespace arcline::editor
