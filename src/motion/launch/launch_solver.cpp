// Solves a launch track: ties the solver to other tracks, to its start or end, and to its copies.
#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/launch_figures.hpp"
#include "motion/core/scatter.hpp"
#include "motion/launch/aim.hpp"
#include "motion/launch/bank.hpp"
#include "motion/launch/flight_time_search.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/scenery_hits.hpp"

#include <utility>

namespace arcline::motion {
namespace {

// One end of the flight in scene time. The other follows from the flight time.
struct Pin {
    double time;
    bool atImpact;
    double fired(double duration) const { return atImpact ? time - duration : time; }
};

class TrackTargeting final : public Targeting {
public:
    TrackTargeting(const LaunchSetting& setting, Pin pin, const Vec3& shift)
        : setting_(setting), pin_(pin), shift_(shift),
          pinned_((pin.atImpact ? setting.to : setting.from).position(pin.time)) {}

    Ends at(double duration) const override {
        if (pin_.atImpact) return {setting_.from.position(pin_.time - duration), pinned_ + shift_};
        return {pinned_, setting_.to.position(pin_.time + duration) + shift_};
    }
    bool moves() const override { return (pin_.atImpact ? setting_.from : setting_.to).moves(); }

private:
    const LaunchSetting& setting_;
    Pin pin_;
    Vec3 shift_;
    Vec3 pinned_;
};

Status unsolvable(Message reason, const std::optional<Fix>& fix) {
    return {Status::Kind::Unsolvable, std::move(reason), fix};
}

Status explain(const Solution& solution, const doc::Launch& launch, const doc::Document& document) {
    const auto pair = givenPair(launch).value_or(std::array{Known::Gravity, Known::Duration});
    const auto given = [&](Known figure) {
        return Message("{0} {1}", Message(doc::infoOf(figure).key), figureOf(launch, figure).value_or(0));
    };
    const auto fix = solution.nearest ? std::optional(Fix{solution.nearest->figure, solution.nearest->value})
                                      : std::nullopt;
    if (solution.miss == Miss::NoGravity && launch.speed)
        return unsolvable(Message("{0} needs gravity of 0 or more", given(pair[1])), fix);
    if (solution.miss == Miss::NoGravity)
        return unsolvable(Message("{0} needs gravity above 0", given(pair[1])),
                          Fix{Known::Gravity, someGravity(document)});
    if (solution.miss == Miss::NoGroundDistance)
        return unsolvable(Message("the target is straight above or below the start, so {0} fixes no flight. "
                                  "Move the target sideways, or give the duration instead",
                                  given(pair[1])),
                          fix);
    return unsolvable(Message("the target is out of reach with {0} and {1}", given(pair[1]), given(pair[0])),
                      fix);
}

// What a figure is multiplied by when the same arc is flown `speed` times as fast.
double factorOn(Known figure, double speed) {
    if (figure == Known::Apex || figure == Known::Angle) return 1;
    return figure == Known::Gravity ? speed * speed : figure == Known::Duration ? 1 / speed : speed;
}

doc::Launch hurried(doc::Launch launch, double speed) {
    for (const Known figure : allFigures) {
        if (std::optional<double>& value = figureOf(launch, figure)) *value *= factorOn(figure, speed);
    }
    launch.velocity *= speed;
    launch.wind *= speed * speed;
    if (launch.drag) *launch.drag *= speed;
    return launch;
}

class Solver {
public:
    explicit Solver(const LaunchSetting& setting)
        : setting_(setting),
          launch_(std::get<doc::Launch>(setting.track.body).under(setting.scene.document.gravity())),
          shot_(shotOf(launch_)),
          layout_(setting.layout ? setting.layout
                                 : layOut(setting.track.copies, setting.plane.value_or(doc::Plane::XZ))) {}

    LaunchOutcome run() {
        const int count = layout_ ? static_cast<int>(layout_->size()) : 1;
        std::vector<FlightPath> copies;
        copies.reserve(static_cast<std::size_t>(count));
        for (int copy = 0; copy < count; ++copy) {
            std::optional<FlightPath> flightPath = flyCopy(copy);
            if (!flightPath) return {nullptr, failure(copy, count)};
            copies.push_back(std::move(*flightPath));
        }
        return {std::make_shared<LaunchTrajectory>(setting_.track, start_, std::move(copies), layout_), {}};
    }

private:
    // Copy 0 comes first, since the others start after it.
    std::optional<FlightPath> flyCopy(int copy) {
        const doc::Track& track = setting_.track;
        const auto index = static_cast<std::size_t>(copy);
        copy_ = index;
        if (copy > 0) return flyVaried((*layout_)[index]);
        std::optional<FlightPath> first = track.end ? flyToEnd() : fly({setting_.anchor, false}, Vec3(0));
        if (first) start_ = track.end ? setting_.anchor - first->duration : setting_.anchor;
        return first;
    }

