// A carrier's error in position adds to its rider's, and its error in angle is multiplied by the rider's
// distance. So a track that depends on n sets of keys gives each position and each carrier's angle 1/(2n - 1)
// of the tolerance. A look multiplies errors without bound as its target comes near, so its two ends get the
// finest.
#include "export/bake/composer.hpp"

#include "export/bake/pattern_keys.hpp"
#include "export/bake/sequence_recipe.hpp"
#include "motion/core/rhythm.hpp"
#include "motion/emitter/emitter.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

double farthestOf(const motion::Motion& motion, std::size_t copy, Budget& budget) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    double farthest = glm::length(motion.position(clock.start, copy));
    for (const double time : MotionSpan(motion, copy, clock.start, clock.duration, budget).probes(64))
        farthest = std::max(farthest, glm::length(motion.position(clock.start + time, copy)));
    return 1.1 * farthest; // For what lies between the samples.
}

bool isEmitter(const motion::Site& site) {
    return dynamic_cast<const motion::EmitterTrajectory*>(site.trajectory.get()) != nullptr;
}

// Steps of a sequence that ride on one part do so in turn, so its error counts once.
bool addsError(std::span<const Step> before, const Step& step) {
    if (!step.readsPart() || step.kind == Step::Kind::Look) return false;
    return std::ranges::none_of(before, [&](const Step& other) {
        return other.kind == step.kind && other.part == step.part &&
               (other.until <= step.from || step.until <= other.from);
    });
}

} // namespace

Composer::Node Composer::plan(const motion::Site& site, const Recipe& recipe, std::size_t copy,
                              double offset) {
    Node node{.site = site,
              .copy = copy,
              .recipe = recipe,
              .reach = farthestOf(recipe.keyed, copy, budget_) + offset};
    node.shift = shiftOf(site, copy, flat_);
    std::vector<PlannedStep> planned = stepsOf(site, copy, flat_);
    if (planned.size() > mostSteps / 4) {
        budget_.keys += Budget::mostKeys + 1; // More than a player takes, with those of their parts.
        return node;
    }
    double joined = 0; // The farthest that a step of a sequence is moved.
    for (auto& [step, link, effect, axes] : planned) {
        node.reaches.push_back(node.reach);
        if (step.readsPart()) step.part = partOf(link, step.kind == Step::Kind::Axes ? copy : 0);
        if (step.kind == Step::Kind::Place) {
            const bool always = step.alwaysActs();
            const double moved = glm::length(step.offset);
            node.reach +=
                always ? moved : std::max(moved - std::exchange(joined, std::max(joined, moved)), 0.0);
        }
        if (step.kind == Step::Kind::Shift) {
            node.reach += farthestOf(*node.shift, copy, budget_);
            node.keySets += 1;
        }
        // What axes turn is the add that follows them.
        if (step.kind == Step::Kind::Add && !node.steps.empty() && node.steps.back().kind == Step::Kind::Axes)
            node.reaches[node.steps.size() - 1] = parts_[step.part].reach;
        if (addsError(node.steps, step)) {
            if (step.kind != Step::Kind::Axes) node.reach += parts_[step.part].reach;
            node.keySets += parts_[step.part].keySets;
        }
        node.steps.push_back(std::move(step));
    }
    return node;
}

std::size_t Composer::partOf(const motion::Site& site, std::size_t copy) {
    const PartKey key{site.trajectory.get(), site.poser.get(), copy};
    if (const auto known = indices_.find(key); known != indices_.end()) return known->second;
    if (isEmitter(site) && site.trajectory->timing().clock.period > 0) {
        const double finest = std::min(1e-6, tolerance_ / 20);
        return indices_[key] = addPatternPart(site, {finest, toDegrees(10 * finest)});
    }
    Node node = plan(site, recipeOf(site), copy, 0);
    parts_.push_back(std::move(node));
    return indices_[key] = parts_.size() - 1;
}

