#include "motion/emitter/emitter.hpp"
#include "motion/finish/channel_poser.hpp"

#include <arcline/gun.hpp>

#include <algorithm>
#include <functional>

namespace arcline {
namespace {

// Steps that add up to a burst's time, or to a shot's end, may miss it by this much.
constexpr double gunSlack = 1e-9;
// A muzzle or a target this near the designer's is the designer's.
constexpr double asDesigned = 0.01;

} // namespace

// The shots in flight lie between `head` and `tail` of its lists, oldest first. Old ones leave at the head
// for nothing, and a gap is closed by moving those before it.
struct Gun::State {
    struct Due {
        double time; // Of the scene.
        std::uint32_t burst;
        double round;
        auto operator<=>(const Due&) const = default;
    };
    struct Leaving {
        double time;
        Vec3 muzzle;
        motion::Bearing bearing;
    };

    const motion::Motion* motion = nullptr;
    const motion::EmitterTrajectory* emitter = nullptr;
    double start = 0;
    double time = 0;
    double shortest = infinity;

    std::vector<Due> due;          // A heap, with the earliest on top.
    std::vector<Leaving> leavings; // Of each burst's latest firing.
    std::vector<motion::FiredShot> fired;
    std::vector<std::uint32_t> shots;
    std::vector<double> ends; // Scene times; minus infinity once removed.
    std::size_t head = 0;
    std::size_t tail = 0;
    std::size_t removed = 0;
    std::size_t pastRemoved = 0; // No shot from here on has been removed.

    double now() const { return start + time; }
    const motion::Pattern& pattern() const { return emitter->pattern(); }
    const Leaving& leavingOf(std::size_t slot) const { return leavings[shots[slot] / pattern().count]; }
    bool has(std::size_t index) const { return index < tail - head && ends[head + index] > -infinity; }

    void move(std::size_t from, std::size_t to) {
        fired[to] = fired[from];
        shots[to] = shots[from];
        ends[to] = ends[from];
    }

    void dropEnded() {
        if (head == tail) return;
        const double cutoff = now() - gunSlack;
        const auto oldEnough =
            std::partition_point(&shots[head], &shots[head] + (tail - head), [&](std::uint32_t shot) {
                return leavings[shot / pattern().count].time + shortest < cutoff;
            });
        std::size_t kept = std::max(static_cast<std::size_t>(oldEnough - shots.data()), pastRemoved);
        for (std::size_t slot = kept; slot-- > head;) {
            if (ends[slot] >= cutoff && --kept != slot) move(slot, kept);
        }
        head = kept;
        removed = pastRemoved = 0;
    }

    // A copy's flight that has only its last instant left gives way to its next.
    void dropEarlierFlights(std::size_t burst) {
        for (std::size_t slot = head; slot < tail && leavingOf(slot).time <= leavings[burst].time; ++slot) {
            if (shots[slot] / pattern().count != burst) continue;
            ends[slot] = -infinity;
            pastRemoved = slot + 1;
        }
        dropEnded();
    }

    void fire(const Due& next, const GunPlaces& places) {
        const motion::Burst& burst = pattern().bursts[next.burst];
        if (next.round > 0 && burst.period <= emitter->longest() + 2 * gunSlack)
            dropEarlierFlights(next.burst);
        const motion::Aiming designed = pattern().aimingOf(burst, next.round);
        const motion::Conversion& conversion = pattern().conversion;
        motion::Aiming aiming = designed;
        if (places.from && isFinite(*places.from)) aiming.muzzle = conversion.ownPoint(*places.from);
        if (places.aim && isFinite(*places.aim)) aiming.target = conversion.ownPoint(*places.aim);
        if (places.facing && isFinite(*places.facing) && pattern().relative)
            aiming.facing =
                pattern().compass.towards(directionOr(conversion.ownDirection(*places.facing), Vec3(0))).yaw;
        // Fired otherwise, a shot no longer meets the obstacle that stopped it in the preview.
        const bool stops = glm::distance(aiming.muzzle, designed.muzzle) <= asDesigned &&
                           (!pattern().aims || glm::distance(aiming.target, designed.target) <= asDesigned) &&
                           std::abs(std::remainder(aiming.facing - designed.facing, 2 * pi)) <= 1e-3;
        const Leaving leaving =
            leavings[next.burst] = {next.time, aiming.muzzle, pattern().bearingOf(aiming)};
        if (tail + pattern().count > shots.size()) {
            for (std::size_t slot = head; slot < tail; ++slot)
                move(slot, slot - head);
            tail -= std::exchange(head, 0);
        }
        const std::size_t first = next.burst * pattern().count;
        for (std::size_t shot = first; shot < first + pattern().count && tail < shots.size(); ++shot) {
            const double life = stops ? pattern().shots[shot].life : pattern().shots[shot].whole;
            if (next.time + life < now() - gunSlack) continue;
            fired[tail] = emitter->tables().fire(shot, next.time, leaving.muzzle, leaving.bearing, life);
            shots[tail] = static_cast<std::uint32_t>(shot);
            ends[tail++] = next.time + life;
        }
    }

