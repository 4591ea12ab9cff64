#include "view/specks.hpp"

#include "editor/edits/track_edits.hpp"
#include "editor/playtest/playtest.hpp"
#include "view/looks.hpp"

namespace arcline::view {

void Specks::begin(const editor::Editor& editor, const editor::Camera& camera) {
    std::swap(now_, before_);
    time_ = editor.playback.time;
    now_.inputs.reset();
    if (!editor.playtest->running()) now_.inputs = {time_, camera, editor.session.scene().meshes};
    now_.traces = editor.viewport.traces();
    now_.specks.clear();
    now_.ranges.assign(now_.traces.all().size(), {});
    canKeep_ = now_.inputs && now_.inputs == before_.inputs && now_.ranges.size() == before_.ranges.size();
}

bool Specks::keep(std::size_t track) {
    if (!canKeep_ || now_.traces.all()[track] != before_.traces.all()[track]) return false;
    const auto [from, to] = before_.ranges[track];
    const std::span<const Speck> kept = std::span(before_.specks).subspan(from, to - from);
    now_.ranges[track] = {now_.specks.size(), now_.specks.size() + kept.size()};
    now_.specks.insert(now_.specks.end(), kept.begin(), kept.end());
    return !kept.empty();
}

void Specks::add(std::size_t track) {
    constexpr std::size_t mostWaiting = 128;
    const motion::Motion& motion = *now_.traces.all()[track]->motion;
    const Rgba light = ink::of(editor::colorOf(*motion.track, track)).towards(ink::white, 0.4);
    const auto* path = dynamic_cast<const motion::PathTrajectory*>(motion.trajectory.get());
    const motion::Timing& timing = motion.timing();
    const std::size_t from = now_.specks.size();
    for (std::size_t copy = 0; copy < timing.copies; ++copy) {
        const motion::Moment moment = timing.at(time_, copy);
        if (motion.onlyDuring && moment.resting) continue;
        const auto steady = path ? path->steadyPlace(moment) : std::nullopt;
        if (steady) waiting_.push_back({now_.specks.size(), steady->spline, steady->distance});
        now_.specks.push_back({steady ? steady->offset : motion.trajectory->place(moment),
                               motion.channels ? Look::of(motion, time_, copy).on(light) : light, copy == 0});
        if (waiting_.size() == mostWaiting) placeWaiting();
    }
    // Whether a part shows goes by the selection.
    if (!motion.track->part) now_.ranges[track] = {from, now_.specks.size()};
}

// A big scene's curves are not in the processor's cache, and each place waits for several reads in a row.
// Short loops have many of those under way at once.
void Specks::placeWaiting() {
    for (Waiting& each : waiting_)
        each.spot = each.spline->spotInside(each.distance);
    for (const Waiting& each : waiting_)
        now_.specks[each.speck].place += each.spline->segments()[each.spot.segment].position(each.spot.u);
    waiting_.clear();
}

void Specks::draw(Pen& pen) {
    placeWaiting();
    for (const Speck& speck : now_.specks)
        pen.dot(speck.place, speck.first ? 3.5 : 2.25, speck.color, ink::background);
}

} // namespace arcline::view
