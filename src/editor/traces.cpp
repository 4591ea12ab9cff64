#include "editor/traces.hpp"

namespace arcline::editor {
namespace {

class Tracer {
public:
    Tracer(const motion::Motion& motion, std::size_t copy, std::size_t spans)
        // Long paths get fewer vertices a segment, which nobody can see when the whole is in view.
        : motion_(motion), copy_(copy), shallowest_(spans > 500 ? 1
                                                    : spans > 4 ? 3
                                                                : 5),
          deepest_(spans > 500 ? 3 : 9) {}

    void lineTo(double time) {
        const Trace::Vertex next = at(time);
        if (trace.vertices.empty())
            trace.vertices.push_back(next);
        else
            divide(next, 0);
    }

    Trace trace;

private:
    Trace::Vertex at(double time) const { return {motion_.position(time, copy_), time}; }

    void divide(const Trace::Vertex& to, int depth) {
        constexpr double straight = 0.004; // Sag over chord; about 2 degrees of turn.
        const Trace::Vertex from = trace.vertices.back();
        const Trace::Vertex middle = at((from.time + to.time) / 2);
        const Vec3 chord = to.position - from.position;
        const Vec3 half = middle.position - from.position;
        const bool bends = glm::length(glm::cross(half, chord)) > straight * lengthSquared(chord) ||
                           lengthSquared(half) > lengthSquared(chord);
        if (depth < deepest_ && (bends || depth < shallowest_)) {
            divide(middle, depth + 1);
            divide(to, depth + 1);
        } else {
            trace.vertices.push_back(to);
        }
    }

    const motion::Motion& motion_;
    std::size_t copy_;
    int shallowest_;
    int deepest_;
};

// A looping instance is somewhere new on every lap for as long as its carrier moves.
Trace traceWhole(const motion::Motion& motion, const Scene& scene) {
    const auto* instance = motion.track->as<doc::Instance>();
    const motion::Motion* carrier = instance ? scene.find(instance->parent) : nullptr;
    const motion::Clock& clock = motion.clock();
    if (!carrier || !clock.loops()) return Trace::of(motion);
    return Trace::of(motion, 0, clock.start,
                     std::clamp(carrier->clock().end(), clock.end(), clock.start + 32 * clock.duration));
}

} // namespace

Trace Trace::of(const motion::Motion& motion, std::size_t copy, double from, double to) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    std::vector<double> breaks = motion.trajectory->breaks(copy);
    // A long simulation has a break at every step, far more than can be seen or drawn in a frame.
    const std::size_t stride = 1 + breaks.size() / (motion.course() ? 100'000 : 4'000);
    for (std::size_t i = 0; i * stride < breaks.size(); ++i)
        breaks[i] = breaks[i * stride];
    breaks.resize((breaks.size() + stride - 1) / stride);
    Tracer tracer(motion, copy, breaks.size());
    tracer.lineTo(from);
    for (int lap = 0; lap < (clock.loops() ? 32 : 1); ++lap) {
        for (const double within : breaks) {
            const double time = clock.start + lap * clock.duration + within;
            if (time > tracer.trace.vertices.back().time && time < to) tracer.lineTo(time);
        }
        if (clock.start + (lap + 1) * clock.duration >= to) break;
    }
    if (to > from) tracer.lineTo(to);
    return std::move(tracer.trace);
}

Trace Trace::of(const motion::Motion& motion, std::size_t copy) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    return of(motion, copy, clock.start, clock.end());
}

void Traces::update(const Scene& scene) {
    std::erase_if(entries_, [&](const auto& entry) { return !scene.find(entry.first); });
    for (const auto& motion : scene.motions) {
        Entry& entry = entries_[motion->track->id];
        if (entry.motion != motion)
            entry = {motion, std::make_shared<const Trace>(traceWhole(*motion, scene))};
    }
}

} // namespace arcline::editor