    void fireDue(const GunPlaces& places) {
        while (!due.empty() && due.front().time <= now() + gunSlack) {
            std::ranges::pop_heap(due, std::greater());
            Due& next = due.back();
            const motion::Burst& burst = pattern().bursts[next.burst];
            // Of a long step, only the last round can still be in flight.
            const double last =
                burst.period > 0 ? std::floor((now() + gunSlack - burst.time) / burst.period) : 0;
            const bool fires = last <= next.round;
            if (fires) fire(next, places);
            next.round = fires ? next.round + 1 : last;
            const double before = std::exchange(next.time, burst.time + next.round * burst.period);
            if (next.time > before)
                std::ranges::push_heap(due, std::greater());
            else
                due.pop_back();
        }
    }

    motion::Moment momentOf(std::size_t index) const {
        return pattern().momentOf(shots[head + index], now() - leavingOf(head + index).time);
    }
};

Gun::Gun(const Track& emitter) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.motion = emitter.motion_;
    state.emitter = emitter.motion_->emitter();
    if (!state.emitter) return;
    const motion::Pattern& pattern = state.pattern();
    state.start = state.emitter->timing().firstStart();
    for (const motion::PatternShot& shot : pattern.shots)
        state.shortest = std::min(state.shortest, shot.life);
    // With room for a second round, so that a loop seldom has to move its shots back.
    const std::size_t room = pattern.shots.size() * (state.emitter->timing().isRefired() ? 2 : 1);
    state.fired.resize(room);
    state.shots.resize(room);
    state.ends.resize(room);
    state.leavings.resize(pattern.bursts.size());
    state.due.reserve(pattern.bursts.size());
    restart();
}

Gun::Gun(Gun&& other) noexcept = default;
Gun& Gun::operator=(Gun&& other) noexcept = default;
Gun::~Gun() = default;

std::size_t Gun::capacity() const noexcept {
    return state_->emitter ? state_->pattern().shots.size() : 0;
}

double Gun::time() const noexcept {
    return state_->time;
}

bool Gun::finished() const noexcept {
    return state_->due.empty() && count() == 0;
}

std::size_t Gun::count() const noexcept {
    return state_->tail - state_->head - state_->removed;
}

void Gun::advance(double seconds, const GunPlaces& places) noexcept {
    if (!(seconds >= 0) || !std::isfinite(state_->time + seconds)) return;
    state_->time += seconds;
    state_->dropEnded();
    state_->fireDue(places);
}

void Gun::ceaseFire() noexcept {
    state_->due.clear();
}

void Gun::restart() noexcept {
    State& state = *state_;
    state.time = 0;
    state.head = state.tail = state.removed = state.pastRemoved = 0;
    state.due.clear();
    for (std::uint32_t burst = 0; burst < state.leavings.size(); ++burst) {
        if (state.pattern().bursts[burst].shown)
            state.due.push_back({state.pattern().bursts[burst].time, burst, 0});
    }
    std::ranges::make_heap(state.due, std::greater());
}

std::size_t Gun::positions(std::span<glm::vec3> out) noexcept {
    State& state = *state_;
    if (state.removed > 0) state.dropEnded();
    const std::size_t written = std::min(count(), out.size());
    if (written > 0)
        state.emitter->tables().place(std::span(state.fired).subspan(state.head, written),
                                      &state.shots[state.head], state.now(), out.data());
    return written;
}

void Gun::remove(std::size_t index) noexcept {
    State& state = *state_;
    if (!state.has(index)) return;
    state.ends[state.head + index] = -infinity;
    state.pastRemoved = std::max(state.pastRemoved, state.head + index + 1);
    ++state.removed;
}

Pose Gun::pose(std::size_t index) const noexcept {
    const State& state = *state_;
    if (!state.has(index)) return {.visible = false};
    const State::Leaving& leaving = state.leavingOf(state.head + index);
    const motion::Moment moment = state.momentOf(index);
    Pose pose = state.pattern().pose(moment, leaving.muzzle, leaving.bearing);
    if (const auto* acting = dynamic_cast<const motion::ChannelPoser*>(state.motion->poser.get()))
        acting->act(pose, moment);
    return pose;
}

glm::dvec4 Gun::value(const TrackChannel& channel, std::size_t index) const noexcept {
    const State& state = *state_;
    const auto found = state.has(index) && state.motion->channels ? state.motion->channels->find(channel.name)
                                                                  : std::nullopt;
    return found ? state.motion->channels->value(*found, state.momentOf(index)) : glm::dvec4(0);
}

std::size_t Gun::copy(std::size_t index) const noexcept {
    return index < state_->tail - state_->head ? state_->shots[state_->head + index] : 0;
}

} // namespace arcline
