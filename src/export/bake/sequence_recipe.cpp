#include "export/bake/sequence_recipe.hpp"

#include "clip/compose.hpp"
#include "export/bake/modifier_recipe.hpp"
#include "export/bake/track_fitter.hpp"
#include "motion/core/rhythm.hpp"
#include "motion/sequence/sequence.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace arcline::clip {
namespace {

using motion::Moment;
using motion::Parts;
using motion::Site;

// Gives the times between which a step acts, which are of an inner pass, as those of the outer.
void confine(Step& step, const motion::TimeMap& inner) {
    std::tie(step.from, step.until) =
        std::minmax({(step.from - inner.delay) / inner.rate, (step.until - inner.delay) / inner.rate});
}

// A sequence that plays the axes of one of its tracks in place of that track, and rests for the others.
Site sequenceOfAxes(const motion::SequenceTrajectory& sequence, const motion::Trajectory* track,
                    const Site& axes, bool joined) {
    const std::size_t steps = sequence.plays().back().step + 1;
    std::vector<std::shared_ptr<const motion::Trajectory>> ways(steps);
    std::vector<std::shared_ptr<const motion::Poser>> posers(steps);
    for (std::size_t play = 0; play < sequence.plays().size(); ++play) {
        const std::size_t step = sequence.plays()[play].shows;
        if (ways[step]) continue;
        const motion::Trajectory* shown = sequence.partOf(play).get();
        ways[step] = shown == track ? axes.trajectory : motion::standStill(Vec3(0), {shown->timing().clock});
        posers[step] = shown == track ? axes.poser : motion::neverTurn(ways[step]);
    }
    const auto way = std::make_shared<const motion::SequenceTrajectory>(sequence, std::move(ways), joined);
    return {Vec3(0), way, std::make_shared<const motion::SequencePoser>(way, std::move(posers))};
}

// The links of a sequence's steps, and of theirs.
class LinkTree {
public:
    explicit LinkTree(Parts parts) : parts_(std::move(parts)) {
        for (std::size_t play = 0; parts_.sequence() && play < parts_.sequence()->plays().size(); ++play) {
            const Site site = parts_.siteOfPlay(play);
            const auto [entry, added] = linked_.try_emplace(site.trajectory.get());
            if (added && !motion::rhythmOfLinksInStep(site).isStill())
                entry->second = std::make_shared<const LinkTree>(motion::takeApart(site, 0, true));
        }
        if (!parts_.facing() || !parts_.facing()->looksAtTrack()) return;
        motion::Facing blind = *parts_.facing();
        blind.ignoresTarget = true;
        blind_ = parts_.poser->refaced(blind);
        blind.mode = doc::Facing::Mode::Fixed;
        rolled_ = parts_.poser->refaced(blind);
    }

    /// The core without its links.
    Frame unlinked(const Moment& moment) const {
        if (const motion::SequenceTrajectory* sequence = parts_.sequence()) {
            const motion::SequenceTrajectory::Cue cue(*sequence, moment);
            if (const LinkTree* step = linkedAt(cue.play)) {
                Moment inner = cue.moment;
                for (auto level = step->parts_.levels.rbegin(); level != step->parts_.levels.rend(); ++level)
                    inner = level->instance->sourceMoment(inner);
                Frame frame = step->unlinked(inner);
                frame.velocity *= sequence->plays()[cue.play].speed * sequence->speedOf(moment.copy) *
                                  std::abs(step->parts_.elapsed.rate);
                return frame;
            }
        }
        if (!blind_) return whole(moment);
        // The shift adds its roll and spin, whether or not the target is near enough to leave these keys.
        Frame frame = whole(moment, blind_);
        frame.rotation *= glm::conjugate(rolled_->pose(moment).rotation);
        return frame;
    }
    Frame whole(const Moment& moment) const { return whole(moment, parts_.poser); }

    /// From `unlinked` to the core's frame, by the times of its pass.
    std::vector<PlannedStep> steps(std::size_t copy, bool flat) const {
        std::vector<PlannedStep> all;
        for (Link& link : linksOfCore(copy, flat))
            all.push_back(std::move(link.planned));
        const double speed = parts_.sequence()->speedOf(copy);
        for (PlannedStep& planned : all)
            confine(planned.step, {0, speed});
        return all;
    }

private:
    struct Link {
        PlannedStep planned;
        bool followsJoins =
            false; // A look, which is made from where the step is moved to, and modifiers after it.
    };

    // For the sequence's moments. What follows the joins is turned as they turn the step, unless its axes
    // are.
    static EffectAt whilePlayed(const Link& link, const motion::SequenceTrajectory& sequence,
                                std::size_t play) {
        return [effect = link.planned.effect, joined = link.followsJoins && !link.planned.axes.moves(),
                &sequence, play](const Moment& moment) {
            const motion::SequenceTrajectory::Cue cue(sequence, play, moment);
            const motion::Play& own = sequence.plays()[play];
            const double time = moment.time * sequence.speedOf(moment.copy);
            const bool plays = time > own.begins - motion::nearJoin && time < own.ends + motion::nearJoin;
            const double speed = plays ? own.speed * sequence.speedOf(moment.copy) : 0;
            const Quat turn = joined ? cue.placement.turn : noRotation;
            const motion::Effect seen = effect(cue.moment);
            return motion::Effect{turn * seen.offset, turn * seen.velocity * speed,
                                  turn * seen.turn * glm::conjugate(turn)};
        };
    }

