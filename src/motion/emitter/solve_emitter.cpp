#include "document/model/limits.hpp"
#include "motion/build/solvers.hpp"
#include "motion/core/firings.hpp"
#include "motion/core/single_pass.hpp"
#include "motion/emitter/chased_way.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/emitter/stopping.hpp"
#include "motion/launch/scenery_hits.hpp"
#include "motion/missile/chase.hpp"
#include "motion/sequence/plays.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// So that a shot which is scattered to a speed of 0 still ends.
constexpr double slowestScatter = 0.01;

class PatternSolver {
public:
    PatternSolver(const doc::Emitter& emitter, const Motion& motion, const Drafts& drafts)
        : emitter_(emitter), track_(*motion.track), anchor_(motion.anchor), drafts_(drafts),
          source_(emitter.from.linked() ? &drafts.of(emitter.from.track).motion : nullptr),
          played_(Played::of(emitter, emitter.of == doc::Id::None ? nullptr : &drafts.of(emitter.of).motion,
                             drafts.flat())) {
        pattern_.compass = Compass::of(drafts.flat());
        pattern_.count = static_cast<std::size_t>(emitter.count);
        pattern_.aims = emitter.aim.has_value();
        pattern_.tilts = emitter.tilt && !drafts.flat();
        pattern_.relative = emitter.relative && !emitter.aim;
        if (source_) pattern_.sources = {{emitter.from.offset, source_->trajectory, source_->poser}};
        if (emitter.aim) pattern_.aim = drafts.siteOf(*emitter.aim);
        const doc::Track* part =
            emitter.of == doc::Id::None ? nullptr : drafts.of(emitter.of).motion.track.get();
        if (part && part->as<doc::Missile>()) missile_ = part;
    }

    Expected<std::shared_ptr<const EmitterTrajectory>> run() {
        const Expected<std::vector<Firing>> firings = allFirings();
        if (!firings) return firings.error();
        addBursts(*firings);
        addShots();
        addMarkers();
        if (const auto chased =
                missile_ ? addChasedWay(pattern_, track_, *missile_, drafts_) : Expected<void>();
            !chased)
            return chased.error();
        std::vector<ShotStop> stops;
        if (emitter_.stopAt) stops = stopShots(pattern_, played_, track_, drafts_.scene);
        Timing timing = pattern_.timing();
        if (!missile_) addWay(pattern_, timing, played_, track_, drafts_.flat());
        return std::make_shared<const EmitterTrajectory>(std::move(timing), std::move(pattern_),
                                                         std::move(stops));
    }

private:
    double shotsInFiring() const { return 1.0 * emitter_.bursts * emitter_.count; }

    void addFirstFirings(std::size_t copy, std::vector<Firing>& firings) const {
        if (emitter_.at) return addOccurrences(source_->timing(), copy, *emitter_.at, firings);
        double time = track_.end ? anchor_ - played_.seconds : anchor_;
        if (copy > 0) {
            const Timing& theirs = source_->timing();
            time += theirs.copy(copy).delay;
            if (const doc::Time tie = track_.anchor();
                tie.track == emitter_.from.track && tie.marker != doc::doneMarker)
                time += timeOfMarker(theirs, tie.marker, copy) - timeOfMarker(theirs, tie.marker);
        }
        firings.push_back({time, 0, copy});
    }

    // The source's rotation counts only where it moves the muzzle or turns the shots.
    Rhythm rhythmOfPlaces(std::size_t copy) const {
        const bool turns = pattern_.relative || emitter_.from.offset != Vec3(0);
        const Rhythm chased =
            missile_ ? rhythmOfPlace(drafts_.siteOf(missile_->as<doc::Missile>()->target)) : Rhythm{};
        return combined(rhythmOfPlace({Vec3(0), source_->trajectory, turns ? source_->poser : nullptr}, copy),
                        combined(rhythmOfPlace(pattern_.aim), chased));
    }

    // Counted before they are written out, so that a refusal is quick.
    Expected<std::vector<Firing>> allFirings() {
        const std::size_t sources = emitter_.each && source_ ? source_->timing().copies : 1;
        std::vector<Firing> firsts;
        for (std::size_t copy = 0; copy < sources && firsts.size() <= doc::mostCopies; ++copy)
            addFirstFirings(copy, firsts);
        const double slowest = std::min(emitter_.speedOf(emitter_.bursts - 1), 1.0) *
                               std::max(1 - emitter_.speedJitter, slowestScatter);
        const double room = doc::mostCopies / (shotsInFiring() * static_cast<double>(firsts.size()));
        const double longest = missile_ ? missile_->as<doc::Missile>()->duration : played_.seconds / slowest;
        // Neither a stop nor a chase can be found as it is played, so those of differing laps are all solved
        // now.
        const bool solvedNow = emitter_.stopAt || missile_;
        std::vector<Laps> laps;
        double shots = 0;
        for (const Firing& firing : firsts) {
            const Rhythm read = firing.period > 0 ? rhythmOfPlaces(firing.source) : Rhythm{};
            laps.push_back(solvedNow ? lapsToRepeat(firing, longest, read, room)
                                     : lapsToOutlast(firing, longest));
            shots += laps.back().count() * shotsInFiring();
            if (solvedNow || firing.period == 0 ||
                read.repeatsEvery(laps.back().looped * firing.period, firing.time))
                continue;
            pattern_.rereads = true;
            // A shot shows what was read up to a whole period before.
            pattern_.rhythm = combined(
                pattern_.rhythm, {firing.time, read.until + laps.back().looped * firing.period, read.period});
        }
        if (shots > doc::mostCopies) return Failure{doc::describeManyShots(shots)};
        std::vector<Firing> firings;
        for (std::size_t i = 0; i < firsts.size(); ++i)
            addLaps(firsts[i], laps[i], firings);
        if (emitter_.at)
            std::ranges::stable_sort(
                firings, {}, [](const Firing& firing) { return std::pair(firing.source, firing.time); });
        return firings;
    }

