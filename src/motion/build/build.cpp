#include "motion/build/build.hpp"

#include "base/text.hpp"
#include "document/model/dependencies.hpp"
#include "document/model/rules.hpp"
#include "motion/agent/stepping.hpp"
#include "motion/build/allowance.hpp"
#include "motion/build/kept_motions.hpp"
#include "motion/build/solvers.hpp"
#include "motion/feed/feed_track.hpp"
#include "motion/finish/finish.hpp"
#include "motion/launch/launch.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using doc::Stage;
using doc::Task;

class Builder {
public:
    Builder(const doc::Document& document, const SolvedScene* previous, const BuildOptions& options,
            const std::shared_ptr<const doc::Dependencies>& dependencies, Allowance& allowance)
        : previous_(previous), options_(options), dependencies_(*dependencies), allowance_(allowance),
          agents_(document, dependencies_, options), drafts_(document.tracks.size()) {
        scene_.document = document;
        scene_.meshes = options.meshes || !previous ? options.meshes : previous->meshes;
        for (const doc::Obstacle& obstacle : document.obstacles)
            scene_.solids.push_back(solidOf(obstacle));
        scene_.dependencies = dependencies;
        for (std::size_t i = 0; i < drafts_.size(); ++i)
            drafts_[i].motion.track = document.tracks[i];
    }

    /// Gives nothing if the allowance is overdrawn on the way.
    std::optional<SolvedScene> run() {
        if (previous_) keepUnreached(drafts_, scene_, *previous_, dependencies_, allowance_);
        for (const Draft& draft : drafts_) {
            if (!draft.kept && checkAllowance(draft)) agents_.expect(*draft.motion.track);
        }
        if (const auto& fault = dependencies_.fault())
            drafts_[fault->track].fail({Status::Kind::Invalid, fault->cause});
        for (const Task& task : dependencies_.order()) {
            Draft& draft = drafts_[task.track];
            if (!draft.kept) {
                for (const Task& needed : dependencies_.needs(task))
                    draft.motion.stale |= drafts_[needed.track].motion.stale;
                if (draft.motion.status.solved() && isAllowed(task) && isReady(task))
                    perform(draft, task.stage);
            }
            if (task.stage == Stage::Timing && draft.motion.status.solved()) charge(draft);
            if (allowance_.overdrawn()) return std::nullopt;
        }
        scene_.motions.reserve(drafts_.size());
        for (std::size_t i = 0; i < drafts_.size(); ++i) {
            scene_.motions.push_back(drafts_[i].kept ? drafts_[i].kept : seal(drafts_[i]));
            if (drafts_[i].kept) continue;
            scene_.document.tracks[i] = scene_.motions[i]->track;
            scene_.stale = scene_.stale || scene_.motions[i]->stale;
        }
        if (options_.progress && !scene_.stale) *options_.progress = 1;
        return std::move(scene_);
    }

private:
    Draft& draftOf(doc::Id id) { return others_.of(id); }

    Expected<void> checkAllowance(const Draft& draft) const {
        return allowance_.check(static_cast<std::size_t>(&draft - drafts_.data()));
    }

    void charge(const Draft& draft) {
        const Motion& motion = draft.kept ? *draft.kept : draft.motion;
        const doc::Track& track = *motion.track;
        const auto timing = [&]() -> const Timing& { return draft.kept ? motion.timing() : draft.timing(); };
        if (doc::firedAt(track) || track.as<doc::Emitter>())
            allowance_.addShots(static_cast<std::size_t>(&draft - drafts_.data()), timing().copies);
        if (const auto* camera = track.as<doc::Camera>())
            allowance_.addCamera(*camera, timing().clock.duration);
        if (const auto* feed = track.as<doc::Feed>(); feed && feed->source)
            allowance_.addReports(motion.solvedAs<FeedTrajectory>()->reports().list.size());
    }

    bool isAllowed(const Task& task) {
        const auto allowed = task.stage == Stage::Timing ? allowance_.check(task.track) : Expected<void>();
        if (!allowed) drafts_[task.track].fail({Status::Kind::Unsolvable, allowed.error().message});
        return static_cast<bool>(allowed);
    }