std::size_t Composer::addPatternPart(const motion::Site& site, Errors allowed) {
    motion::Motion motion;
    motion.track = std::make_shared<const doc::Track>();
    motion.trajectory = site.trajectory;
    motion.poser = site.poser ? site.poser : motion::neverTurn(site.trajectory);
    if (const auto* acting = dynamic_cast<const motion::ChannelPoser*>(site.poser.get()))
        motion.channels = acting->channels();
    if (!site.poser) allowed.rotation = rotationTolerance;
    PatternKeys keys =
        fitPattern(motion, allowed, std::nullopt, std::bind_front(&Composer::addPlaceParts, this), budget_);
    parts_.push_back({.site = site,
                      .reach = farthestOf(motion, 0, budget_),
                      .errors = keys.errors,
                      .pattern = std::move(keys.keyed)});
    return parts_.size() - 1;
}

std::size_t Composer::addPlaceParts(const motion::Site& site, std::size_t copies, double position,
                                    double angle) {
    const double lever = glm::length(site.offset);
    const motion::Site track{Vec3(0), site.trajectory, site.poser};
    if (isEmitter(site))
        return addPatternPart(
            track, {position, std::min(toDegrees(std::min(angle, position / lever)), rotationTolerance)});
    std::size_t first = 0;
    if (copies == 1) {
        first = partOf(track, 0);
    } else {
        // Planned first, as that adds the parts that they read, and these must lie in a row.
        std::vector<Node> nodes;
        const Recipe recipe = recipeOf(track);
        for (std::size_t copy = 0; copy < copies && !budget_.spent(); ++copy)
            nodes.push_back(plan(track, recipe, copy, 0));
        first = parts_.size();
        std::ranges::move(nodes, std::back_inserter(parts_));
    }
    for (std::size_t i = first; i < std::min(first + copies, parts_.size()); ++i) {
        Demand& theirs = parts_[i].demand;
        theirs = {std::min(theirs.position, position), std::min(theirs.angle, angle),
                  std::max(theirs.lever, lever)};
    }
    return first;
}

KeyedTrack Composer::composePattern(const motion::Motion& motion) {
    PatternKeys keys = fitPattern(motion, {tolerance_, rotationTolerance}, tolerance_,
                                  std::bind_front(&Composer::addPlaceParts, this), budget_);
    ofPatterns_ = ofPatterns_.atLeast(keys.errors);
    return std::move(keys.keyed);
}

KeyedTrack Composer::fitAndPassOn(Node& node, bool isTrack) {
    const std::size_t copy = node.copy;
    // Scales multiply, so each one's error is multiplied by the others.
    const bool isScaled =
        isTrack && std::ranges::any_of(motion::takeApart(node.site).modifiers,
                                       [](const auto& each) { return each.trajectory->scales(); });
    const double ownScale = std::min(tolerance_, scaleTolerance) / 4;
    const double finest = std::min(1e-6, tolerance_ / 20);
    const Demand& demand = node.demand;
    const bool looks = std::ranges::count(node.steps, Step::Kind::Look, &Step::kind) > 0;
    const double position = looks ? std::min(demand.position, finest) : demand.position;
    const double angle = std::min(demand.angle, std::max(demand.position / demand.lever, finest));
    for (std::size_t i = 0; i < node.steps.size(); ++i) {
        const Step& step = node.steps[i];
        if (!step.readsPart()) continue;
        const Demand asked = step.kind == Step::Kind::Look
                                 ? Demand{finest, infinity, glm::length(step.offset)}
                             : step.kind == Step::Kind::Add
                                 ? demand
                                 : Demand{demand.position, demand.angle, demand.lever + node.reaches[i]};
        Demand& theirs = parts_[step.part].demand;
        theirs = {std::min(theirs.position, asked.position), std::min(theirs.angle, asked.angle),
                  std::max(theirs.lever, asked.lever)};
        if (isScaled && step.kind == Step::Kind::Add) theirs.scale = ownScale / 10;
    }

    // A roll and a turn each add a channel to those that make up the rotation.
    const double degrees =
        std::min(toDegrees(angle), rotationTolerance) / ((looks ? 2 : 1) + (node.recipe.turned ? 1 : 0));
    TrackFitter fitter({position, degrees},
                       isTrack ? std::optional(isScaled ? ownScale : tolerance_) : demand.scale, budget_);
    KeyedTrack keyed = fitter.onePass(node.recipe.keyed, copy);
    keyed.steps = node.steps;
    if (looks && node.recipe.rolled) keyed.steps.front().roll = fitter.turning(*node.recipe.rolled, copy);
    if (node.recipe.turned) keyed.steps.back().roll = fitter.turning(*node.recipe.turned, copy);
    for (Step& step : keyed.steps) {
        if (step.kind != Step::Kind::Shift) continue;
        // It follows the looks, so they do not multiply its error.
        TrackFitter last({demand.position, degrees}, std::nullopt, budget_);
        KeyedTrack shift = last.onePass(*node.shift, copy);
        step.shift = std::move(shift.channels[0]);
        if (node.site.poser) step.roll = std::move(shift.channels[1]);
        node.errors = last.found();
    }
    if (!node.site.poser) keyed.channels.resize(1);
    node.errors = {node.errors.position + fitter.found().position,
                   node.errors.rotation + fitter.found().rotation};
    return keyed;
}

