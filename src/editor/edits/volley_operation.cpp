#include "editor/edits/volley_operation.hpp"

#include "curves/rotation.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/edits/volley.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/settings.hpp"

namespace arcline::editor {
namespace {

// To the left and the right in turn; seen from the side, one behind another.
Vec3 gunOffset(const Flight& flight, std::optional<doc::Plane> plane, std::size_t gun) {
    const Vec3 ahead = directionOr(onGround(flight.to - flight.from), unitX);
    if (plane == doc::Plane::XY) return -ahead * static_cast<double>(gun);
    const std::size_t rank = (gun + 1) / 2;
    return curves::uprightRight(ahead) * (static_cast<double>(rank) * (gun % 2 == 1 ? 1 : -1));
}

Outcome makeVolley(doc::Document& document, const SolvedScene& scene, Id launch, const Settings& settings) {
    const Flight& flight = scene.find(launch)->flightPath()->flight;
    std::vector<Id> launches{launch};
    while (static_cast<double>(launches.size()) < settings["count"]) {
        const Vec3 shift = gunOffset(flight, document.plane, launches.size()) * settings["spacing"];
        launches.push_back(duplicate(document, {launch}).front());
        Vec3& from = document.edit(launches.back()).as<doc::Launch>()->from.offset;
        from = rounded(from + shift, 3);
    }
    const SolvedScene spread = motion::build(document, &scene, {.simulate = false});
    for (std::size_t i = 1; i < launches.size() && flight.gravity > 0 && settings["rise"] > 0; ++i) {
        if (!spread.find(launches[i])->flightPath()) continue;
        const double apex =
            roundTo(flight.measure(Known::Apex) + static_cast<double>(i) * settings["rise"], 3);
        // Where gravity follows from the flight time, a higher arc would only fall harder.
        if (lockedPair(*spread.find(launch)->track->as<doc::Launch>())[0] == Known::Gravity) {
            setFigure(document, spread, launches[i], Known::Apex, apex);
        } else if (Expected<doc::Launch> own = relocked(spread, launches[i], {Known::Gravity, Known::Apex})) {
            own->apex = apex;
            document.edit(launches[i]).body = *own;
        }
    }
    const SolvedScene raised = motion::build(document, &spread, {.simulate = false});
    Volley volley = Volley::of(raised, launches);
    volley.stagger = settings["stagger"];
    volley.sharesTarget = !scene.find(launch)->track->as<doc::Launch>()->to->linked();
    const Expected<doc::Document> landed = landTogether(raised, volley);
    if (!landed) return {.note = landed.error().message.asSentence(), .added = launches};
    document = *landed;
    return {.added = launches};
}

} // namespace

Operation volleyOperation(const std::shared_ptr<const SolvedScene>& scene, Id launch) {
    using doc::Unit;
    const Flight& flight = scene->find(launch)->flightPath()->flight;
    const double unit = roundStep(std::max(glm::distance(flight.from, flight.to) / 12, 0.01));
    Setting count = setting::number(
        {"count", "Count", "How many launches, with this one.", Unit::None, {2, 100}}, 3, 2, 12);
    count.kind = Setting::Kind::Whole;
    return {
        "Make a volley",
        "Several launches that land together on one target. Each can be changed afterwards.",
        {{count,
          setting::number({"spacing", "Spacing", "Between their starts.", Unit::Length, doc::notNegative},
                          2 * unit, 0, 10 * unit),
          setting::number({"rise", "Each higher by", "Higher arcs take longer, so they are fired earlier.",
                           Unit::Length, doc::notNegative},
                          unit, 0, 10 * unit),
          setting::number({"stagger", "Stagger", "Each lands this much after the one before.", Unit::Seconds,
                           doc::notNegative},
                          0, 0, 1)}},
        {},
        [scene, launch](doc::Document& document, const Settings& now) {
            return makeVolley(document, *scene, launch, now);
        }};
}

} // namespace arcline::editor
