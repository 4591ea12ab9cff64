#include "document/model/features.hpp"

#include <algorithm>

namespace arcline::doc {
namespace {

template <class Type, class Test>
bool hasBody(const Document& document, Test test) {
    return std::ranges::any_of(document.tracks, [&](const std::shared_ptr<const Track>& track) {
        return track->as<Type>() && test(*track->as<Type>());
    });
}

bool usesClosingPoint(const Document& document) {
    return hasBody<Path>(document, [](const Path& path) { return path.closing.has_value(); });
}

bool usesStraightShot(const Document& document) {
    return hasBody<Launch>(document, [&](const Launch& launch) {
        return launch.speed && launch.gravity.value_or(document.gravity()) == 0;
    });
}

bool usesDrag(const Document& document) {
    return hasBody<Launch>(document, [](const Launch& launch) { return launch.drag > 0; });
}

bool usesRebounds(const Document& document) {
    return hasBody<Launch>(document, [](const Launch& launch) { return launch.rebounds(); });
}

bool usesBankShots(const Document& document) {
    return hasBody<Launch>(document, [](const Launch& launch) { return launch.banks(); });
}

bool usesFlatHeading(const Document& document) {
    return hasBody<Agent>(document, [](const Agent& agent) { return agent.flatHeading.has_value(); });
}

bool usesAnchors(const Document& document) {
    return hasBody<Anchor>(document, [](const Anchor& /*anchor*/) { return true; });
}

bool usesTies(const Document& document) {
    return hasBody<Path>(document, [](const Path& path) { return !path.ties.empty(); }) ||
           hasBody<Agent>(document, [](const Agent& agent) { return agent.tie.linked(); });
}

bool usesChannels(const Document& document) {
    return std::ranges::any_of(document.tracks, [](const auto& track) { return !track->channels.empty(); });
}

bool usesModifiers(const Document& document) {
    return std::ranges::any_of(document.tracks, [](const auto& track) { return isModified(*track); });
}

bool usesVariedCopies(const Document& document) {
    return std::ranges::any_of(document.tracks, [](const auto& track) {
        return track->copies && (track->copies->vary.any() || track->copies->gap > 0);
    });
}

bool usesEmitters(const Document& document) {
    return hasBody<Emitter>(document, [](const Emitter& /*emitter*/) { return true; });
}

bool usesFiredAt(const Document& document) {
    return std::ranges::any_of(document.tracks, [](const auto& track) { return firedAt(*track) != nullptr; });
}

bool usesLens(const Document& document) {
    return std::ranges::any_of(document.tracks, [](const auto& track) { return track->lens.has_value(); });
}

bool usesDrive(const Document& document) {
    return hasBody<Path>(document, [](const Path& path) { return path.drive.has_value(); });
}

bool usesPointSpeeds(const Document& document) {
    return hasBody<Path>(document, [](const Path& path) { return !path.drive && path.variesSpeed(); });
}

bool usesOvershoot(const Document& document) {
    const auto isCustom = [](const std::optional<Ease>& ease) {
        return ease && ease->kind == Ease::Kind::Bezier;
    };
    return hasBody<Path>(document, [&](const Path& path) {
        return path.overshoot &&
               (isCustom(path.ease) || std::ranges::any_of(path.points, isCustom, &Point::ease));
    });
}

bool usesParts(const Document& document) {
    return std::ranges::any_of(document.tracks, [](const auto& track) { return track->part; });
}

bool usesSequences(const Document& document) {
    return hasBody<Sequence>(document, [](const Sequence& /*sequence*/) { return true; });
}

bool usesTimeScale(const Document& document) {
    return hasBody<Instance>(document, [](const Instance& instance) { return instance.timeScale != 1; });
}

} // namespace

bool usesDocumentGravity(const Document& document) {
    return hasBody<Launch>(document, [](const Launch& launch) { return launch.usesDocumentGravity(); });
}

std::span<const Feature> features() {
    static constexpr std::array all{Feature{"anchors", usesAnchors},
                                    Feature{"ties", usesTies},
                                    Feature{"channels", usesChannels},
                                    Feature{"lens", usesLens},
                                    Feature{"emitters", usesEmitters},
                                    Feature{"fired-at", usesFiredAt},
                                    Feature{"modifiers", usesModifiers},
                                    Feature{"varied-copies", usesVariedCopies},
                                    Feature{"closing-point", usesClosingPoint},
                                    Feature{"document-gravity", usesDocumentGravity},
                                    Feature{"flat-heading", usesFlatHeading},
                                    Feature{"straight-shot", usesStraightShot},
                                    Feature{"parts", usesParts},
                                    Feature{"sequences", usesSequences},
                                    Feature{"time-scale", usesTimeScale},
                                    Feature{"drag", usesDrag},
                                    Feature{"rebounds", usesRebounds},
                                    Feature{"bank-shots", usesBankShots},
                                    Feature{"drive", usesDrive},
                                    Feature{"overshoot", usesOvershoot},
                                    Feature{"point-speeds", usesPointSpeeds}};
    return all;
}

} // namespace arcline::doc
