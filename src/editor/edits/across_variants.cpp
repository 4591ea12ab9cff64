#include "editor/edits/across_variants.hpp"

#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/launch_figures.hpp"
#include "editor/edits/parameters.hpp"
#include "motion/build/open.hpp"

namespace arcline::editor {
namespace {

// The default values come first. A variant that does not work has nothing to keep.
std::vector<SolvedScene> underEachVariant(const SolvedScene& scene) {
    std::vector<SolvedScene> scenes;
    const auto add = [&](const std::string& variant) {
        if (Expected<SolvedScene> other = motion::retuned(scene, {variant}, {.simulate = false}))
            scenes.push_back(std::move(*other));
    };
    add("");
    for (const doc::Variant& variant : scene.document.variants)
        add(variant.name);
    return scenes;
}

} // namespace

void matchVariants(doc::Document& document, const SolvedScene& before, const std::string& parameter,
                   const ValueIn& valueIn) {
    const doc::Tuning shown = document.tuning;
    std::optional<double> own;
    for (const SolvedScene& scene : underEachVariant(before)) {
        const std::optional<double> value = valueIn(scene);
        document.tuning = scene.document.tuning;
        if (value && value != own) setParameterValue(document, parameter, Json::of(*value));
        if (document.tuning.variant.empty()) own = value;
    }
    document.tuning = shown;
}

Expected<doc::Launch> relockedInEveryVariant(const SolvedScene& scene, Id track, const KnownPair& pair) {
    Expected<doc::Launch> shown = relocked(scene, track, pair);
    if (!shown) return shown;
    const bool partnerStays =
        std::ranges::count(lockedPair(*scene.find(track)->track->as<doc::Launch>()), pair[0]) > 0;
    for (const SolvedScene& other : underEachVariant(scene)) {
        if (!other.find(track)->flightPath()) continue;
        const Expected<doc::Launch> own = relocked(other, track, pair);
        if (!own || own->arc != shown->arc ||
            !(partnerStays || figureOf(*own, pair[0]) == figureOf(*shown, pair[0])))
            return Failure{
                Message("{0} alone cannot keep the arc of every variant. Make a parameter of a locked "
                        "figure instead",
                        Message(doc::infoOf(pair[1]).key))};
    }
    return shown;
}

} // namespace arcline::editor
