#include "editor/edits/problem_fixes.hpp"

#include "base/text.hpp"
#include "checks/approach.hpp"
#include "checks/collisions.hpp"
#include "checks/scenery.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"

#include <set>

namespace arcline::editor {
namespace {

std::set<std::string> namesHitBy(const SolvedScene& scene, const motion::Motion& launch) {
    std::vector<checks::Finding> findings;
    checks::checkCollisions(scene, launch, nullptr, findings);
    checks::checkMeshCollisions(scene, launch, nullptr, findings);
    std::set<std::string> names;
    for (const checks::Finding& finding : findings)
        names.insert(finding.other);
    return names;
}

class Clearing {
public:
    Clearing(const SolvedScene& scene, Id launch, const std::string& name, double margin)
        : scene_(scene), id_(launch), name_(name), margin_(margin),
          flight_(scene.find(launch)->flightPath()->flight),
          othersHit_(namesHitBy(scene, *scene.find(launch))) {
        othersHit_.erase(name);
    }

    // With the apex that clears it, if one does.
    std::optional<SolvedScene> run() const {
        if (clears(scene_)) return scene_;
        const double apex = flight_.measure(Known::Apex);
        const double span = std::max(glm::distance(flight_.from, flight_.to), margin_);
        std::optional<SolvedScene> found =
            firstAlong(apex, 24, [&](int step) { return apex + span * 0.02 * std::pow(1.3, step); });
        return found ? found : firstAlong(apex, 9, [&](int step) { return apex * (0.9 - 0.1 * step); });
    }

private:
    std::optional<SolvedScene> firstAlong(double failing, int steps,
                                          const std::function<double(int)>& apexAt) const {
        for (int step = 0; step < steps; ++step) {
            double clearing = roundTo(apexAt(step), 2);
            std::optional<SolvedScene> found = tried(clearing);
            while (found && std::abs(clearing - failing) > 0.015 + 1e-4 * clearing) {
                const double middle = roundTo((clearing + failing) / 2, 2);
                std::optional<SolvedScene> nearer = tried(middle);
                (nearer ? clearing : failing) = middle;
                if (nearer) found = std::move(nearer);
            }
            if (found) return found;
            failing = clearing;
        }
        return std::nullopt;
    }

    std::optional<SolvedScene> tried(double apex) const {
        doc::Document document = scene_.document;
        doc::Launch& launch = *document.edit(id_).as<doc::Launch>();
        if (launch.to) {
            setFigure(document, scene_, id_, Known::Apex, apex);
        } else if (const Solution same = solve({.from = flight_.from,
                                                .to = flight_.to,
                                                .gravity = flight_.gravity,
                                                .apex = apex,
                                                .wind = flight_.wind,
                                                .fallGravity = flight_.fallGravity,
                                                .drag = flight_.drag})) {
            launch.velocity =
                rounded(launch.velocity + same.flight.launchVelocity - flight_.launchVelocity, 4);
        }
        SolvedScene scene = motion::build(document, &scene_, {.simulate = false});
        return clears(scene) ? std::optional(std::move(scene)) : std::nullopt;
    }

    bool clears(const SolvedScene& scene) const {
        const motion::Motion& launch = *scene.find(id_);
        if (!launch.flightPath()) return false;
        for (std::size_t copy = 0; copy < launch.timing().copies; ++copy) {
            for (const checks::Approach& approach : checks::approachesOf(scene, launch, copy, name_)) {
                if (approach.gap < margin_) return false;
            }
        }
        return std::ranges::includes(othersHit_, namesHitBy(scene, launch));
    }

    const SolvedScene& scene_;
    Id id_;
    const std::string& name_;
    double margin_;
    const Flight& flight_;
    std::set<std::string> othersHit_;
};

} // namespace

bool clearObstacle(Session& session, const std::vector<Id>& launches, const std::string& name,
                   double margin) {
    SolvedScene scene = session.scene();
    // In the order of firing, since a later one may be timed by an earlier one.
    std::vector<Id> ordered = launches;
    std::erase_if(ordered, [&](Id id) { return !scene.find(id) || !scene.find(id)->flightPath(); });
    std::ranges::stable_sort(ordered, {}, [&](Id id) {
        return std::pair(timingLeaderOf(scene, id) != id, scene.find(id)->anchor);
    });
    for (const Id id : ordered) {
        std::optional<SolvedScene> cleared =
            scene.find(id)->flightPath() ? Clearing(scene, id, name, margin).run() : std::nullopt;
        if (!cleared) {
            session.refuse(
                Message("no arc takes {0} past {1} with that much room. Move one of them, or ask for less",
                        inQuotes(scene.find(id)->track->name), inQuotes(name)));
            return false;
        }
        scene = std::move(*cleared);
    }
    return session.apply(Message("Clear {0}", inQuotes(name)),
                         [&](doc::Document& document) { document = scene.document; });
}

Id timingLeaderOf(const SolvedScene& scene, Id track) {
    // A valid document has no ring of links, so the count is only a guard.
    for (std::size_t link = 0; link < scene.motions.size(); ++link) {
        const doc::Time anchor = scene.find(track)->track->anchor();
        if (!anchor.linked() || !scene.find(anchor.track)) break;
        track = anchor.track;
    }
    return track;
}

double earlinessOf(const motion::Motion& motion) {
    double earliest = 0;
    for (std::size_t copy = 0; copy < motion.timing().copies; ++copy)
        earliest = std::min(earliest, motion.timing().clockOf(copy).start);
    return -earliest;
}

bool shiftToStart(Session& session, Id track) {
    SolvedScene scene = session.scene();
    const Id leader = timingLeaderOf(scene, track);
    // A shot at a moving target takes another time when it is fired later.
    for (int round = 0; round < 16 && earlinessOf(*scene.find(track)) > 1e-9; ++round) {
        doc::Document document = scene.document;
        doc::Track& shifted = document.edit(leader);
        doc::Time anchor = shifted.anchor();
        anchor.offset =
            std::ceil((anchor.offset + earlinessOf(*scene.find(track))) * 1000 - 1e-7) / 1000 + 0.0;
        setAnchor(shifted, shifted.end.has_value(), anchor);
        scene = motion::build(document, &scene, {.simulate = false});
    }
    if (earlinessOf(*scene.find(track)) <= 1e-9)
        return session.apply("Shift to start at 0",
                             [&](doc::Document& document) { document = scene.document; });
    session.refuse("it starts early however late it is placed. Make it shorter");
    return false;
}

} // namespace arcline::editor
