#include "editor/edits/modifier_edits.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::Modifier;

// A decaying modifier's block ends where a thirty-second is left.
constexpr double shownHalvings = 5;
constexpr std::string_view shakeMarker = "shake";

// About the size of a small object.
double wobbleUnit(const doc::Document& document) {
    return lengthsOf(document) == Lengths::Pixels ? 40 : 1;
}

Vec3 withinPlane(const doc::Document& document) {
    Vec3 axes(1);
    if (document.plane) axes[thirdAxis(*document.plane)] = 0;
    return axes;
}

// The name of a new marker. Beyond the pass it is held by its time, which a point could not give.
std::string addModifierMarker(doc::Track& track, const motion::Motion& motion, double sceneTime) {
    std::string name(shakeMarker);
    const auto isTaken = [&] {
        return motion.markerTime(name) || std::ranges::count(track.markers, name, &doc::Marker::name) > 0;
    };
    for (int number = 2; isTaken(); ++number)
        name = concat(shakeMarker, " ", number);
    const motion::Clock& clock = motion.clock();
    track.markers.push_back(sceneTime > clock.start && sceneTime < clock.end()
                                ? markerAt(motion, sceneTime, name)
                                : doc::Marker{.name = name, .time = roundTo(sceneTime - clock.start, 6)});
    return name;
}

void placeModifierMarker(doc::Track& track, const motion::Motion& motion, std::optional<std::string>& name,
                         double sceneTime) {
    const auto own = std::ranges::find(track.markers, name.value_or(""), &doc::Marker::name);
    if (own == track.markers.end()) {
        name = addModifierMarker(track, motion, sceneTime);
        return;
    }
    if (own->point && (sceneTime < motion.clock().start || sceneTime > motion.clock().end())) {
        own->point.reset();
        own->time = 0;
    }
    moveMarker(*own, motion, sceneTime);
}

std::string markerForShake(doc::Track& track, const motion::Motion& motion, double playhead) {
    const motion::Clock& clock = motion.clock();
    const double time = clock.start + clock.at(playhead).time;
    const auto isHere = [&](double other) { return std::abs(other - time) < 1e-3; };
    for (const Marker& marker : motion.timing().markers) {
        if (isHere(clock.start + marker.time)) return marker.name;
    }
    return isHere(clock.start)   ? "start"
           : isHere(clock.end()) ? "end"
                                 : addModifierMarker(track, motion, time);
}

Modifier presetModifier(ModifierPreset preset, const doc::Document& document, const motion::Motion& motion) {
    const double unit = wobbleUnit(document);
    // About the golden angle, with which no two copies swing together.
    const double phaseStep = motion.timing().copies > 1 ? 137 : 0;
    const double fade = motion.clock().loops() ? 0 : std::min(0.3, roundTo(motion.clock().duration / 4, 2));
    switch (preset) {
    case ModifierPreset::Bob:
        return {.amplitude = (document.plane == doc::Plane::XZ ? unitZ : unitY) * (0.25 * unit),
                .phaseStep = phaseStep,
                .fade = fade};
    case ModifierPreset::Weave:
        return {.amplitude = (document.plane == doc::Plane::XY ? unitY : unitX) * (0.3 * unit),
                .phaseStep = phaseStep,
                .space = Modifier::Space::Own,
                .fade = fade,
                .steers = true};
    case ModifierPreset::Shake:
        return {.type = Modifier::Type::Noise,
                .amplitude = withinPlane(document) * (0.3 * unit),
                .frequency = 10,
                .decay = 0.15};
    case ModifierPreset::Pulse: break;
    }
    return {.on = Modifier::On::Scale, .amplitude = Vec3(0.15), .frequency = 2, .phaseStep = phaseStep};
}

bool usesMarker(const Modifier& modifier, std::string_view name) {
    return modifier.from == name || modifier.to == name;
}

template <class Change>
void changeModifiersOn(doc::Document& document, Id owner, const std::string& marker, Change change) {
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        const doc::Track* source = document.tracks[i].get();
        const auto uses = [&](const Modifier& modifier) { return usesMarker(modifier, marker); };
        if (std::ranges::none_of(source->modifiers, uses)) continue;
        while (source && source->id != owner)
            source = document.find(source->traits().replays);
        if (source) std::ranges::for_each(document.edit(document.tracks[i]->id).modifiers, change);
    }
}

bool isMarkerNeeded(const doc::Document& document, std::string_view name) {
    return std::ranges::any_of(document.tracks, [&](const auto& track) {
        return track->anchor().marker == name ||
               std::ranges::any_of(track->modifiers,
                                   [&](const Modifier& each) { return usesMarker(each, name); }) ||
               std::ranges::any_of(track->channels, [&](const doc::Channel& channel) {
                   return std::ranges::count(channel.keys, std::optional(std::string(name)),
                                             &doc::ChannelKey::marker) > 0;
               });
    });
}

} // namespace

void addModifier(Session& session, ModifierPreset preset, double playhead) {
    const std::shared_ptr<const SolvedScene> scene = session.sharedScene();
    const std::vector<Id> items = session.selection().items;
    session.apply("Add modifier", [&](doc::Document& document) {
        for (const Id item : items) {
            const motion::Motion* motion = scene->find(item);
            if (!motion) continue;
            doc::Track& track = document.edit(item);
            Modifier added = presetModifier(preset, scene->document, *motion);
            if (preset == ModifierPreset::Shake) {
                added.from = markerForShake(track, *motion, playhead);
                added.seed = track.modifiers.size();
            }
            track.modifiers.push_back(std::move(added));
        }
    });
}