    // At its very end a source is still shown, whatever the rounding of the two times.
    bool isShown(const Burst& burst) const {
        constexpr double slack = 1e-9;
        const auto shownAt = [&](double time) { return source_->pose(time, burst.source).visible; };
        if (!source_ || (!source_->onlyDuring && source_->poser->onlyMovesAndTurns())) return true;
        return shownAt(burst.time) || shownAt(burst.time - slack) || shownAt(burst.time + slack);
    }

    void addBursts(std::span<const Firing> firings) {
        pattern_.bursts.reserve(firings.size() * static_cast<std::size_t>(emitter_.bursts));
        for (const Firing& firing : firings) {
            for (int index = 0; index < emitter_.bursts; ++index) {
                Burst burst{.time = firing.time + index * emitter_.interval,
                            .period = firing.period,
                            .aiming = {emitter_.from.offset, pattern_.aim.offset},
                            .source = static_cast<std::uint32_t>(firing.source)};
                burst.aiming = pattern_.read(burst, burst.time);
                burst.bearing = pattern_.bearingOf(burst.aiming);
                burst.shown = isShown(burst);
                pattern_.bursts.push_back(burst);
            }
        }
    }

    // From -1 to 1.
    double seeded(std::size_t shot, std::uint64_t which) const {
        return static_cast<double>(splitMix64(emitter_.seed, 3 * shot + which) >> 11U) * 0x1p-52 - 1;
    }

    // Evenly over a cone, or over an angle in a 2D document.
    Bearing scatterOf(std::size_t shot) const {
        const double most = toRadians(emitter_.jitter);
        if (most == 0 || drafts_.scene.document.plane) return {most * seeded(shot, 0), 0};
        const double polar = std::acos(std::lerp(1.0, std::cos(most), std::abs(seeded(shot, 0))));
        const Vec2 across = sineAndCosine(seeded(shot, 1) / 2) * std::sin(polar);
        return {std::atan2(across.x, std::cos(polar)), std::asin(across.y)};
    }

    // A scattered speed is rounded, so that a clip holds it exactly in a few digits.
    double speedOf(int burst, std::size_t shot) const {
        const double speed = emitter_.speedOf(burst);
        if (shot == 0 || emitter_.speedJitter == 0) return speed;
        const double scattered = speed * std::max(1 + emitter_.speedJitter * seeded(shot, 2), slowestScatter);
        return std::ceil(scattered * 1e6) / 1e6;
    }

    void addShots() {
        pattern_.shots.reserve(pattern_.bursts.size() * pattern_.count);
        for (std::size_t index = 0; index < pattern_.bursts.size(); ++index) {
            const auto burst = static_cast<int>(index % static_cast<std::size_t>(emitter_.bursts));
            for (int i = 0; i < emitter_.count; ++i) {
                const std::size_t shot = pattern_.shots.size();
                const double speed = speedOf(burst, shot);
                const double seconds = played_.seconds / speed;
                pattern_.shots.push_back(
                    {scatterOf(shot) + Bearing{toRadians(emitter_.headingOf(burst, i)), 0}, speed, seconds,
                     seconds});
            }
        }
    }

    void addMarkers() {
        std::vector<Marker>& markers =
            pattern_.markers.emplace_back(markersPassed(played_.site.trajectory->timing(), false));
        std::erase_if(markers, [](const Marker& marker) { return marker.name == doc::doneMarker; });
        const std::vector<Marker> own = singlePass(track_, 0, 0).markers;
        markers.insert(markers.end(), own.begin(), own.end());
        sortByTime(markers);
    }

    const doc::Emitter& emitter_;
    const doc::Track& track_;
    double anchor_;
    const Drafts& drafts_;
    const Motion* source_;
    const doc::Track* missile_ = nullptr; // If that is what it fires.
    Played played_;
    Pattern pattern_;
};

} // namespace

void solve(const doc::Emitter& emitter, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation) {
        motion.poser = motion.solvedAs<EmitterTrajectory>();
        if (emitter.of == doc::Id::None) return;
        const Motion& part = drafts.of(emitter.of).motion;
        motion.channels =
            channelsOfShots(Played::of(emitter, &part, drafts.flat()), part.channels, motion.timing().layout);
    }
    if (stage != doc::Stage::Timing) return;
    auto solved = PatternSolver(emitter, motion, drafts).run();
    if (!solved) return draft.fail({Status::Kind::Unsolvable, solved.error().message});
    motion.trajectory = std::move(*solved);
    if (const MissileTrajectory* missiles = anyChasesOf(motion))
        motion.missile = std::make_shared<const MissileSettings>(missiles->chase().settings());
    motion.status = statusAmongScenery(motion, drafts.scene);
    if (!motion.status.solved()) motion.trajectory.reset();
}

} // namespace arcline::motion
