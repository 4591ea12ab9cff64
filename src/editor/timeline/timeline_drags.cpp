#include "editor/timeline/timeline_drags.hpp"

#include "base/text.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/folders/folder_timing.hpp"
#include "editor/numbers.hpp"

#include <unordered_set>

namespace arcline::editor {
namespace {

constexpr double snapPixels = 6;

double onFrame(double time, double fps) {
    return std::round(time * fps) / fps;
}

// To a magnet, by its start or by its end `length` later; else to a frame.
double snappedTime(double time, double length, std::span<const double> magnets, const TimelineLayout& layout,
                   double fps) {
    double best = onFrame(time, fps);
    double nearest = snapPixels / layout.pixelsPerSecond;
    for (const double magnet : magnets) {
        for (const double candidate : {magnet, magnet - length}) {
            if (std::abs(candidate - time) >= nearest) continue;
            nearest = std::abs(candidate - time);
            best = candidate;
        }
    }
    return best;
}

Message labelOf(const TimeHandle& timeHandle) {
    switch (timeHandle.kind) {
    case TimeHandle::Kind::Start:
    case TimeHandle::Kind::End: return "Retime track";
    case TimeHandle::Kind::Arrival: return "Move arrival";
    case TimeHandle::Kind::Departure: return "Change wait";
    case TimeHandle::Kind::Marker: return timeHandle.own ? "Move marker" : "Move track";
    case TimeHandle::Kind::Block:
    case TimeHandle::Kind::BlockEnd: return "Retime modifier";
    default: break;
    }
    return "Move track";
}

class TimeHandleDrag final : public Gesture {
public:
    TimeHandleDrag(Session& session, const TimelineLayout& layout, double playhead, TimeHandle timeHandle,
                   const Pointer& press)
        : transaction_(session, labelOf(timeHandle)), layout_(layout), timeHandle_(std::move(timeHandle)),
          press_(press.position.x), fps_(session.document().fps), time_(timeHandle_.time),
          magnets_{playhead} {
        const bool alone = timeHandle_.kind == TimeHandle::Kind::Marker &&
                           timeHandle_.own; // Only a marker moves without moving its neighbours.
        for (const auto& motion : session.scene().motions) {
            const bool mine = motion->track->id == timeHandle_.track;
            if (motion->track->anchor().track == timeHandle_.track) continue;
            for (const TimeHandle& other : timeHandlesOf(*motion)) {
                if (!mine || (alone && !other.isSame(timeHandle_))) magnets_.push_back(other.time);
            }
        }
    }

    void update(const Pointer& pointer) override {
        linkedTo_ = {};
        if (linkAt(pointer.position)) return;
        const double wanted = timeHandle_.time + (pointer.position.x - press_) / layout_.pixelsPerSecond;
        const double time =
            pointer.ctrl ? roundTo(wanted, decimalsFor(1 / layout_.pixelsPerSecond)) : snapped(wanted);
        if (tryTime(time)) return;
        // The last whole frame on the way there that still works.
        double good = onFrame(timeHandle_.time, fps_);
        double bad = onFrame(time, fps_);
        for (int step = 0; step < 40 && std::abs(bad - good) > 1.5 / fps_; ++step) {
            const double middle = onFrame((good + bad) / 2, fps_);
            (tryTime(middle) ? good : bad) = middle;
        }
        tryTime(good);
    }

    void finish() override { transaction_.commit(); }

    Message readout() const override {
        if (!linkedTo_.empty()) return linkedTo_;
        return Message("{0}  ·  frame {1}", withUnit(time_, doc::Unit::Seconds, 3), roundTo(time_ * fps_, 1));
    }

private:
    bool tryTime(double time) {
        if (!transaction_.update([&](doc::Document& document) {
                moveTimeHandle(document, transaction_.base(), timeHandle_, time);
            }))
            return false;
        time_ = time;
        return true;
    }

    double snapped(double time) const {
        const double length = timeHandle_.kind == TimeHandle::Kind::Bar
                                  ? transaction_.base().find(timeHandle_.track)->clock().duration
                                  : 0;
        return snappedTime(time, length, magnets_, layout_, fps_);
    }

    bool linkAt(const Vec2& pixel) {
        if (timeHandle_.kind != TimeHandle::Kind::Start && timeHandle_.kind != TimeHandle::Kind::End)
            return false;
        const std::optional<TimeHandle> target = layout_.pick(transaction_.base(), pixel);
        if (!target || target->track == timeHandle_.track || target->name.empty()) return false;
        const bool byEnd = timeHandle_.kind == TimeHandle::Kind::End;
        if (transaction_.update([&](doc::Document& document) {
                setAnchor(document.edit(timeHandle_.track), byEnd, {0, target->track, target->name});
            }))
            linkedTo_ = Message(byEnd ? "Ends at {0}: {1}" : "Starts at {0}: {1}",
                                transaction_.base().find(target->track)->track->name, target->name);
        else
            linkedTo_ = "These would wait for each other";
        return true;
    }