    std::optional<FlightPath> flyVaried(const Copy& copy) {
        const Pin pin{start_ + copy.delay, false};
        if (copy.speed == 1) return fly(pin, copy.offset());
        doc::Launch authored = std::exchange(launch_, hurried(launch_, copy.speed));
        shot_ = shotOf(launch_);
        std::optional<FlightPath> flightPath = fly(pin, copy.offset());
        launch_ = std::move(authored);
        shot_ = shotOf(launch_);
        if (std::optional<Fix>& fix = status_.fix; !flightPath && fix && fix->figure)
            fix->value /= factorOn(*fix->figure, copy.speed);
        return flightPath;
    }

    Status failure(int copy, int count) {
        Status status = status_;
        if (copy > 0) status.reason = Message("for copy {0}, {1}", copy, status.reason);
        const bool proven =
            count == 1 && launch_.to && !launch_.bounces && !launch_.meetsSolids() && launch_.gravity > 0;
        if (status.fix && !proven) status.fix = fixForAll(*status.fix, count);
        if (const std::optional<Fix>& fix = status.fix)
            status.reason = Message("{0}. The nearest {1} that works is {2}", status.reason,
                                    Message(fix->figure ? doc::infoOf(*fix->figure).key : "floor"),
                                    exactNumber(fix->value));
        return status;
    }

    // What mends one copy may not be enough for the next, so the fix is pushed on until a whole round holds.
    std::optional<Fix> fixForAll(Fix fix, int count) {
        for (int round = 0; round < 4; ++round) {
            bool holds = true;
            for (int copy = 0; copy < count; ++copy) {
                if (fix.figure)
                    figureOf(shot_, *fix.figure) = figureOf(launch_, *fix.figure) = fix.value;
                else
                    launch_.floor = fix.value;
                if (flyCopy(copy)) continue;
                if (!status_.fix || status_.fix->figure != fix.figure) return std::nullopt;
                fix = *status_.fix;
                holds = false;
            }
            if (holds) return fix;
        }
        return std::nullopt;
    }

    // Bounces and obstacles put the end of the pass after or before the impact, by an amount that itself
    // depends on where moving ends are then. It is found by repeating the solution until it holds still.
    std::optional<FlightPath> flyToEnd() {
        if (launch_.banks()) return banked({setting_.anchor, true}, Vec3(0));
        if (std::optional<FlightPath> flightPath = flyToSavedHit()) return flightPath;
        double tail = 0;
        for (int round = 0; round < 64; ++round) {
            std::optional<FlightPath> flightPath = fly({setting_.anchor - tail, true}, Vec3(0));
            if (!flightPath) return std::nullopt;
            const double next = flightPath->duration - flightPath->flight.duration;
            if (std::abs(next - tail) < 1e-9) return flightPath;
            tail = next;
        }
        status_ =
            unsolvable("no moment of firing makes it finish at its end time. Give it a start time instead",
                       std::nullopt);
        return std::nullopt;
    }

    // A saved hit fits only the flight that it was saved for, which the search would not come upon by itself.
    std::optional<FlightPath> flyToSavedHit() {
        for (const doc::Scenery& scenery : setting_.scene.document.scenery) {
            const std::span<const doc::LaunchHit> hits = savedHits(scenery, setting_.track.id, 0);
            if (hits.empty()) continue;
            const double duration = hits[0].duration.value_or(hits[0].time);
            std::optional<FlightPath> flightPath = fly({setting_.anchor - duration, false}, Vec3(0));
            if (flightPath && flightPath->touches(scenery.id) &&
                std::abs(flightPath->duration - duration) < 1e-9)
                return flightPath;
        }
        return std::nullopt;
    }

    // The search would find another aim without the meshes, so their saved one is tried first.
    const doc::LaunchHit* savedAim() const {
        const SolvedScene& scene = setting_.scene;
        for (const doc::Scenery& scenery : scene.document.scenery) {
            const std::span<const doc::LaunchHit> hits = savedHits(scenery, setting_.track.id, copy_);
            if (!hits.empty() && hits[0].aim && !(scene.meshes && scene.meshes->has(scenery)))
                return hits.data();
        }
        return nullptr;
    }