std::vector<KeyedTrack> Composer::compose(const motion::Motion& motion) {
    const motion::Site site = motion::siteOf(motion);
    Recipe recipe = recipeOf(site);
    recipe.keyed.channels = motion.channels;
    std::vector<Vec3> offsets = offsetsOf(recipe.keyed, budget_);
    if (recipe.rolled && offsetsOf(*recipe.rolled, budget_).empty()) offsets.clear();
    // A sequence moves a copy after its links. A player counts a copy's lag in its own seconds.
    const motion::Parts parts = motion::takeApart(site);
    if (hasLinkedSteps(parts) || (parts.target.byPass && std::abs(parts.elapsed.rate) != 1)) offsets.clear();
    if (!parts.modifiers.empty()) offsets.clear(); // What they add is timed for one copy.
    double farthest = 0;
    for (const Vec3& offset : offsets)
        farthest = std::max(farthest, glm::length(offset));

    std::vector<KeyedTrack> keyedTracks;
    for (std::size_t copy = 0; copy < (offsets.empty() ? motion.timing().copies : 1) && !budget_.spent();
         ++copy) {
        Node node = plan(site, recipe, copy, farthest);
        const double shares = 2 * node.keySets - 1;
        node.demand = {tolerance_ / shares, toRadians(rotationTolerance) / shares};
        keyedTracks.push_back(fitAndPassOn(node, true));
        keyedTracks.back().offsets = offsets;
        tracks_.push_back(std::move(node));
    }
    return keyedTracks;
}

std::vector<KeyedTrack> Composer::fitParts() {
    std::vector<KeyedTrack> keyedTracks(parts_.size());
    for (std::size_t i = parts_.size(); i-- > 0 && !budget_.spent();) {
        keyedTracks[i] = parts_[i].pattern ? std::move(*parts_[i].pattern) : fitAndPassOn(parts_[i], false);
        keyedTracks[i].markers.clear();
    }
    return keyedTracks;
}

Errors Composer::withCarriers(const Node& node, std::span<const Errors> parts) {
    Errors sum = node.errors;
    for (std::size_t i = 0; i < node.steps.size(); ++i) {
        const Step& step = node.steps[i];
        if (!addsError(std::span(node.steps).first(i), step)) continue;
        const Errors& carrier = parts[step.part];
        if (step.kind != Step::Kind::Axes) sum.position += carrier.position;
        if (step.kind != Step::Kind::Add) sum.position += toRadians(carrier.rotation) * node.reaches[i];
        sum.rotation += carrier.rotation;
    }
    return sum;
}

Errors Composer::errors() const {
    std::vector<Errors> parts;
    parts.reserve(parts_.size());
    for (const Node& part : parts_)
        parts.push_back(withCarriers(part, parts));
    Errors worst = ofPatterns_;
    for (const Node& track : tracks_)
        worst = worst.atLeast(withCarriers(track, parts));
    return worst;
}

} // namespace arcline::clip
