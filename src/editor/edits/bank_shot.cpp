#include "editor/edits/bank_shot.hpp"

#include "base/text.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/rounding.hpp"

#include <glm/matrix.hpp>

namespace arcline::editor {
namespace {

// An aim is the ground part of the way to the target, or of a throw's velocity. The figures stay as they are.
class BankSearch {
public:
    BankSearch(const SolvedScene& scene, const motion::Motion& launch, const motion::Motion& place)
        : scene_(scene), id_(launch.track->id), launch_(*launch.track->as<doc::Launch>()),
          flight_(launch.flightPath()->flight), goal_(place.position(launch.clock().end())),
          span_(std::max(glm::distance(flight_.from, goal_), 1.0)),
          slack_(launch.track->bodyRadius() + place.track->bodyRadius() + 0.005 * span_),
          sideOn_(scene.document.plane == doc::Plane::XY) {}

    std::optional<Vec3> run() const {
        const Vec3 present = onGround(launch_.to ? flight_.to - flight_.from : launch_.velocity);
        std::optional<Vec3> best = improved(present);
        if (best) return best;
        const int headings = sideOn_ ? 2 : 72;
        for (int heading = 0; heading < headings; ++heading) {
            const double turn = 2 * pi * heading / headings;
            const Vec3 unit = Vec3(std::cos(turn), 0, sideOn_ ? 0 : std::sin(turn)) * span_ /
                              (launch_.to ? 1 : flight_.duration);
            for (const double reach : {0.5, 1.0, 1.5, 2.5, 4.0, 8.0}) {
                const std::optional<Vec3> aim = improved(unit * reach);
                if (aim && (!best || glm::distance(*aim, present) < glm::distance(*best, present)))
                    best = aim;
            }
        }
        return best;
    }

    doc::Launch aimed(const Vec3& aim, int decimals = 12) const {
        doc::Launch launch = launch_;
        if (launch.to)
            launch.to = doc::Place{rounded(onGround(flight_.from) + aim + unitY * flight_.to.y, decimals)};
        else
            launch.velocity = rounded(aim + unitY * launch.velocity.y, decimals);
        return launch;
    }

private:
    // From the goal to where it ends; none unless it comes off something too steep to be ground.
    std::optional<Vec3> missOf(const Vec3& aim) const {
        const auto isWall = [](const motion::FlightPath::Contact& contact) {
            return contact.normal->y < 0.7;
        };
        const std::optional<motion::FlightPath> path = trialPath(scene_, id_, aimed(aim));
        if (!path || std::ranges::none_of(std::span(path->contacts).first(path->bounces.size()), isWall))
            return std::nullopt;
        return path->last - goal_;
    }

    // Newton's method, with each step halved until it helps.
    std::optional<Vec3> improved(Vec3 aim) const {
        std::optional<Vec3> miss = missOf(aim);
        for (int round = 0; miss && round < 20; ++round) {
            const double off = sideOn_ ? std::abs(miss->x) : groundLength(*miss);
            if (off < 1e-6 * span_) return std::abs(miss->y) <= slack_ ? std::optional(aim) : std::nullopt;
            std::optional<Vec3> step = stepFrom(aim, *miss);
            if (!step) break;
            std::optional<Vec3> next;
            for (int halving = 0; halving < 6 && !next; ++halving) {
                next = missOf(aim + *step);
                if (next && groundLength(*next) < groundLength(*miss)) break;
                next.reset();
                *step /= 2;
            }
            aim += *step;
            miss = next;
        }
        return std::nullopt;
    }

    std::optional<Vec3> stepFrom(const Vec3& aim, const Vec3& miss) const {
        const double nudge = 1e-5 * span_;
        const std::optional<Vec3> alongX = missOf(aim + unitX * nudge);
        const std::optional<Vec3> alongZ = sideOn_ ? miss + unitZ * nudge : missOf(aim + unitZ * nudge);
        if (!alongX || !alongZ) return std::nullopt;
        const glm::dmat2 change(alongX->x - miss.x, alongX->z - miss.z, alongZ->x - miss.x,
                                alongZ->z - miss.z);
        const Vec2 step = glm::inverse(change) * Vec2(miss.x, sideOn_ ? 0 : miss.z) * -nudge;
        return std::isfinite(step.x + step.y) ? std::optional(Vec3(step.x, 0, step.y)) : std::nullopt;
    }

    const SolvedScene& scene_;
    Id id_;
    const doc::Launch& launch_;
    const Flight& flight_;
    Vec3 goal_;
    double span_;
    double slack_; // In height, since a ball ends on a surface and its goal may be a little off that.
    bool sideOn_;
};

} // namespace

bool bankOnto(Session& session, Id launch, Id place) {
    const std::shared_ptr<const SolvedScene> scene = session.sharedScene();
    const BankSearch search(*scene, *scene->find(launch), *scene->find(place));
    if (const std::optional<Vec3> aim = search.run())
        return session.apply("Bank shot", [&](doc::Document& document) {
            document.edit(launch).body = search.aimed(*aim, 4);
        });
    session.refuse(
        Message("no aim was found that comes off a wall and ends on {0}. It must lie on a surface. Try "
                "a lower arc, or another number of bounces",
                inQuotes(scene->find(place)->track->name)));
    return false;
}

} // namespace arcline::editor
