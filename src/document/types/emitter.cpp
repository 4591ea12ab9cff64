#include "document/types/emitter.hpp"

#include "document/model/dependencies.hpp"

namespace arcline::doc {

double Emitter::headingOf(int burst, int shot) const {
    const double within = fan >= 360  ? shot * 360.0 / count
                          : count > 1 ? fan * (shot / (count - 1.0) - 0.5)
                                      : 0;
    return heading + burst * turn + within;
}

// clang-format off
Traits traitsOf(const Emitter& emitter, const Track& /*track*/) {
    const bool stops = emitter.stopAt.has_value();
    return {.hasObject = true, .still = false, .radius = 0, .visible = Visible::During,
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = {}, .stepped = false, .meetsObstacles = stops, .meetsScenery = stops,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Emitter& emitter, const Track& track) {
    if (track.copies)
        return Failure{R"(an emitter's shots are its copies. Remove "copies", and use "count" and "bursts")"};
    if (track.lens) return Failure{R"(an emitter cannot be a camera. Remove its "lens")"};
    if (track.end && emitter.stopAt)
        return Failure{R"(an emitter with "stopAt" cannot be placed by its "end". Give it a "start")"};
    if (const double last = emitter.speedOf(emitter.bursts - 1); last < timeFactor.lowest)
        return Failure{Message(R"(its last burst would play {0} times as fast. Keep "speedStep" above {1})",
                               last, -1.0 / (emitter.bursts - 1))};
    return {};
}

void addLinks(const Emitter& emitter, Links& links) {
    // All is solved at once: shots may stop on their way, and those of a hidden source have no markers.
    if (emitter.of != Id::None) links.need(Stage::Timing, emitter.of, Stage::Rotation);
    if (emitter.from.linked()) links.need(Stage::Timing, emitter.from.track, Stage::Rotation);
    if (emitter.aim) links.need(Stage::Timing, *emitter.aim);
}

Place homeOf(const Emitter& emitter) {
    return emitter.from;
}

const std::string* firedAt(const Track& track) {
    return std::visit(
        []([[maybe_unused]] const auto& body) -> const std::string* {
            if constexpr (requires { body.at.has_value(); })
                return body.at ? &*body.at : nullptr;
            else
                return nullptr;
        },
        track.body);
}

bool canFireAt(const Track& track) {
    return std::visit([]<class Body>(const Body& /*body*/) { return requires(Body own) { own.at.reset(); }; },
                      track.body);
}

void setFiredAt(Track& track, const std::optional<std::string>& marker) {
    std::visit(
        [&]([[maybe_unused]] auto& body) {
            if constexpr (requires { body.at.reset(); }) body.at = marker;
        },
        track.body);
}

Expected<void> checkFiredAt(const Track& track) {
    if (!firedAt(track)) return {};
    if (!track.home().linked())
        return Failure{R"("at" is a marker of the track that it is fired from. Name a track in "from")"};
    if (track.start || track.end) return Failure{R"("at" takes the place of "start" and "end". Remove one)"};
    return {};
}

} // namespace arcline::doc