    bool isReady(const Task& task) {
        Draft& draft = drafts_[task.track];
        if (task.stage == Stage::Anchor && !isSound(draft)) return false;
        for (const Task& needed : dependencies_.needs(task)) {
            const Draft& other = drafts_[needed.track];
            if (other.stagesDone > static_cast<std::size_t>(needed.stage)) continue;
            draft.fail({Status::Kind::Blocked, Message("it depends on {0}, which has no solution",
                                                       inQuotes(other.motion.track->name))});
            return false;
        }
        return true;
    }

    bool isSound(Draft& draft) {
        const doc::Track& track = *draft.motion.track;
        const bool checkedBefore =
            draft.earlier && draft.earlier->track.get() == &track && draft.earlier->status.solved();
        Expected<void> sound = checkedBefore ? Expected<void>() : doc::checkRules(track);
        if (const doc::Time anchor = track.anchor(); sound && anchor.linked()) sound = checkMarker(anchor);
        if (sound) sound = checkTypes(track);
        if (!sound) draft.fail({Status::Kind::Invalid, sound.error().message});
        return static_cast<bool>(sound);
    }

    Expected<void> checkTypes(const doc::Track& track) {
        for (const doc::Id played : doc::playedBy(track)) {
            if (const doc::Track& other = *draftOf(played).motion.track; other.as<doc::Emitter>())
                return Failure{Message(
                    R"({0} is an emitter, which cannot be a step or an "of". To fire from each of its shots, use "from" and "each")",
                    inQuotes(other.name))};
        }
        if (const auto* instance = track.as<doc::Instance>()) {
            const doc::Track& source = *draftOf(instance->of).motion.track;
            if (source.as<doc::Camera>())
                return Failure{
                    Message("{0} is a camera, which cannot have instances. Add another camera instead",
                            inQuotes(source.name))};
        } else if (const auto* agent = track.as<doc::Agent>()) {
            for (const doc::Behaviour& behaviour : agent->behaviours) {
                const auto index = scene_.findIndex(behaviour.track);
                if (behaviour.type != Steering::Follow || !index) continue;
                const doc::Track& followed = *scene_.document.tracks[*index];
                if (!followed.as<doc::Path>())
                    return Failure{
                        Message(R"(it follows {0}, which is not a path. Name a path, or use "pursue")",
                                inQuotes(followed.name))};
            }
        }
        return {};
    }

    Expected<void> checkMarker(const doc::Time& time) {
        std::vector<std::string_view> names{"start", "end"};
        const auto find = [&](doc::Id id) { return draftOf(id).motion.track.get(); };
        const std::string& trackName = find(time.track)->name;
        if (doc::isBuiltInMarker(*find(time.track), time.marker)) return {};
        for (const doc::Track* owner : doc::withAllPlayed(*find(time.track), find)) {
            if (doc::isBuiltInMarker(*owner, time.marker)) return {};
            if (owner->as<doc::Launch>()) names.emplace_back("apex");
            if (owner->as<doc::Missile>()) names.push_back(doc::hitMarker);
            if (owner->as<doc::Emitter>()) names.push_back(doc::doneMarker);
            for (const doc::Marker& marker : owner->markers) {
                if (marker.name == time.marker) return {};
                names.emplace_back(marker.name);
            }
            const auto* sequence = owner->as<doc::Sequence>();
            if (!sequence) continue;
            for (const std::string_view name : doc::stepNames(*sequence, scene_.document)) {
                if (name.empty()) continue;
                if (name == time.marker) return {};
                names.push_back(name);
            }
        }
        constexpr std::size_t mostListed = 30;
        if (names.size() > mostListed) names = {nearestWord(time.marker, names), "start", "end"};
        std::vector<Message> quoted(names.size());
        std::ranges::transform(names, quoted.begin(), inQuotes);
        return Failure{Message("{0} has no marker named {1}. Use {2}", inQuotes(trackName),
                               inQuotes(time.marker), oneOf(quoted))};
    }

