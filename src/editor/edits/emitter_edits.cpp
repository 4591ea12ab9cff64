#include "editor/edits/emitter_edits.hpp"

#include "editor/edits/pattern_presets.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "motion/emitter/emitter.hpp"

namespace arcline::editor {

doc::Track makeEmitter(const SolvedScene& scene, const motion::Motion* source, const Camera& camera) {
    const doc::Track across = makeTrack(Preset::Launch, camera, doc::earthGravity);
    const Vec3 left = across.as<doc::Launch>()->from.offset;
    const Vec3 right = across.as<doc::Launch>()->to->offset;
    const bool carried = source && source->track->traits().hasObject;
    const std::optional<Vec2> screen = screenOf(scene.document);
    doc::Emitter emitter;
    emitter.from =
        carried ? doc::Place{Vec3(0), source->track->id} : doc::Place{rounded((left + right) / 2.0, 2)};
    emitter.speed = screen ? std::ceil(std::min(screen->x, screen->y) / 40) * 10
                           : roundStep(glm::distance(left, right) / 4);
    if (carried) emitter.at = lapMarkerOf(*source);
    doc::Track track{.name = "emitter", .body = emitter};
    shapePattern(track, scene, PatternPreset::Ring);
    return track;
}

const motion::Motion* gunnerOf(const SolvedScene& scene, const motion::Motion* chosen) {
    // Counted, in case emitters fire from each other.
    for (std::size_t steps = 0; chosen && steps < scene.motions.size(); ++steps) {
        const auto* emitter = chosen->track->as<doc::Emitter>();
        if (!emitter) return chosen;
        chosen = scene.find(emitter->from.track);
    }
    return nullptr;
}

Id addBelow(doc::Document& document, doc::Track track, Id source) {
    auto& tracks = document.tracks;
    const Id added = addTrack(document, std::move(track));
    auto below = std::ranges::find(tracks, source, [](const auto& each) { return each->id; });
    if (below == tracks.end()) return added;
    std::vector family{source};
    const auto belongs = [&](const doc::Track& next) {
        return std::ranges::any_of(family, [&](Id member) {
            const auto* emitter = document.find(member)->as<doc::Emitter>();
            return (doc::canFireAt(next) && next.home().track == member) ||
                   (emitter && emitter->of == next.id);
        });
    };
    for (++below; (*below)->id != added && belongs(**below); ++below)
        family.push_back((*below)->id);
    // A colour that is not given goes by the place in the list.
    for (auto i = static_cast<std::size_t>(below - tracks.begin()); i < tracks.size(); ++i) {
        if (const doc::Color color = colorOf(*tracks[i], i); !tracks[i]->color)
            document.edit(tracks[i]->id).color = color;
    }
    std::rotate(below, tracks.end() - 1, tracks.end());
    return added;
}

std::optional<std::string> lapMarkerOf(const motion::Motion& source) {
    const motion::Clock clock = source.clock().asLoop();
    if (!source.status.solved() || !clock.loops()) return std::nullopt;
    if (clock.loopFrom == 0) return "start";
    if (const auto* sequence = source.track->as<doc::Sequence>()) return sequence->loopFrom;
    const std::vector<Marker>& markers = source.timing().markers;
    const auto first = std::ranges::lower_bound(markers, clock.loopFrom, {}, &Marker::time);
    return first == markers.end() ? "end" : first->name;
}

std::optional<double> reachToLeaveScreen(const SolvedScene& scene, const doc::Track& emitter) {
    const std::optional<Vec3> corner = screenCorner(scene.document);
    if (!corner) return std::nullopt;
    const doc::Emitter& body = *emitter.as<doc::Emitter>();
    const motion::Motion* source = scene.find(body.from.track);
    const motion::Clock clock = source ? source->clock() : motion::Clock{};
    const double entrance = body.at && source && body.at == lapMarkerOf(*source) ? clock.loopFrom : 0;
    const std::size_t copies = source && body.each ? std::min<std::size_t>(source->timing().copies, 64) : 1;
    constexpr int steps = 64;
    double farthest = 0;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        const double start = source ? source->timing().clockOf(copy).start : 0;
        for (int step = 0; step <= steps; ++step) {
            const double time = start + std::lerp(entrance, clock.duration, 1.0 * step / steps);
            const Vec3 muzzle = source ? source->position(time, copy) : body.from.offset;
            farthest = std::max(farthest, glm::length(glm::abs(muzzle) + *corner));
        }
    }
    return farthest + (source ? glm::length(body.from.offset) : 0) + emitter.bodyRadius() - body.ring;
}

