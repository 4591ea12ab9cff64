#include "editor/session/playback.hpp"

namespace arcline::editor {

TimeRange spanOf(const SolvedScene& scene) {
    TimeRange span;
    for (const auto& motion : scene.motions) {
        if (motion->track->part) continue;
        const motion::Timing& timing = motion->timing();
        span.from = std::min(span.from, timing.firstStart());
        span.to = std::max(span.to, clip::rangeOf(std::array{motion.get()}).to);
    }
    if (span.to <= span.from) span.to = span.from + doc::defaultPathDuration;
    return span;
}

void Playback::advance(double seconds, const SolvedScene& scene) {
    if (!playing) return;
    // One track that is still under way spares a look at all the others.
    const double next = time + seconds * speed;
    const auto goesOn = [&](const auto& motion) {
        return !motion->track->part && next < motion->timing().lastEnd();
    };
    if (!range && time >= 0 && std::ranges::any_of(scene.motions, goesOn)) {
        time = next;
        return;
    }
    const auto [from, to] = range ? *range : spanOf(scene);
    time = std::max(time, from) + seconds * speed;
    if (time < to || endless) return;
    time = looping ? from + std::fmod(time - from, to - from) : to;
    playing = looping;
}

void Playback::toggle(const SolvedScene& scene) {
    playing = !playing;
    const auto [from, to] = range ? *range : spanOf(scene);
    if (playing && time >= to) time = from;
}

void Playback::step(int frames, double fps) {
    playing = false;
    time = (std::round(time * fps) + frames) / fps;
}

} // namespace arcline::editor
