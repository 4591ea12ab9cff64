#include "editor/edits/volley.hpp"

#include "base/text.hpp"
#include "document/model/launch_figures.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::editor {
namespace {

std::string impactMarker(const motion::Motion& motion) {
    return motion.markerTime("bounce1") ? "bounce1" : "end";
}
double impactOf(const motion::Motion& motion) {
    return motion.markerTime(impactMarker(motion)).value_or(0);
}

// Its fire time comes from outside the volley, as a bomb's does from its bomber.
bool isTiedElsewhere(const motion::Motion& motion, const std::vector<Id>& launches) {
    const doc::Time anchor = motion.track->anchor();
    return anchor.linked() && std::ranges::find(launches, anchor.track) == launches.end();
}

Expected<void> changeArc(doc::Track& track, const motion::Motion& motion, double impact) {
    auto& launch = std::get<doc::Launch>(track.body);
    const double fire = motion.clock().start;
    if (!launch.to)
        return Failure{
            Message("{0} is thrown, so it has no arc to change. Give it a target, or move the fire times",
                    inQuotes(track.name))};
    if (impact <= fire + 1e-6)
        return Failure{
            Message("{0} is only fired at {1} s. Choose a later time", inQuotes(track.name), fire)};
    if (track.end) setAnchor(track, false, {roundTo(fire, 6)});
    const bool inherits = launch.usesDocumentGravity();
    for (const Known figure : allFigures)
        figureOf(launch, figure).reset();
    if (!inherits) launch.gravity = roundTo(motion.flightPath()->flight.gravity, 6);
    launch.duration = roundTo(impact - fire, 6);
    launch.arc = Arc::Low;
    return {};
}

const std::optional<doc::Place>& targetPlace(const SolvedScene& scene, Id launch) {
    return scene.find(launch)->track->as<doc::Launch>()->to;
}

// Targets that were put together by eye are a little apart.
bool aimAtOnePlace(const SolvedScene& scene, const std::vector<Id>& launches) {
    const auto target = [&](Id launch) { return scene.find(launch)->flightPath()->target(); };
    return launches.size() > 1 && std::ranges::all_of(launches, [&](Id launch) {
               const std::optional<doc::Place>& to = targetPlace(scene, launch);
               return to && (!to->linked() || scene.find(to->track)->track->traits().still) &&
                      glm::distance(target(launch), target(launches.front())) <=
                          0.02 * glm::distance(scene.find(launch)->flightPath()->flight.from, target(launch));
           });
}

doc::Document withSharedTarget(const SolvedScene& scene, const std::vector<Id>& launches) {
    doc::Document document = scene.document;
    doc::Place target =
        targetPlace(scene, launches.front())
            .value_or(doc::Place{rounded(scene.find(launches.front())->flightPath()->target(), 6)});
    for (const Id launch : launches) {
        const std::optional<doc::Place>& to = targetPlace(scene, launch);
        if (!target.linked() && to && to->linked() && scene.find(to->track)->track->traits().still)
            target = *to;
    }
    if (!target.linked())
        target = {Vec3(0), addTrack(document, {.name = "target", .body = doc::Anchor{target}})};
    for (const Id launch : launches) {
        if (targetPlace(scene, launch)) document.edit(launch).as<doc::Launch>()->to = target;
    }
    return document;
}

std::string cell(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
    return text.find_first_of("=+-@\"' 0123456789") == 0 ? "'" + text : text;
}

} // namespace

Volley Volley::of(const SolvedScene& scene, const std::vector<Id>& items) {
    Volley volley;
    for (const Id item : items) {
        const motion::Motion* motion = scene.find(item);
        if (!motion || !motion->flightPath()) continue;
        volley.launches.push_back(item);
        // Rounded up, or the slowest would be fired just before the scene starts.
        volley.time = std::max(volley.time, std::ceil(impactOf(*motion) * 1e6 - 1e-4) / 1e6);
    }
    volley.sharesTarget = aimAtOnePlace(scene, volley.launches);
    const auto tied = std::ranges::find_if(
        volley.launches, [&](Id launch) { return isTiedElsewhere(*scene.find(launch), volley.launches); });
    if (tied == volley.launches.end()) return volley;
    volley.time = roundTo(impactOf(*scene.find(*tied)), 6);
    std::rotate(volley.launches.begin(), tied, tied + 1);
    return volley;
}

std::vector<Message> linksCut(const SolvedScene& scene, const Volley& volley, const doc::Document& landed) {
    std::vector<Message> names;
    for (const Id launch : volley.launches) {
        const motion::Motion& motion = *scene.find(launch);
        if (isTiedElsewhere(motion, volley.launches) &&
            landed.find(launch)->anchor() != motion.track->anchor())
            names.push_back(inQuotes(motion.track->name));
    }
    return names;
}

Expected<doc::Document> landTogether(const SolvedScene& scene, const Volley& volley) {
    if (volley.sharesTarget) {
        const SolvedScene aimed =
            motion::build(withSharedTarget(scene, volley.launches), &scene, {.simulate = false});
        for (const Id launch : volley.launches) {
            if (!aimed.find(launch)->flightPath())
                return Failure{motion::describeFailure(*aimed.find(launch))};
        }
        Volley timing = volley;
        timing.sharesTarget = false;
        return landTogether(aimed, timing);
    }
    doc::Document document = scene.document;
    const motion::Motion& lead = *scene.find(volley.launches.front());
    for (std::size_t i = 0; i < volley.launches.size(); ++i) {
        const motion::Motion& motion = *scene.find(volley.launches[i]);
        doc::Track& track = document.edit(volley.launches[i]);
        const double delay = static_cast<double>(i) * volley.stagger;
        const double hopping = motion.clock().end() - impactOf(motion);
        if (volley.way == Volley::Way::ChangeArcs) {
            if (const auto changed = changeArc(track, motion, volley.time + delay); !changed)
                return changed.error();
        } else if (i > 0) {
            setAnchor(track, true, {roundTo(delay + hopping, 6), lead.track->id, impactMarker(lead)});
        } else if (!isTiedElsewhere(lead, volley.launches) || std::abs(volley.time - impactOf(lead)) > 1e-6) {
            setAnchor(track, true, {roundTo(volley.time + hopping, 6)});
        }
    }
    return document;
}

std::vector<SheetRow> timingSheet(const SolvedScene& scene) {
    std::vector<SheetRow> rows;
    for (const auto& motion : scene.motions) {
        if (!motion->track->as<doc::Launch>()) continue;
        const double impact = impactOf(*motion);
        rows.push_back({motion->track->id, motion->track->name, motion->flightPath() != nullptr,
                        motion->clock().start, impact, std::ceil(impact * scene.document.fps - 1e-3)});
    }
    std::ranges::stable_sort(rows, {}, &SheetRow::fire);
    return rows;
}

std::string asTable(const std::vector<SheetRow>& rows) {
    std::string table = "Launch\tFire time (s)\tFlight time (s)\tImpact time (s)\tImpact frame\n";
    for (const SheetRow& row : rows) {
        table += cell(row.name);
        table += row.solved ? concat("\t", row.fire, "\t", row.impact - row.fire, "\t", row.impact, "\t",
                                     row.frame, "\n")
                            : "\tno solution\t\t\t\n";
    }
    return table;
}

} // namespace arcline::editor