    Frame whole(const Moment& moment, const std::shared_ptr<const motion::Poser>& poser) const {
        if (!poser) {
            const motion::State state = parts_.core->state(moment);
            return {state.position, state.velocity};
        }
        const Pose pose = poser->pose(moment);
        return {pose.position, pose.velocity, pose.rotation};
    }

    const LinkTree* linkedAt(std::size_t play) const {
        return linked_.at(parts_.sequence()->partOf(play).get()).get();
    }

    std::vector<Link> linksOfCore(std::size_t copy, bool flat) const {
        std::vector<Link> links;
        if (blind_) links.push_back({lookOf(parts_, flat), true});
        const motion::SequenceTrajectory* sequence = parts_.sequence();
        std::map<const LinkTree*, std::vector<Link>> known;
        for (std::size_t play = 0; sequence && play < sequence->plays().size() && links.size() <= mostSteps;
             ++play) {
            const LinkTree* step = linkedAt(play);
            if (!step) continue;
            const auto [entry, isNew] = known.try_emplace(step);
            if (isNew) entry->second = step->linksAsStepOf(*sequence, sequence->partOf(play).get(), flat);
            std::vector<Link> own = entry->second;
            if (const motion::Placement joined = sequence->placementOf(play, copy);
                joined != motion::Placement{}) {
                const auto looks = std::stable_partition(own.begin(), own.end(),
                                                         [](const Link& link) { return !link.followsJoins; });
                own.insert(looks,
                           {{{.kind = Step::Kind::Place, .offset = joined.offset, .turn = joined.turn}}});
            }
            for (Link& link : own) {
                if (link.planned.effect) link.planned.effect = whilePlayed(link, *sequence, play);
                addWhilePlayed(link, play, links);
            }
        }
        return links;
    }

    // By the times of the pass of the outermost instance, which is `track`. Axes go by those of the sequence.
    std::vector<Link> linksAsStepOf(const motion::SequenceTrajectory& sequence,
                                    const motion::Trajectory* track, bool flat) const {
        std::vector<Link> links = linksOfCore(0, flat);
        for (Link& link : links) {
            confine(link.planned.step, parts_.elapsed);
            link.followsJoins = link.followsJoins && parts_.levels.empty();
            if (link.planned.effect)
                link.planned.effect = seenFromOutside(link.planned.effect, parts_, parts_.levels.size());
            link.planned.axes = seenFromOutside(link.planned.axes, parts_, parts_.levels.size());
        }
        for (PlannedStep& planned : stepsOfLevels(parts_, flat, true))
            links.push_back({std::move(planned), parts_.levels.empty()});
        for (Link& link : links) {
            if (Site& axes = link.planned.axes; axes.moves())
                axes = sequenceOfAxes(sequence, track, axes, link.followsJoins);
        }
        return links;
    }

    void addWhilePlayed(const Link& link, std::size_t index, std::vector<Link>& links) const {
        const motion::SequenceTrajectory& sequence = *parts_.sequence();
        const motion::Play& play = sequence.plays()[index];
        const motion::Clock& part = sequence.partOf(index)->timing().clock;
        const double length = motion::playedLength(part);
        const Step& step = link.planned.step;
        const auto add = [&](double from, double until) {
            const double last = index + 1 == sequence.plays().size() ? infinity : play.ends;
            Link& added = links.emplace_back(link);
            added.planned.step.from = std::max(from, play.begins);
            added.planned.step.until = std::min(until, last);
            if (added.planned.step.from >= added.planned.step.until) links.pop_back();
        };
        const auto addPlayed = [&](double from, double until) {
            if (play.reverse) std::tie(from, until) = std::pair(length - until, length - from);
            add(play.begins + from / play.speed, play.begins + until / play.speed);
        };
        if (sequence.timing().clock.duration == 0) {
            if (index == sequence.playAt({})) links.push_back(link);
        } else if (play.waits()) {
            if (step.actsAt(sequence.edgeOf(index, Side::After).moment)) add(-infinity, infinity);
        } else if (length == part.duration || step.alwaysActs()) {
            addPlayed(step.from, step.until);
        } else {
            addPlayed(step.from, std::min(step.until, part.duration));
            addPlayed(2 * part.duration - std::min(step.until, part.duration), 2 * part.duration - step.from);
        }
    }

    Parts parts_;
    std::shared_ptr<const motion::Poser> blind_;  // The core's, if it looks at a track.
    std::shared_ptr<const motion::Poser> rolled_; // Then, only its roll and spin.
    std::unordered_map<const motion::Trajectory*, std::shared_ptr<const LinkTree>> linked_; // Or null.
};

// Has the core's timing, and whatever its poses hold besides a frame.
class Reframed final : public motion::Trajectory, public motion::Poser {
public:
    Reframed(const Parts& parts, std::function<Frame(const Moment&)> frameAt)
        : Trajectory(parts.core->timing()), core_(parts.core), poser_(parts.poser),
          frameAt_(std::move(frameAt)) {}

