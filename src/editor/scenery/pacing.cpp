#include "editor/scenery/pacing.hpp"

#include "document/formulas/formula.hpp"
#include "document/model/props.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/numbers.hpp"

namespace arcline::editor {
namespace {

// A walk, and a car in a narrow street.
std::optional<double> usualSpeedOf(doc::Prop shape, const doc::Document& document) {
    if (shape != doc::Prop::Person && shape != doc::Prop::Car) return std::nullopt;
    return roundTo((shape == doc::Prop::Person ? 1.4 : 8) * doc::metreIn(document), 1);
}

// As it was made, or as its shape has paced it. Waits do not count, since a speed keeps them.
bool hasUnchosenPace(const doc::Track& track, const doc::Document& document) {
    const doc::Path* path = track.as<doc::Path>();
    const auto isTimed = [](const auto& each) { return each.time.has_value(); };
    if (!path || path->drive || track.end || !track.channels.empty() ||
        std::ranges::any_of(track.markers, isTimed) || doc::hasFormulaFor(track.extras, "duration") ||
        doc::hasFormulaFor(track.extras, "speed"))
        return false;
    if (path->closing && (path->closing->arrive || path->closing->speed)) return false;
    double waits = path->closing ? path->closing->wait : 0;
    for (const doc::Point& point : path->points) {
        if (point.arrive || point.speed) return false;
        waits += point.wait;
    }
    if (path->speed) return track.standIn && path->speed == usualSpeedOf(track.standIn->shape, document);
    return !path->duration || std::abs(*path->duration - waits - doc::defaultPathDuration) < 1e-6;
}

} // namespace

void Pacing::watch(const Session& session) {
    if (session.busy() || seen_.lock() == session.sharedScene()) return;
    seen_ = session.sharedScene();
    const doc::Document& document = session.document();
    if (session.stepCount() == 1) {
        opened_.clear();
        for (const auto& track : document.tracks)
            opened_.push_back(track->id);
        std::ranges::sort(opened_);
    }
    std::erase_if(timedAt_, [&](const auto& timed) { return timed.second > session.step(); });
    for (const Id item : session.selection().items) {
        const motion::Motion* motion = isNew(item) ? session.scene().find(item) : nullptr;
        if (motion && !hasUnchosenPace(*motion->track, document)) timedAt_.try_emplace(item, session.step());
    }
}

bool Pacing::pace(doc::Track& track, doc::Prop shape, const doc::Document& document) const {
    const std::optional<double> speed = usualSpeedOf(shape, document);
    if (!speed || !isNew(track.id) || timedAt_.contains(track.id) || !hasUnchosenPace(track, document))
        return false;
    doc::Path& path = *track.as<doc::Path>();
    path.duration.reset();
    return std::exchange(path.speed, speed) != speed;
}

Message describePace(doc::Prop shape, const doc::Document& document) {
    const std::string speed =
        withUnit(usualSpeedOf(shape, document).value_or(0), doc::Unit::Speed, 1, lengthsOf(document));
    return shape == doc::Prop::Person
               ? Message("It now walks at {0}. Change its Speed under Timing.", speed)
               : Message("It now drives at {0}. Change its Speed under Timing.", speed);
}

} // namespace arcline::editor