std::optional<double> lifetimeToLeaveScreen(const SolvedScene& scene, const doc::Track& emitter) {
    // A shot that is slower than the first flies for longer, and so as far.
    const std::optional<double> reach = reachToLeaveScreen(scene, emitter);
    const double speed = emitter.as<doc::Emitter>()->speed;
    if (!reach || *reach <= 0 || speed == 0) return std::nullopt;
    return std::ceil(*reach / speed * 10) / 10;
}

bool isOnlyAShot(const doc::Document& document, const doc::Track& track) {
    return track.part &&
           std::ranges::any_of(document.tracks, [&](const std::shared_ptr<const doc::Track>& other) {
               return other->as<doc::Emitter>() && other->as<doc::Emitter>()->of == track.id;
           });
}

void dropOwnShot(doc::Document& document, const SolvedScene& scene, Id emitter, std::string_view name) {
    const doc::Track* shot = document.find(document.find(emitter)->as<doc::Emitter>()->of);
    if (!shot || !shot->part || shot->locked || !shot->name.starts_with(name)) return;
    const Id part = std::exchange(document.edit(emitter).as<doc::Emitter>()->of, Id::None);
    const auto plays = [&](const auto& track) { return std::ranges::count(doc::playedBy(*track), part) > 0; };
    if (std::ranges::none_of(document.tracks, plays)) remove(document, scene, {part});
}

void setOwnShot(doc::Document& document, const SolvedScene& scene, Id emitter, std::string name,
                doc::Path way) {
    dropOwnShot(document, scene, emitter, drawnShotName);
    dropOwnShot(document, scene, emitter, petalShotName);
    const doc::Track& owner = *document.find(emitter);
    if (const double speed = owner.as<doc::Emitter>()->speed; speed > 0) {
        way.speed = speed;
        way.duration.reset();
    } else {
        way.duration = owner.as<doc::Emitter>()->lifetime;
    }
    const Id part = addBelow(
        document, {.name = std::move(name), .body = std::move(way), .part = true, .group = owner.group},
        emitter);
    document.edit(emitter).as<doc::Emitter>()->of = part;
}

void followDrawnShot(doc::Document& document, const SolvedScene& scene, Id emitter, doc::Path way) {
    const motion::Pattern& pattern = scene.find(emitter)->emitter()->pattern();
    const motion::Burst& burst = pattern.bursts.front();
    const Vec3 first = way.points.front().position;
    doc::Emitter& body = *document.edit(emitter).as<doc::Emitter>();
    if (!body.aim) {
        const auto distance = [&](const doc::Point& point) { return glm::distance(point.position, first); };
        const Vec3 farthest = std::ranges::max(way.points, {}, distance).position;
        const double yaw = pattern.compass.towards(farthest - first).yaw - burst.bearing.yaw;
        body.heading = roundTo(std::remainder(toDegrees(yaw), 360), 0);
    }
    const Quat toFront =
        glm::conjugate(pattern.compass.turn(burst.bearing + motion::Bearing{toRadians(body.heading)}));
    constexpr int decimals = 3;
    for (doc::Point& point : way.points) {
        point.position = rounded(burst.aiming.muzzle + toFront * (point.position - first), decimals);
        point.in = rounded(toFront * point.in, decimals);
        point.out = rounded(toFront * point.out, decimals);
    }
    setOwnShot(document, scene, emitter, std::string(drawnShotName), std::move(way));
}

} // namespace arcline::editor
