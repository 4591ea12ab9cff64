#include "motion/agent/crowd.hpp"

#include "curves/grid.hpp"
#include "document/model/layers.hpp"
#include "motion/agent/heading.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <map>

namespace arcline::motion {
namespace {

using Box = curves::Grid::Box;

std::vector<Vec3> pointsAlong(const curves::Spline& spline) {
    constexpr int linesPerSegment = 32;
    std::vector<Vec3> points;
    for (const curves::Cubic& segment : spline.segments()) {
        const int lines = segment.c == Vec3(0) && segment.d == Vec3(0) ? 1 : linesPerSegment;
        for (int i = 0; i < lines; ++i)
            points.push_back(segment.position(1.0 * i / lines));
    }
    points.push_back(spline.segments().back().position(1));
    return points;
}

// All runners share one count of ticks, and each takes its own steps on the ticks nearest to their times.
// Only a decision reads the others, so a runner goes on to its next at once, while it is in the cache.
class Simulation {
public:
    explicit Simulation(const Crowd& crowd) : crowd_(crowd) {
        earliest_ = std::ranges::min(crowd.members, {}, &Crowd::Member::start).start;
        runners_.reserve(crowd.members.size());
        for (const Crowd::Member& member : crowd.members)
            enter(member);
    }

    std::vector<Trail> run(const std::function<bool(double)>& proceed) {
        constexpr double stepsPerReport = 2000;
        std::vector<Runner*> waiting;
        for (Runner& runner : runners_)
            waiting.push_back(&runner);
        std::ranges::stable_sort(waiting, std::greater(), &Runner::firstTick);
        std::vector<Runner*> running;
        double unreported = 0;
        while (!waiting.empty() || !running.empty()) {
            std::int64_t tick = waiting.empty() ? running[0]->nextTick() : waiting.back()->firstTick;
            for (const Runner* runner : running)
                tick = std::min(tick, runner->nextTick());
            for (; !waiting.empty() && waiting.back()->firstTick == tick; waiting.pop_back())
                running.push_back(waiting.back());
            look(tick);
            for (Runner* runner : running) {
                if (runner->nextTick() != tick) continue;
                decideAndRun(*runner);
                unreported += static_cast<double>(runner->nextTick() - tick);
                if (unreported >= stepsPerReport && !proceed(std::exchange(unreported, 0))) return {};
            }
            std::erase_if(running, [](const Runner* runner) { return runner->finished(); });
        }
        if (!proceed(unreported)) return {};
        std::vector<Trail> trails;
        trails.reserve(runners_.size());
        for (Runner& runner : runners_)
            trails.push_back(std::move(runner.trail));
        return trails;
    }

private:
    struct Runner {
        const Crowd::Member& member;
        Agent agent;
        std::int64_t firstTick;
        std::size_t steps;
        double range = 0; // Of its widest `separate`.
        std::vector<Surroundings::Target> targets{};
        Trail trail{};

        std::int64_t nextTick() const { return firstTick + std::ssize(trail.steps) - 1; }
        bool finished() const { return trail.steps.size() > steps; }
    };

    void enter(const Crowd::Member& member) {
        const auto& body = std::get<doc::Agent>(member.track->body);
        const AgentSettings settings{
            body, member.track->bodyRadius(), {body.behaviours.begin(), body.behaviours.end()}};
        const double delay = std::min((member.start - earliest_) * Agent::stepsPerSecond, 1e18);
        Runner& runner = runners_.emplace_back(
            Runner{member, Agent(settings), std::llround(delay), static_cast<std::size_t>(stepCount(body))});
        for (const doc::Behaviour& behaviour : body.behaviours) {
            if (behaviour.enabled && behaviour.type == Steering::Separate)
                runner.range = std::max(runner.range, behaviour.range);
        }
        widestRange_ = std::max(widestRange_, runner.range);
        for (const Crowd::Aim& aim : member.aims) {
            Surroundings::Target& target = runner.targets.emplace_back();
            if (!aim.course) continue;
            std::vector<Vec3>& points = paths_[aim.course];
            if (points.empty()) points = pointsAlong(aim.course->spline);
            target.path = points;
            target.closed = aim.course->path().closed;
        }
        runner.trail.steps.reserve(runner.steps + 1);
        runner.trail.steps.push_back(Trail::Step::of(runner.agent));
    }