void removeModifier(doc::Document& document, Id track, std::size_t index) {
    std::vector<Modifier>& modifiers = document.edit(track).modifiers;
    const Modifier gone = modifiers[index];
    modifiers.erase(modifiers.begin() + static_cast<std::ptrdiff_t>(index));
    std::vector<doc::Marker> markers = document.find(track)->markers;
    std::erase_if(markers, [&](const doc::Marker& marker) {
        return usesMarker(gone, marker.name) && marker.name.starts_with(shakeMarker) &&
               !marker.data.present() && !isMarkerNeeded(document, marker.name);
    });
    document.edit(track).markers = std::move(markers);
}

Message modifierName(const Modifier& modifier) {
    const bool isNoise = modifier.type == Modifier::Type::Noise;
    if (modifier.decay || (isNoise && modifier.frequency >= 4)) return "Shake";
    if (modifier.on == Modifier::On::Scale) return "Pulse";
    if (isNoise) return "Drift";
    if (modifier.on == Modifier::On::Rotation) return "Sway";
    return modifier.space == Modifier::Space::Own ? "Weave" : "Bob";
}

void setModifierTarget(Modifier& modifier, Modifier::On on, const doc::Document& document) {
    if (on == modifier.on) return;
    const std::array units{wobbleUnit(document), 40.0, 0.5};
    const Vec3 size = glm::abs(modifier.amplitude);
    const double strength = roundTo(std::max({size.x, size.y, size.z}) * units[static_cast<std::size_t>(on)] /
                                        units[static_cast<std::size_t>(modifier.on)],
                                    3);
    const bool isNoise = modifier.type == Modifier::Type::Noise;
    const Vec3 turning = document.plane ? 1.0 - withinPlane(document) : isNoise ? Vec3(1) : unitZ;
    const Vec3 moving = isNoise ? withinPlane(document) : document.plane == doc::Plane::XZ ? unitZ : unitY;
    modifier.amplitude = strength * (on == Modifier::On::Scale      ? Vec3(1)
                                     : on == Modifier::On::Rotation ? turning
                                                                    : moving);
    modifier.on = on;
}

std::optional<TimeRange> blockOf(const motion::Motion& motion, const Modifier& modifier) {
    if (!modifier.enabled || !(modifier.from || modifier.to || modifier.decay)) return std::nullopt;
    const motion::Clock& clock = motion.clock();
    const auto timeOf = [&](const std::string& marker) {
        return clock.start + motion::timeOfMarker(motion.timing(), marker);
    };
    const double begins = timeOf(modifier.from.value_or("start"));
    double ends = timeOf(modifier.to.value_or("end"));
    if (modifier.decay && !modifier.to) {
        const double faded = begins + shownHalvings * *modifier.decay;
        ends = modifier.from || clock.loops() ? faded : std::min(faded, ends);
    }
    if (ends < begins && clock.loops())
        ends = clock.loop == Loop::PingPong ? 2 * clock.end() - ends : ends + clock.lap();
    return TimeRange{begins, std::max(begins, ends)};
}

void moveBlock(doc::Track& track, const motion::Motion& motion, std::size_t index, double begins) {
    Modifier& modifier = track.modifiers[index];
    const double shift = begins - blockOf(motion, modifier).value_or(TimeRange{begins, begins}).from;
    if (shift == 0) return;
    if (modifier.to)
        placeModifierMarker(track, motion, modifier.to,
                            motion.markerTime(*modifier.to).value_or(motion.clock().end()) + shift);
    placeModifierMarker(track, motion, modifier.from, begins);
}

void moveBlockEnd(doc::Track& track, const motion::Motion& motion, std::size_t index, double ends) {
    constexpr double shortest = 0.01;
    Modifier& modifier = track.modifiers[index];
    const TimeRange block = blockOf(motion, modifier).value_or(TimeRange{});
    if (ends == block.to) return;
    const double length = std::max(ends - block.from, shortest);
    if (modifier.decay && !modifier.to)
        modifier.decay = roundTo(length / shownHalvings, 6);
    else
        placeModifierMarker(track, motion, modifier.to, block.from + length);
}

void pasteModifiers(doc::Track& track, const motion::Motion& motion, const doc::Track& source) {
    track.modifiers.insert(track.modifiers.end(), source.modifiers.begin(), source.modifiers.end());
    for (const doc::Marker& marker : source.markers) {
        if (!motion.markerTime(marker.name)) track.markers.push_back(marker);
    }
}

void renameMarkerInModifiers(doc::Document& document, Id owner, const std::string& from,
                             const std::string& to) {
    changeModifiersOn(document, owner, from, [&](Modifier& modifier) {
        if (modifier.from == from) modifier.from = to;
        if (modifier.to == from) modifier.to = to;
    });
}

void dropMarkerFromModifiers(doc::Document& document, Id owner, const std::string& name) {
    changeModifiersOn(document, owner, name, [&](Modifier& modifier) {
        if (modifier.to == name) modifier.to.reset();
        if (modifier.from != name) return;
        modifier.from.reset();
        modifier.enabled = false;
    });
}

} // namespace arcline::editor
