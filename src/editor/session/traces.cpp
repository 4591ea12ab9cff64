#include "editor/session/traces.hpp"

namespace arcline::editor {
namespace {

class Tracer {
public:
    Tracer(const motion::Motion& motion, std::size_t copy, std::size_t spans, bool coarse)
        // Long paths get fewer vertices a segment, which nobody can see when the whole is in view.
        : motion_(motion), copy_(copy), shallowest_(spans > 500 || coarse ? 1
                                                    : spans > 4           ? 3
                                                                          : 5),
          deepest_(coarse        ? 2
                   : spans > 500 ? 3
                                 : 9) {}

    void lineTo(double time) {
        const Trace::Vertex next = at(time);
        if (trace.vertices.empty())
            trace.vertices.push_back(next);
        else
            divide(next, 0);
    }

    void jumpAt(double time) {
        lineTo(std::max(time - 1e-7, trace.vertices.back().time));
        trace.vertices.push_back({at(time).position, time, true});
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
Trace traceWhole(const motion::Motion& motion, const SolvedScene& scene, bool coarse) {
    const motion::Motion* carrier = scene.find(motion.track->traits().carrier);
    const motion::Clock& clock = motion.clock();
    if (!carrier || !clock.loops()) return Trace::of(motion, 0, clock.start, clock.end(), coarse);
    return Trace::of(motion, 0, clock.start,
                     std::clamp(carrier->clock().end(), clock.end(), clock.start + 32 * clock.duration),
                     coarse);
}

std::shared_ptr<const Traces::Entry> makeEntry(const std::shared_ptr<const motion::Motion>& motion,
                                               const SolvedScene& scene, bool coarse,
                                               const InPlace& inPlace) {
    Traces::Entry entry{motion, traceWhole(*motion, scene, coarse), placesOf(scene, *motion), {}, {}};
    std::vector<Trace::Vertex>& vertices = entry.trace.vertices;
    if (motion->track->id == inPlace.track) {
        entry.placement = inPlace.placement;
        showInPlace(entry.places, inPlace);
        for (Trace::Vertex& vertex : vertices)
            vertex.position = inPlace.placement.of(vertex.position);
    }
    vertices.shrink_to_fit();
    for (std::size_t first = 0; first < vertices.size(); first += Traces::runLength) {
        Bounds& run = entry.runs.emplace_back();
        for (std::size_t i = first; i < std::min(first + Traces::runLength + 1, vertices.size()); ++i)
            run.add(vertices[i].position);
        entry.bounds.add(run.low);
        entry.bounds.add(run.high);
    }
    const auto moves = [](const doc::Modifier& each) {
        return each.acts() && each.on == doc::Modifier::On::Position;
    };
    if (std::ranges::any_of(motion->track->modifiers, moves)) {
        motion::Motion bare = *motion;
        bare.trajectory = motion::unmodified(motion->trajectory);
        entry.base = traceWhole(bare, scene, coarse);
        for (Trace::Vertex& vertex : entry.base.vertices) {
            vertex.position = entry.placement.of(vertex.position);
            entry.bounds.add(vertex.position);
        }
    }
    for (const PlacedHandle& placed : entry.places)
        entry.bounds.add(placed.position);
    return std::make_shared<const Traces::Entry>(std::move(entry));
}

std::size_t pointsIn(const motion::Motion& motion) {
    const auto* path = motion.track->as<doc::Path>();
    return path ? path->points.size() : 2;
}

} // namespace

Trace Trace::of(const motion::Motion& motion, std::size_t copy, double from, double to, bool coarse) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    std::vector<double> breaks = motion.trajectory->breaks(copy);
    // A long simulation has a break at every step, far more than can be seen or drawn in a frame.
    const std::size_t stride = 1 + breaks.size() / (motion.course() ? 100'000 : 4'000);
    for (std::size_t i = 0; i * stride < breaks.size(); ++i)
        breaks[i] = breaks[i * stride];
    breaks.resize((breaks.size() + stride - 1) / stride);
    Tracer tracer(motion, copy, breaks.size(), coarse);
    tracer.lineTo(from);
    const std::vector<double> jumps = motion.trajectory->jumps();
    auto jump = std::ranges::upper_bound(jumps, from - clock.start);
    const auto jumpUntil = [&](double time) {
        for (; jump != jumps.end() && clock.start + *jump <= time; ++jump)
            tracer.jumpAt(clock.start + *jump);
    };
    for (int lap = 0; lap < (clock.loops() ? 32 : 1); ++lap) {
        for (const double within : breaks) {
            const double time = clock.start + lap * clock.lap() + within;
            jumpUntil(std::min(time, to));
            if (time > tracer.trace.vertices.back().time && time < to) tracer.lineTo(time);
        }
        if (clock.end() + lap * clock.lap() >= to) break;
    }
    jumpUntil(to);
    if (to > from) tracer.lineTo(to);
    return std::move(tracer.trace);
}

Trace Trace::of(const motion::Motion& motion, std::size_t copy, bool coarse) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    return of(motion, copy, clock.start, clock.end(), coarse);
}

const std::shared_ptr<const Traces::Entry>* Traces::find(Id track) const {
    const auto found = std::ranges::lower_bound(state_->indices, std::pair{track, std::size_t{0}});
    return found != state_->indices.end() && found->first == track ? &state_->entries[found->second]
                                                                   : nullptr;
}

const Trace& Traces::of(Id track) const {
    return (*find(track))->trace;
}

void Traces::update(const SolvedScene& scene, const InPlace& inPlace) {
    constexpr std::size_t crowd = 20'000; // Points, from which finer lines would cost more than they show.
    std::size_t points = 0;
    for (std::size_t i = 0; i < scene.motions.size() && points <= crowd; ++i)
        points += pointsIn(*scene.motions[i]);
    State next;
    next.entries.reserve(scene.motions.size());
    next.indices.reserve(scene.motions.size());
    // Most entries are where they were, and going to each track for its id would miss the cache.
    std::vector<Id> idsBefore(state_->indices.size());
    for (const auto& [track, index] : state_->indices)
        idsBefore[index] = track;
    for (const auto& motion : scene.motions) {
        const std::size_t index = next.entries.size();
        const bool unmoved = index < idsBefore.size() && state_->entries[index]->motion == motion;
        const Id track = unmoved ? idsBefore[index] : motion->track->id;
        const std::shared_ptr<const Entry>* old = unmoved ? &state_->entries[index] : find(track);
        next.indices.emplace_back(track, index);
        next.entries.push_back(
            old && (*old)->motion == motion && (*old)->placement == inPlace.on(track)
                ? *old
                : makeEntry(motion, scene, points > crowd && pointsIn(*motion) > 8, inPlace));
        next.vertices += next.entries.back()->trace.vertices.size();
    }
    if (!std::ranges::is_sorted(next.indices)) std::ranges::sort(next.indices);
    state_ = std::make_shared<const State>(std::move(next));
}

} // namespace arcline::editor