    motion::State state(const Moment& moment) const override {
        const Frame frame = frameAt_(moment);
        return {frame.position, frame.velocity};
    }
    Pose pose(const Moment& moment) const override {
        Pose pose = onlyMovesAndTurns() ? Pose{} : poser_->pose(moment);
        const Frame frame = frameAt_(moment);
        std::tie(pose.position, pose.velocity, pose.rotation) =
            std::tie(frame.position, frame.velocity, frame.rotation);
        return pose;
    }
    bool onlyMovesAndTurns() const override { return !poser_ || poser_->onlyMovesAndTurns(); }
    double length() const override { return core_->length(); }
    std::vector<double> breaks(std::size_t copy) const override { return core_->breaks(copy); }

private:
    std::shared_ptr<const motion::Trajectory> core_;
    std::shared_ptr<const motion::Poser> poser_;
    std::function<Frame(const Moment&)> frameAt_;
};

Site reframed(const Parts& parts, std::function<Frame(const Moment&)> frameAt) {
    const auto both = std::make_shared<const Reframed>(parts, std::move(frameAt));
    return {Vec3(0), both, both};
}

Frame frameOfLink(const PlannedStep& planned, const Moment& moment) {
    if (planned.effect) {
        const motion::Effect effect = planned.effect(moment);
        return {effect.offset, Vec3(0), effect.turn};
    }
    const Site& link = planned.link;
    const double time = moment.scene;
    if (!link.moves()) return {};
    if (!link.poser) return {link.trajectory->position(time)};
    const Pose pose = link.pose(time, false);
    return {pose.position, Vec3(0), pose.rotation};
}

} // namespace

bool hasLinkedSteps(const Parts& parts) {
    return parts.sequence() && !motion::rhythmOfLinksInStep({Vec3(0), parts.core, parts.poser}).isStill();
}

Site unlinkedSequence(const Parts& parts) {
    return reframed(parts, [tree = LinkTree(parts)](const Moment& moment) { return tree.unlinked(moment); });
}

Site residueOfSequence(const Parts& parts, std::size_t copy, bool flat) {
    const LinkTree links(parts);
    const auto residueAt = [tree = links, steps = links.steps(copy, flat)](const Moment& moment) {
        Frame made = tree.unlinked(moment);
        for (const PlannedStep& planned : steps) {
            if (!planned.step.actsAt(moment)) continue;
            if (planned.axes.moves()) made.axes = planned.axes.poser->pose(moment).rotation;
            applyStep(planned.step, frameOfLink(planned, moment), moment, 0, made);
        }
        const Frame wanted = tree.whole(moment);
        return Frame{wanted.position - made.position, Vec3(0),
                     glm::conjugate(made.rotation) * wanted.rotation};
    };
    return reframed(parts, [residueAt](const Moment& moment) {
        Frame frame = residueAt(moment);
        Moment near = moment;
        near.time += moment.side == Side::After ? 1e-6 : -1e-6;
        const Vec3 rate = (residueAt(near).position - frame.position) / (near.time - moment.time);
        frame.velocity = rate * moment.rate();
        return frame;
    });
}

std::vector<PlannedStep> stepsOfSequence(const Parts& parts, std::size_t copy, bool flat) {
    std::vector<PlannedStep> steps = LinkTree(parts).steps(copy, flat);
    for (PlannedStep& planned : steps) {
        confine(planned.step, parts.elapsed);
        planned.axes = seenFromOutside(planned.axes, parts, parts.levels.size());
        if (planned.effect)
            planned.effect = seenFromOutside(planned.effect, parts, parts.levels.size());
        else if (planned.step.readsPart())
            planned.step.time = parts.target;
    }
    steps.push_back({{.kind = Step::Kind::Shift}});
    return steps;
}

std::vector<PlannedStep> forLeadingPasses(std::vector<PlannedStep> steps, const motion::Timing& timing,
                                          std::size_t copy) {
    const int leading = leadingPasses(timing);
    if (leading == 0) return steps;
    const motion::Clock clock = timing.clockOf(copy);
    std::vector<PlannedStep> all;
    for (const PlannedStep& planned : steps) {
        const Step& step = planned.step;
        if (step.alwaysActs() && !step.time.byPass) {
            all.push_back(planned);
            continue;
        }
        for (int pass = 0; pass <= leading; ++pass) {
            const double later = pass * clock.lap();
            Step moved = step;
            moved.from = std::max(step.from, pass == 0 ? 0 : clock.loopFrom) + later;
            moved.until = std::min(step.until, clock.duration) + later;
            if (step.time.byPass) moved.time.delay -= step.time.rate * later;
            if (moved.from < moved.until) all.push_back({std::move(moved), planned.link, {}, planned.axes});
        }
    }
    return all;
}

} // namespace arcline::clip
