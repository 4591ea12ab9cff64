#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/launch_figures.hpp"
#include "document/types/types.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Launch& launch, const Track& /*track*/) {
    const bool stops = launch.meetsSolids();
    return {.hasObject = true, .still = false, .radius = 0, .visible = Visible::During,
            .rig = nullptr, .facing = &launch.facing, .hasGait = false, .points = 0,
            .allowsCopies = true, .duration = launch.bounces || stops ? std::nullopt : launch.duration,
            .stepped = false, .meetsObstacles = stops, .meetsScenery = stops,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Launch& launch, const Track& /*track*/) {
    std::vector<Message> given;
    for (const Known figure : allFigures) {
        if (figureOf(launch, figure)) given.push_back(inQuotes(infoOf(figure).key));
    }
    const Message has = given.empty() ? "none" : allOf(given);
    if (launch.to && !launch.usesDocumentGravity() && !givenPair(launch)) {
        return Failure{Message("a launch needs one of \"duration\", \"upwardVelocity\", \"apex\", \"angle\", "
                               "\"speed\" or \"groundSpeed\", with or without \"gravity\", or else "
                               "\"duration\" with \"upwardVelocity\" or \"apex\". It has {0}",
                               has)};
    }
    if (!launch.to && given.size() != (launch.gravity ? 1U : 0U))
        return Failure{Message(
            R"(a launch without "to" is thrown, and can have no figure but "gravity". It has {0})", has)};
    if (launch.wind.y != 0)
        return Failure{R"("wind" is horizontal, so its y must be 0. Change "gravity" instead)"};
    return {};
}

void addLinks(const Launch& launch, Links& links) {
    links.need(Stage::Timing, launch.from);
    if (launch.to) links.need(Stage::Timing, *launch.to);
}

Place homeOf(const Launch& launch) {
    return launch.from;
}

} // namespace arcline::doc