    Transaction transaction_;
    TimelineLayout layout_;
    TimeHandle timeHandle_;
    double press_;
    double fps_;
    double time_;
    std::vector<double> magnets_;
    Message linkedTo_;
};

class FolderDrag final : public Gesture {
public:
    FolderDrag(Session& session, TimelineLayout layout, double playhead, const FolderGrip& grip,
               const Pointer& press)
        : transaction_(session, grip.kind == TimeHandle::Kind::Bar ? "Move folder" : "Retime folder"),
          layout_(std::move(layout)), kind_(grip.kind),
          tracks_(summaryOf(session.scene(), grip.folder).tracks),
          was_(barOf(session.scene(), tracks_).value_or(TimeRange{})), now_(was_), press_(press.position.x),
          magnets_{playhead, 0} {
        const std::unordered_set<Id> own(tracks_.begin(), tracks_.end());
        for (const auto& motion : session.scene().motions) {
            if (own.contains(motion->track->id) || own.contains(motion->track->anchor().track)) continue;
            for (const TimeHandle& other : timeHandlesOf(*motion))
                magnets_.push_back(other.time);
        }
    }

    void update(const Pointer& pointer) override {
        begun_ = begun_ || std::abs(pointer.position.x - press_) > dragThreshold;
        if (!begun_) return;
        const TimeRange bar = barUnder(pointer);
        if (transaction_.update(
                [&](doc::Document& document) { retime(document, transaction_.base(), tracks_, bar); }))
            now_ = bar;
    }

    void finish() override { transaction_.commit(); }

    Message readout() const override {
        if (!begun_) return {};
        const std::string time =
            withUnit(kind_ == TimeHandle::Kind::End ? now_.to : now_.from, doc::Unit::Seconds, 3);
        if (kind_ == TimeHandle::Kind::Bar) return Message::verbatim(time);
        return Message("{0}  ·  {1}% as long", time,
                       std::round(100 * (now_.to - now_.from) / (was_.to - was_.from)));
    }

private:
    TimeRange barUnder(const Pointer& pointer) const {
        const double fps = transaction_.base().document.fps;
        const double length = was_.to - was_.from;
        const double wanted = (kind_ == TimeHandle::Kind::End ? was_.to : was_.from) +
                              (pointer.position.x - press_) / layout_.pixelsPerSecond;
        const double time = pointer.ctrl ? roundTo(wanted, decimalsFor(1 / layout_.pixelsPerSecond))
                                         : snappedTime(wanted, kind_ == TimeHandle::Kind::Bar ? length : 0,
                                                       magnets_, layout_, fps);
        const double shortest = std::min(1 / fps, length);
        if (kind_ == TimeHandle::Kind::Start) return {std::min(time, was_.to - shortest), was_.to};
        if (kind_ == TimeHandle::Kind::End) return {was_.from, std::max(time, was_.from + shortest)};
        return {time, time + length};
    }

    Transaction transaction_;
    TimelineLayout layout_;
    TimeHandle::Kind kind_;
    std::vector<Id> tracks_;
    TimeRange was_;
    TimeRange now_;
    double press_;
    std::vector<double> magnets_;
    bool begun_ = false;
};

class RulerDrag final : public Gesture {
public:
    RulerDrag(Playback& playback, const TimelineLayout& layout, double fps, const Pointer& press)
        : playback_(playback), before_(playback), layout_(layout), fps_(fps) {
        const auto isAt = [&](double time) {
            return press.position.y < TimelineLayout::rulerHeight / 2 &&
                   std::abs(layout.xOf(time) - press.position.x) < snapPixels;
        };
        if (press.shift)
            otherEnd_ = timeUnder(press);
        else if (playback.range && isAt(playback.range->from))
            otherEnd_ = playback.range->to;
        else if (playback.range && isAt(playback.range->to))
            otherEnd_ = playback.range->from;
    }
    RulerDrag(const RulerDrag&) = delete;
    RulerDrag& operator=(const RulerDrag&) = delete;
    ~RulerDrag() override {
        if (!finished_) playback_ = before_;
    }

    void update(const Pointer& pointer) override {
        const double time = timeUnder(pointer);
        if (!otherEnd_) {
            playback_.playing = false;
            playback_.time = time;
        } else if (time == *otherEnd_) {
            playback_.range.reset();
        } else {
            playback_.range = TimeRange{std::min(time, *otherEnd_), std::max(time, *otherEnd_)};
        }
    }
    void finish() override { finished_ = true; }

private:
    double timeUnder(const Pointer& pointer) const {
        const double time = layout_.timeAt(std::clamp(pointer.position.x, 0.0, layout_.width));
        return pointer.ctrl ? time : onFrame(time, fps_);
    }

    Playback& playback_;
    Playback before_;
    TimelineLayout layout_;
    double fps_;
    std::optional<double> otherEnd_;
    bool finished_ = false;
};

} // namespace

std::unique_ptr<Gesture> dragTimeHandle(Session& session, const TimelineLayout& layout, double playhead,
                                        const TimeHandle& timeHandle, const Pointer& press) {
    return std::make_unique<TimeHandleDrag>(session, layout, playhead, timeHandle, press);
}

std::unique_ptr<Gesture> dragFolder(Session& session, const TimelineLayout& layout, double playhead,
                                    const FolderGrip& grip, const Pointer& press) {
    return std::make_unique<FolderDrag>(session, layout, playhead, grip, press);
}

std::unique_ptr<Gesture> dragRuler(Playback& playback, const TimelineLayout& layout, double fps,
                                   const Pointer& press) {
    return std::make_unique<RulerDrag>(playback, layout, fps, press);
}

} // namespace arcline::editor
