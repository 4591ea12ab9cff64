#include "view/pattern_guides.hpp"

#include "editor/viewport/pattern_handles.hpp"
#include "motion/emitter/emitter.hpp"

namespace arcline::view {
namespace {

using editor::PatternHandle;

// At most `most` of the numbers below `count`, evenly spread, with the first and the last.
std::vector<std::size_t> spreadOver(std::size_t count, std::size_t most) {
    std::vector<std::size_t> picked(std::min(count, std::max<std::size_t>(most, 2)));
    for (std::size_t i = 1; i < picked.size(); ++i)
        picked[i] = i * (count - 1) / (picked.size() - 1);
    return picked;
}

// No more than about `most`, whatever the size of the pattern.
template <class Visit>
void forSomeShots(const motion::Pattern& pattern, std::size_t bursts, std::size_t most, Visit visit) {
    const std::vector<std::size_t> shots =
        spreadOver(pattern.count, std::max(most / bursts, static_cast<std::size_t>(std::sqrt(most))));
    for (const std::size_t index : spreadOver(bursts, most / shots.size())) {
        const motion::Burst& burst = pattern.bursts[index];
        if (!burst.shown) continue;
        for (const std::size_t shot : shots)
            visit(burst, index * pattern.count + shot);
    }
}

// The ways of one firing's shots, and all those shots as they stand soon after its last burst.
void drawPatternGhost(Pen& pen, const motion::Motion& motion, Rgba color) {
    const doc::Emitter& emitter = *motion.track->as<doc::Emitter>();
    const motion::Pattern& pattern = motion.emitter()->pattern();
    const auto inFiring = static_cast<std::size_t>(emitter.bursts);
    const std::size_t bursts = emitter.each ? pattern.bursts.size() : inFiring;
    const auto placeOf = [&](const motion::Burst& burst, std::size_t shot, double age) {
        return pattern.place(pattern.momentOf(shot, age), burst.aiming.muzzle, burst.bearing);
    };
    const int steps = emitter.of == doc::Id::None && motion.track->modifiers.empty() ? 1 : 32;
    forSomeShots(pattern, bursts, steps == 1 ? 400 : 100, [&](const motion::Burst& burst, std::size_t shot) {
        Vec3 last = placeOf(burst, shot, 0);
        for (int step = 1; step <= steps; ++step) {
            const Vec3 next = placeOf(burst, shot, pattern.shots[shot].life * step / steps);
            pen.line(std::exchange(last, next), next, color.faded(0.16));
        }
    });
    const double life = pattern.shots.front().life;
    const double firing = (emitter.bursts - 1) * emitter.interval;
    const double youngest = std::min(life / 5, 0.75);
    // Where the first shots would be gone by then, the ages are drawn together.
    const double squeeze = firing > life - youngest ? (life - youngest) / firing : 1;
    const Rgba pale = color.towards(ink::white, 0.5);
    forSomeShots(pattern, bursts, 2'000, [&](const motion::Burst& burst, std::size_t shot) {
        const double sinceFirst = static_cast<double>(shot / pattern.count % inFiring) * emitter.interval;
        const double age = std::min(youngest + (firing - sinceFirst) * squeeze, pattern.shots[shot].life);
        pen.dot(placeOf(burst, shot, age), 3.5, pale.faded(0.35), pale.faded(0.8));
    });
}

void drawDial(Pen& pen, std::vector<Label>& labels, const editor::PatternDial& dial,
              const editor::Camera::Lens& lens, Rgba color) {
    const doc::Emitter& emitter = dial.emitter;
    const auto arc = [&](double from, double sweep, double radius) {
        const int steps = 1 + static_cast<int>(std::abs(sweep) / 5);
        for (int step = 0; step < steps; ++step)
            pen.line(dial.at(from + sweep * step / steps, radius),
                     dial.at(from + sweep * (step + 1) / steps, radius), color, 1.5);
    };
    const auto spoke = [&](double angle, double from, double to, double dash) {
        pen.line(dial.at(angle, from), dial.at(angle, to), color, dash > 0 ? 1.25 : 1.75, dash);
    };
    for (const PatternHandle handle : dial.handles()) {
        const double angle = dial.angleOf(handle);
        const double radius = dial.radiusOf(handle);
        switch (handle) {
        case PatternHandle::Heading: spoke(angle, 0, radius, 0); break;
        case PatternHandle::Ring:
            arc(0, 360, emitter.ring);
            spoke(angle, emitter.ring, radius, 4);
            break;
        case PatternHandle::Fan:
            arc(angle, -emitter.fan, radius);
            if (emitter.fan >= 360) break;
            spoke(angle, emitter.ring, radius, 4);
            spoke(angle - emitter.fan, emitter.ring, radius, 4);
            break;
        case PatternHandle::Turn:
            spoke(emitter.heading, dial.radiusOf(PatternHandle::Heading), radius, 4);
            arc(emitter.heading, std::fmod(emitter.turn, 360), radius);
            break;
        }
        const Vec3 at = dial.at(angle, radius);
        // On the level the turn's label goes below, and the heading's above.
        const double lower =
            lens.project(at).value_or(Vec2(0)).y - lens.project(dial.muzzle).value_or(Vec2(0)).y;
        const bool below = lower > (handle == PatternHandle::Turn ? -20 : 20);
        labels.push_back({at, Message(infoOf(handle).label), ink::grey, {9, below ? 11 : -11}});
    }
}

} // namespace

void drawPatternGuides(Pen& pen, std::vector<Label>& labels, const editor::Editor& editor,
                       const motion::Motion& emitter, Rgba color) {
    if (!emitter.track->as<doc::Emitter>() || !emitter.emitter() || emitter.track->locked) return;
    if (editor.session.busy() && &emitter == editor.session.selectedMotion())
        drawPatternGhost(pen, emitter, color);
    const editor::Camera& camera = editor.viewport.camera;
    if (const auto dial = editor::PatternDial::of(emitter, camera))
        drawDial(pen, labels, *dial, camera.lens(), color.towards(ink::white, 0.35));
}

} // namespace arcline::view
