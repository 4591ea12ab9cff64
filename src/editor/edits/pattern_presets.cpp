#include "editor/edits/pattern_presets.hpp"

#include "editor/edits/emitter_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/session/solo.hpp"
#include "export/files/saved_exports.hpp"
#include "motion/emitter/pattern.hpp"

namespace arcline::editor {
namespace {

constexpr std::string_view sparksName = "sparks";
constexpr double usualPatternSeconds = 2;
constexpr double fuseSeconds = 1.1; // For which a firework's shell flies.

constexpr auto allPatternPresets = std::to_array<PatternPresetInfo>({
    {PatternPreset::Ring, "ring", "Ring", "Circles of shots, each turned to cover the gaps of the last."},
    {PatternPreset::Spiral, "spiral", "Spiral", "Three arms that sweep round."},
    {PatternPreset::AimedFan, "aimed-fan", "Aimed fan", "Three quick fans at an anchor, such as the player."},
    {PatternPreset::Shotgun, "shotgun", "Shotgun", "One blast at an anchor, scattered in angle and speed."},
    {PatternPreset::Flower, "flower", "Flower",
     "Streams that loop like petals, along a path that you can edit."},
    {PatternPreset::Firework, "firework", "Firework",
     "Shells that burst into sparks, which are a second emitter."},
});

motion::Compass compassOf(const doc::Document& document) {
    return motion::Compass::of(document.plane == doc::Plane::XY);
}

Vec3 firstMuzzleOf(const doc::Emitter& emitter, const SolvedScene& scene) {
    const motion::Motion* source = scene.find(emitter.from.track);
    return scene.locate(emitter.from, source ? source->clock().start + source->clock().loopFrom : 0);
}

// What it aims at already, or else the first anchor, or else a place down the screen or ahead.
doc::Place likelyAim(const doc::Emitter& emitter, const SolvedScene& scene) {
    if (emitter.aim) return *emitter.aim;
    for (const auto& track : scene.document.tracks) {
        if (track->as<doc::Anchor>() && track->id != emitter.from.track) return {Vec3(0), track->id};
    }
    const Vec3 ahead = scene.document.plane ? -doc::screenUp(scene.document) : unitZ;
    return {rounded(firstMuzzleOf(emitter, scene) + ahead * (2 * emitter.speed), 1)};
}

// Out, round, back through the muzzle and away.
doc::Path petalFor(const doc::Track& track, const SolvedScene& scene) {
    const doc::Emitter& emitter = *track.as<doc::Emitter>();
    const motion::Compass compass = compassOf(scene.document);
    const Vec3 muzzle = firstMuzzleOf(emitter, scene);
    const double size = emitter.speed > 0 ? emitter.speed : 1;
    const double away = reachToLeaveScreen(scene, track).value_or(size * emitter.lifetime) / size;
    doc::Path path;
    for (const Vec2& point : {Vec2(0), Vec2(0.7, 0.25), Vec2(1, 0), Vec2(0.7, -0.25), Vec2(0),
                              Vec2(-0.95, 0.34) * std::max(away, 0.1)})
        path.points.push_back(
            pointAt(rounded(muzzle + (compass.front * point.x + compass.side * point.y) * size, 3)));
    return path;
}

void addSparks(doc::Document& document, const SolvedScene& scene, Id shells) {
    const doc::Track& parent = *document.find(shells);
    const doc::Emitter& theirs = *parent.as<doc::Emitter>();
    doc::Emitter sparks{.from = {Vec3(0), shells}, .speed = theirs.speed / 2, .lifetime = 1.5, .at = "end"};
    sparks.count = 14;
    sparks.each = true;
    if (const auto reach = reachToLeaveScreen(scene, parent); reach && sparks.speed > 0)
        sparks.lifetime = std::ceil((*reach + theirs.speed * theirs.lifetime) / sparks.speed);
    addBelow(
        document,
        {.name = std::string(sparksName), .body = sparks, .radius = parent.radius, .group = parent.group},
        shells);
}

// Gives whether there were any.
bool removeSparks(doc::Document& document, const SolvedScene& scene, Id shells) {
    std::vector<Id> gone;
    for (const auto& track : document.tracks) {
        const auto* emitter = track->as<doc::Emitter>();
        if (emitter && emitter->each && emitter->from.track == shells && !track->locked &&
            track->name.starts_with(sparksName))
            gone.push_back(track->id);
    }
    if (!gone.empty()) remove(document, scene, gone);
    return !gone.empty();
}

// "spiral" or "spiral 2", as opposed to what the designer has typed.
bool isStockName(std::string_view name) {
    name = name.substr(0, name.find_last_not_of(" 0123456789") + 1);
    return name == "emitter" || std::ranges::count(allPatternPresets, name, &PatternPresetInfo::name) > 0;
}

} // namespace

std::span<const PatternPresetInfo> patternPresets() {
    return allPatternPresets;
}

void shapePattern(doc::Track& emitter, const SolvedScene& scene, PatternPreset preset) {
    doc::Emitter& body = *emitter.as<doc::Emitter>();
    const doc::Place aim = likelyAim(body, scene);
    body = {.from = body.from,
            .of = body.of,
            .speed = body.speed,
            .lifetime = body.lifetime,
            .at = body.at,
            .stopAt = body.stopAt,
            .seed = body.seed,
            .each = body.each};
    const motion::Motion* source = body.at ? scene.find(body.from.track) : nullptr;
    const motion::Clock lap = source ? source->clock().asLoop() : motion::Clock{};
    const double seconds = lap.loops() ? lap.cycle() : usualPatternSeconds;
    // The last burst leads on to the next lap's first, in time and in angle.
    const auto fill = [&](int count, double interval, double turn) {
        constexpr double mostBursts = 600;
        const double bursts = std::clamp(std::round(seconds / interval), 1.0, mostBursts);
        const double gap = 360.0 / count;
        body.count = count;
        body.bursts = static_cast<int>(bursts);
        body.interval = roundTo(std::min(seconds / bursts, 2 * interval), 4);
        body.turn = roundTo(std::round(bursts * turn / gap) * gap / bursts, 3);
    };
    switch (preset) {
    case PatternPreset::Ring: fill(18, 0.5, 10); break;
    case PatternPreset::Spiral: fill(3, 0.08, 11); break;
    case PatternPreset::Flower: fill(6, 0.12, 0); break;
    case PatternPreset::Firework: fill(3, 2, 60); break;
    case PatternPreset::AimedFan:
        body.aim = aim;
        body.count = 5;
        body.fan = 50;
        body.bursts = 3;
        body.interval = 0.25;
        break;
    case PatternPreset::Shotgun:
        body.aim = aim;
        body.count = 16;
        body.fan = 0;
        body.jitter = 16;
        body.speedJitter = 0.3;
        break;
    }
    body.lifetime = preset == PatternPreset::Firework
                        ? fuseSeconds
                        : lifetimeToLeaveScreen(scene, emitter).value_or(body.lifetime);
}

void applyPatternPreset(doc::Document& document, const SolvedScene& scene, Id emitter, PatternPreset preset) {
    dropOwnShot(document, scene, emitter, petalShotName);
    const bool wasFirework = removeSparks(document, scene, emitter);
    doc::Track& track = document.edit(emitter);
    if (wasFirework) track.as<doc::Emitter>()->lifetime = doc::Emitter{}.lifetime;
    shapePattern(track, scene, preset);
    const std::string_view name = allPatternPresets[static_cast<std::size_t>(preset)].name;
    if (isStockName(track.name) && !track.name.starts_with(name)) {
        const std::string renamed = freeName(document, name);
        exchange::renameExportedTrack(document.exports, track.name, renamed);
        renameInSolo(document, track.name, renamed);
        track.name = renamed;
    }
    if (preset == PatternPreset::Flower)
        setOwnShot(document, scene, emitter, std::string(petalShotName),
                   petalFor(*document.find(emitter), scene));
    if (preset == PatternPreset::Firework) addSparks(document, scene, emitter);
}

SolvedScene sampleOf(PatternPreset preset) {
    const bool aimed = preset == PatternPreset::AimedFan || preset == PatternPreset::Shotgun;
    doc::Document document{.plane = doc::Plane::XY};
    const Id source =
        addTrack(document, {.name = "source",
                            .body = doc::Path{.duration = usualPatternSeconds,
                                              .loop = Loop::Repeat,
                                              .points = {pointAt(unitY * (aimed ? 0.85 : 0))}}});
    const doc::Emitter body{.from = {Vec3(0), source},
                            .speed = preset == PatternPreset::Firework ? 0.55 : 0.9,
                            .lifetime = preset == PatternPreset::Flower ? 0.1 : 2,
                            .at = "start"};
    const Id emitter = addTrack(document, {.name = "emitter", .body = body});
    applyPatternPreset(document, motion::build(document), emitter, preset);
    return motion::build(document);
}

} // namespace arcline::editor