    // Notes where everyone is before a tick, so that the order of stepping does not matter.
    void look(std::int64_t tick) {
        const double time = earliest_ + static_cast<double>(tick) / Agent::stepsPerSecond;
        seen_.clear();
        for (const Runner& runner : runners_) {
            const auto done = static_cast<std::size_t>(std::clamp(tick, runner.firstTick, runner.nextTick()) -
                                                       runner.firstTick);
            seen_.push_back(runner.trail.steps[done]);
            if (done == runner.steps) seen_.back().velocity = Vec3(0);
        }
        if (widestRange_ == 0) return;
        spots_.clear();
        for (const Trail::Step& step : seen_)
            spots_.push_back({step.position, step.position});
        for (const auto& bystander : crowd_.bystanders)
            spots_.push_back(Box::around(bystander->position(time), Vec3(0)));
        grid_.assign(spots_, 2 * widestRange_);
    }

    void aimAt(const Crowd::Aim& aim, double time, Surroundings::Target& target) const {
        if (!aim.member) {
            target.position = aim.site.position(time);
            target.velocity = aim.site.velocity(time);
            return;
        }
        const Trail::Step& other = seen_[*aim.member];
        target.position = other.position + rotationFacing(other.forward, crowd_.sideOn) * aim.site.offset;
        target.velocity = other.velocity;
    }

    void decideAndRun(Runner& runner) {
        Agent& agent = runner.agent;
        Trail& trail = runner.trail;
        const std::size_t done = trail.steps.size() - 1;
        const double time = runner.member.start + static_cast<double>(done) / Agent::stepsPerSecond;
        for (std::size_t i = 0; i < runner.targets.size(); ++i)
            aimAt(runner.member.aims[i], time, runner.targets[i]);
        neighbours_.clear();
        const auto note = [&](std::size_t index) { neighbours_.push_back({spots_[index].low, index}); };
        if (runner.range > 0) grid_.near(Box::around(agent.position(), Vec3(runner.range)), note);
        const Surroundings surroundings{runner.targets, neighbours_,
                                        static_cast<std::uint64_t>(&runner - runners_.data()),
                                        crowd_.obstacles, crowd_.sideOn};
        do {
            agent.step(surroundings);
            trail.steps.push_back(Trail::Step::of(agent));
        } while (!agent.decidesNext() && !runner.finished());
        trail.decisions.push_back(done);
        trail.forces.insert(trail.forces.end(), agent.forces().begin(), agent.forces().end());
        trail.feelers.insert(trail.feelers.end(), agent.feelers().begin(), agent.feelers().end());
    }

    const Crowd& crowd_;
    double earliest_ = 0;
    double widestRange_ = 0;
    std::vector<Runner> runners_;
    std::map<const Course*, std::vector<Vec3>> paths_;
    std::vector<Trail::Step> seen_;
    std::vector<Box> spots_; // The runners', then the bystanders'.
    curves::Grid grid_;
    std::vector<Surroundings::Neighbour> neighbours_;
};

} // namespace

std::vector<Trail> simulate(const Crowd& crowd, const std::function<bool(double steps)>& proceed) {
    return Simulation(crowd).run(proceed);
}

Trail standingTrail(const doc::Agent& agent) {
    return {{Trail::Step::of(Agent({agent}))}};
}

double stepCount(const doc::Agent& agent) {
    return std::max(std::ceil(agent.duration * Agent::stepsPerSecond - 1e-6), 1.0);
}

Obstacles obstaclesOf(const doc::Document& document) {
    std::vector<Obstacle> obstacles;
    obstacles.reserve(document.obstacles.size());
    for (const doc::Obstacle& given : document.obstacles) {
        using Shape = Obstacle::Shape;
        const Shape shape = given.shape == doc::Shape::Sphere ? Shape::Sphere
                            : given.shape == doc::Shape::Box  ? Shape::Box
                                                              : Shape::Cylinder;
        obstacles.push_back({shape, given.center, given.radius, given.height, given.size,
                             curves::fromEuler(given.rotation), doc::layerName(given.layer)});
    }
    return Obstacles(obstacles);
}

} // namespace arcline::motion