    // Here the pin's impact is the end of the whole pass. Moving ends are followed until its time holds
    // still.
    std::optional<FlightPath> banked(Pin pin, const Vec3& shift) {
        const TrackTargeting targeting(setting_, pin, shift);
        const doc::LaunchHit* saved = savedAim();
        std::optional<Vec3> guess = saved ? saved->aim : copy_ > 0 ? firstAim_ : std::nullopt;
        const Solution straight = aim(shot_, targeting);
        double duration = saved ? saved->duration.value_or(0) : straight.flight.duration;
        for (int round = 0; round < 64; ++round) {
            Shot shot = shot_;
            const Ends ends = targeting.at(duration);
            shot.from = ends.from;
            shot.to = ends.to;
            std::optional<FlightPath> flightPath = bank({shot, setting_.track, copy_, setting_.scene}, guess);
            if (!flightPath) break;
            guess = flightPath->flight.to;
            if (copy_ == 0) firstAim_ = guess;
            if (!targeting.moves() || std::abs(flightPath->duration - duration) < 1e-9) return flightPath;
            duration = flightPath->duration;
        }
        status_ = straight
                      ? unsolvable("no aim comes off a wall and ends on its target. Move a wall nearer, or "
                                   "try a lower arc or another number of bounces",
                                   std::nullopt)
                      : explain(straight, launch_, setting_.scene.document);
        return std::nullopt;
    }

    std::optional<FlightPath> fly(Pin pin, const Vec3& shift) {
        if (launch_.banks()) return banked(pin, shift);
        const std::optional<Flight> flight = launch_.to ? aimed(pin, shift) : thrown(pin, shift);
        if (!flight) return std::nullopt;
        return FlightPath::fly(*flight, setting_.track, copy_, setting_.scene);
    }

    std::optional<Flight> aimed(Pin pin, const Vec3& shift) {
        const Solution solution = aim(shot_, TrackTargeting(setting_, pin, shift));
        if (solution) return solution.flight;
        status_ = explain(solution, launch_, setting_.scene.document);
        return std::nullopt;
    }

    struct Release {
        Vec3 from;
        Vec3 velocity;
        Vertical vertical;
    };
    Release releaseAt(double time) const {
        const Vec3 velocity = launch_.velocity + launch_.inherit * setting_.from.velocity(time);
        return {setting_.from.position(time),
                velocity,
                {velocity.y, launch_.gravity.value_or(0), launch_.fallGravity, shot_.drag}};
    }

    std::optional<double> throwDuration(Pin pin) const {
        const auto fallFor = [&](double duration) {
            const Release release = releaseAt(pin.fired(duration));
            return release.vertical.timeDownTo(launch_.floor - release.from.y);
        };
        if (!pin.atImpact || !setting_.from.moves()) return fallFor(0);
        const FlightTimeSearch found([&](double time) { return fallFor(time).value_or(0) - time; },
                                     [](double) { return true; }, 1, 1);
        return found.count > 0 ? std::optional(found.roots[0]) : std::nullopt;
    }

    std::optional<Flight> thrown(Pin pin, const Vec3& shift) {
        if (launch_.gravity.value_or(0) <= 0) {
            status_ = unsolvable("a throw needs gravity above 0 to come down",
                                 Fix{Known::Gravity, someGravity(setting_.scene.document)});
            return std::nullopt;
        }
        const std::optional<double> duration = throwDuration(pin);
        const Release release = releaseAt(pin.fired(duration.value_or(0)));
        if (!duration || *duration > 1e15) {
            const double top = release.from.y + release.vertical.height(release.vertical.topTime());
            status_ = unsolvable(
                Message("it never comes down to its floor at {0}, since it gets no higher than {1}",
                        launch_.floor, top),
                Fix{std::nullopt, std::ceil(top * 100 - 1) / 100});
            return std::nullopt;
        }
        Vec3 landing =
            curves::Ballistic{release.from, release.velocity, launch_.wind, shot_.drag}.position(*duration);
        landing.y = launch_.floor;
        const Ends ends{release.from, landing + shift};
        const Vertical vertical =
            shift.y == 0 ? release.vertical : release.vertical.solvedForUpward(ends.rise(), *duration);
        return joinEnds(ends, vertical, *duration, launch_.wind);
    }

    const LaunchSetting& setting_;
    doc::Launch launch_; // A copy, in which fixes are tried.
    Shot shot_;
    std::shared_ptr<const CopyLayout> layout_;
    double start_ = 0;
    std::size_t copy_ = 0;         // The one being flown.
    std::optional<Vec3> firstAim_; // Of a banked launch, so that its copies take the same wall.
    Status status_;
};

} // namespace

double someGravity(const doc::Document& document) {
    return document.gravity() > 0 ? document.gravity() : doc::earthGravity;
}

Shot shotOf(const doc::Launch& launch) {
    Shot shot{.arc = launch.arc,
              .wind = launch.wind,
              .fallGravity = launch.fallGravity,
              .drag = launch.drag.value_or(0)};
    for (const Known figure : allFigures)
        figureOf(shot, figure) = figureOf(launch, figure);
    return shot;
}

LaunchOutcome solveLaunch(const LaunchSetting& setting) {
    return Solver(setting).run();
}

} // namespace arcline::motion