    void perform(Draft& draft, Stage stage) {
        const auto solveStage = [&](Stage which) {
            // A type poses the trajectory that it made; modifiers are added to the result.
            std::shared_ptr<const Trajectory>& trajectory = draft.motion.trajectory;
            const std::shared_ptr<const Trajectory> whole = trajectory;
            if (which == Stage::Rotation) trajectory = unmodified(whole);
            std::visit([&](const auto& body) { solve(body, which, draft, others_); },
                       draft.motion.track->body);
            if (which == Stage::Rotation && trajectory) trajectory = whole;
        };
        if (stage == Stage::Anchor)
            draft.motion.anchor = resolve(draft.motion.track->anchor());
        else
            solveStage(stage);
        if (stage == Stage::Timing) draft.motion.onlyDuring = isOnlyDuring(*draft.motion.track);
        const auto findMissing = [&](const std::string& marker) {
            return checkMarker({.track = draft.motion.track->id, .marker = marker});
        };
        const auto motionOf = [&](doc::Id id) -> const Motion& { return draftOf(id).motion; };
        if (draft.motion.status.solved())
            finish(draft.motion, stage, {others_.flat(), findMissing, std::cref(solveStage), motionOf});
        if (draft.motion.status.solved()) ++draft.stagesDone;
    }

    double resolve(const doc::Time& time) {
        if (!time.linked()) return time.offset;
        const Draft& other = draftOf(time.track);
        if (const auto fixed = doc::fixedOffset(*other.motion.track, time.marker))
            return other.motion.anchor + *fixed + time.offset;
        if (const auto marked = markerTime(other.timing(), time.marker)) return *marked + time.offset;
        // A bounce or a hit that never happens stands for the end of the flight, which a reversed instance
        // plays first.
        bool reversed = false;
        for (const auto* instance = other.motion.track->as<doc::Instance>(); instance;
             instance = draftOf(instance->of).motion.track->as<doc::Instance>())
            reversed = reversed != instance->reverse;
        const Clock& clock = other.timing().clock;
        return (reversed ? clock.start : clock.end()) + time.offset;
    }

    bool isOnlyDuring(const doc::Track& track) {
        const doc::Traits traits = track.traits();
        const std::optional<doc::Visible> visible = track.visible ? track.visible : traits.visible;
        return visible ? *visible == doc::Visible::During : draftOf(traits.replays).motion.onlyDuring;
    }

    Vec3 restingPlace(const Motion& motion) {
        const doc::Place home = motion.track->home();
        const bool known = !dependencies_.fault() && home.linked() && draftOf(home.track).motion.trajectory;
        return known ? others_.siteOf(home).position(motion.anchor) : home.offset;
    }

    std::shared_ptr<const Motion> seal(Draft& draft) {
        Motion motion = draft.motion;
        if (draft.stagesDone < doc::stageCount && motion.status.solved())
            motion.status = {Status::Kind::Blocked, "the document's references cannot be resolved"};
        if (!motion.trajectory) motion.trajectory = standStill(restingPlace(motion), motion.anchor);
        if (!motion.poser) motion.poser = neverTurn(motion.trajectory);
        motion.data = printJsonLine(motion.track->data);
        return std::make_shared<const Motion>(std::move(motion));
    }

    const SolvedScene* previous_;
    BuildOptions options_;
    const doc::Dependencies& dependencies_;
    Allowance& allowance_;
    AgentStepping agents_;
    std::vector<Draft> drafts_;
    SolvedScene scene_;
    Drafts others_{drafts_, scene_, options_, agents_};
};

} // namespace

SolvedScene build(const doc::Document& document, const SolvedScene* previous, const BuildOptions& options) {
    const bool sameOrder =
        previous && previous->dependencies && previous->dependencies->holdAfter(previous->document, document);
    const auto dependencies =
        sameOrder ? previous->dependencies : std::make_shared<const doc::Dependencies>(document);
    Allowance allowance(document, *dependencies);
    if (options.simulate && allowance.camerasMayOverdraw()) {
        // A camera's steps are known only once its targets are timed, so time everything before any is taken.
        const BuildOptions rehearsal{.simulate = false, .meshes = options.meshes};
        Builder(document, previous, rehearsal, dependencies, allowance).run();
        allowance.restart();
    }
    for (;; allowance.restart()) {
        if (auto scene = Builder(document, previous, options, dependencies, allowance).run())
            return std::move(*scene);
    }
}

} // namespace arcline::motion
