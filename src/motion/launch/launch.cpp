#include "motion/launch/launch.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

std::vector<Marker> markersOf(const doc::Track& track, const FlightPath& flightPath, double speed) {
    std::vector<Marker> markers{{"apex", flightPath.apexTime(), {}}};
    for (std::size_t i = 0; i < flightPath.bounces.size(); ++i)
        markers.push_back({concat("bounce", i + 1), flightPath.bounces[i], {}});
    for (const doc::Marker& marker : track.markers)
        markers.push_back(
            {marker.name, (marker.time.value_or(0) + marker.offset) / speed, printJsonLine(marker.data)});
    sortByTime(markers);
    return markers;
}

Timing timingOf(const doc::Track& track, double start, const std::vector<FlightPath>& copies,
                const std::shared_ptr<const CopyLayout>& layout) {
    Timing timing{{start, copies[0].duration}, markersOf(track, copies[0], 1)};
    timing.own.reserve(copies.size() - 1);
    for (std::size_t i = 1; i < copies.size(); ++i)
        timing.own.push_back({copies[i].duration, markersOf(track, copies[i], (*layout)[i].speed)});
    timing.addCopies(layout);
    return timing;
}

class LaunchPoser final : public Poser {
public:
    LaunchPoser(std::shared_ptr<const LaunchTrajectory> trajectory, Facing facing)
        : trajectory_(std::move(trajectory)), facing_(std::move(facing)) {}

    Pose pose(const Moment& moment) const override {
        const State state = trajectory_->state(moment);
        const FlightPath& flightPath = trajectory_->flightPath(moment.copy);
        // The usual case: on its way in still air, and so upright.
        const double squared = lengthSquared(state.velocity);
        if (facing_.followsTravel() && flightPath.flight.wind == Vec3(0) && squared > 1e-12 &&
            state.velocity.y * state.velocity.y < 0.999999 * squared) {
            const Quat upright = curves::facingUpright(state.velocity * (1 / std::sqrt(squared)));
            return {state.position, state.velocity, facing_.rolledAndSpun(upright, moment, 0)};
        }
        const Heading heading = headingAt(flightPath, moment);
        return {state.position, state.velocity, facing_.rotation(moment, state.position, heading, 0)};
    }

    bool onlyMovesAndTurns() const override { return true; }
    const Facing* facing() const override { return &facing_; }
    std::shared_ptr<const Poser> refaced(const Facing& facing) const override {
        return std::make_shared<LaunchPoser>(trajectory_, facing);
    }

private:
    static Heading headingAt(const FlightPath& flightPath, const Moment& moment) {
        const FlightPath::Piece& piece = flightPath.pieceAt(moment.time, moment.side);
        const Vec3 velocity = piece.way.velocityAt(moment.time - piece.begins);
        // For the instant that it hangs still, it faces the way it is about to go, or came.
        const Vec3 pull = piece.way.acceleration * (moment.side == Side::After ? 1.0 : -1.0);
        const bool hangs = lengthSquared(velocity) <= 1e-24 * lengthSquared(piece.way.velocity);
        if (hangs && pull == Vec3(0)) return {};
        const Vec3 forward = directionOr(hangs ? pull : velocity, unitZ);
        // A head wind can turn it back through the vertical, and its right side stays where it was.
        const Flight& flight = flightPath.flight;
        Vec3 first = curves::uprightRight(directionOr(flight.launchVelocity, unitY),
                                          curves::uprightRight(flight.wind));
        // A rebound may send it off in another plane.
        for (const FlightPath::Contact& contact : flightPath.contacts) {
            if (contact.time > piece.begins) break;
            const Vec3 leaving = flightPath.pieceAt(contact.time, Side::After).way.velocity;
            first = curves::uprightRight(directionOr(leaving, unitY), first);
        }
        const bool staysInPlane = std::abs(glm::dot(first, flight.wind)) <= 1e-9 * glm::length(flight.wind);
        const Vec3 right = staysInPlane ? first : curves::uprightRight(forward, first);
        return moment.backward ? Heading{-forward, -right} : Heading{forward, right};
    }

    std::shared_ptr<const LaunchTrajectory> trajectory_;
    Facing facing_;
};

} // namespace

LaunchTrajectory::LaunchTrajectory(const doc::Track& track, double start, std::vector<FlightPath> copies,
                                   const std::shared_ptr<const CopyLayout>& layout)
    : Trajectory(timingOf(track, start, copies, layout)), copies_(std::move(copies)) {}

State LaunchTrajectory::state(const Moment& moment) const {
    const FlightPath& flightPath = copies_[moment.copy];
    const FlightPath::Piece& piece = flightPath.pieceAt(moment.time, moment.side);
    const double time = moment.time - piece.begins;
    return {moment.time >= flightPath.duration ? flightPath.last : piece.way.position(time),
            moment.resting ? Vec3(0) : piece.way.velocityAt(time) * moment.rate()};
}

double LaunchTrajectory::length() const {
    double total = 0;
    for (const FlightPath::Piece& piece : flightPath().pieces)
        total += piece.way.length(flightPath().endOf(piece) - piece.begins);
    return total;
}

std::vector<double> LaunchTrajectory::breaks(std::size_t copy) const {
    std::vector<double> times{0};
    for (const FlightPath::Piece& piece : flightPath(copy).pieces)
        times.push_back(flightPath(copy).endOf(piece));
    return times;
}

std::shared_ptr<const Poser> poseLaunch(std::shared_ptr<const LaunchTrajectory> trajectory, Facing facing) {
    return std::make_shared<LaunchPoser>(std::move(trajectory), std::move(facing));
}

} // namespace arcline::motion
