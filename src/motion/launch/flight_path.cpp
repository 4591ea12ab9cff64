#include "curves/rotation.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/scenery_hits.hpp"
#include "motion/launch/vertical.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// Appends one hop, as two parabolas if gravity changes at its top.
void addHop(FlightPath& flightPath, const Vec3& from, const Vec3& velocity, double duration) {
    const Flight& flight = flightPath.flight;
    const double top = Vertical{velocity.y, flight.gravity, flight.fallGravity}.topTime();
    const Vec3 falling = flight.wind - unitY * (flight.gravity * flight.fallGravity);
    const curves::Parabola first{from, velocity, top > 0 ? flight.wind - unitY * flight.gravity : falling};
    flightPath.pieces.push_back({flightPath.duration, first});
    if (flight.fallGravity != 1 && top > 0 && top < duration)
        flightPath.pieces.push_back(
            {flightPath.duration + top, {first.position(top), first.velocityAt(top), falling}});
    flightPath.duration += duration;
}

void addBounces(FlightPath& flightPath, const doc::Bounces& bounces) {
    const Flight& flight = flightPath.flight;
    Vec3 velocity = flight.velocity(flight.duration);
    for (int i = 0; i < bounces.count; ++i) {
        flightPath.bounces.push_back(flightPath.duration);
        const Vec3 leaving =
            onGround(velocity) * (1 - bounces.friction) - unitY * (velocity.y * bounces.restitution);
        const Vertical vertical{leaving.y, flight.gravity, flight.fallGravity};
        const double hop = flight.gravity > 0 ? vertical.timeDownTo(0).value_or(0) : 0;
        if (hop < 1e-9 || hop > 1e9) break; // It has come to rest.
        addHop(flightPath, flightPath.last, leaving, hop);
        flightPath.last += onGround(leaving + flight.wind * (hop / 2)) * hop;
        velocity = onGround(leaving + flight.wind * hop) + unitY * vertical.velocity(hop);
    }
}

// A shot fired from on or inside a solid, such as its own gun, hits that only after it has got clear.
double timeClearOf(const FlightPath& flightPath, const curves::Solid& solid, double radius) {
    double time = 0;
    for (int step = 0; step < 4096 && time < flightPath.duration; ++step) {
        if (solid.clearance(flightPath.position(time)).distance - radius > 1e-7) break;
        time += flightPath.duration / 4096;
    }
    return time;
}

std::optional<double> hitOn(const doc::Scenery& scenery, const FlightPath& flightPath,
                            const doc::Track& track, std::size_t copy, const SolvedScene& scene) {
    if (!scenery.solid) return std::nullopt;
    if (scene.meshes && scene.meshes->has(scenery))
        return scene.meshes->firstHit(scene.document, scenery, flightPath, track.bodyRadius());
    const doc::LaunchHit* hit = savedHit(scenery, track.id, copy);
    if (!hit || hit->time > flightPath.duration + 1e-9 || !isAt(*hit, flightPath.position(hit->time)))
        return std::nullopt;
    return hit->time;
}

} // namespace

void stopAtFirstHit(FlightPath& flightPath, const doc::Track& track, std::size_t copy,
                    const SolvedScene& scene) {
    const double radius = track.bodyRadius();
    const std::vector<curves::Solid>& obstacles = scene.solids;
    double first = infinity;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        const double clear = timeClearOf(flightPath, obstacles[i], radius);
        for (const FlightPath::Piece& piece : flightPath.pieces) {
            const double until = std::min(flightPath.endOf(piece), first) - piece.begins;
            const auto hit =
                obstacles[i].firstContact(piece.way, radius, std::max(clear - piece.begins, 0.0), until);
            if (!hit || clear >= flightPath.duration) continue;
            first = piece.begins + *hit;
            flightPath.stoppedBy = scene.document.obstacles[i].id;
            break;
        }
    }
    for (const doc::Scenery& scenery : scene.document.scenery) {
        const std::optional<double> hit = hitOn(scenery, flightPath, track, copy, scene);
        if (!hit || *hit >= first) continue;
        first = *hit;
        flightPath.stoppedBy = scenery.id;
    }
    if (!flightPath.stoppedBy) return;
    while (flightPath.pieces.size() > 1 && flightPath.pieces.back().begins >= first)
        flightPath.pieces.pop_back();
    flightPath.duration = first;
    flightPath.last = flightPath.pieces.back().way.position(first - flightPath.pieces.back().begins);
    std::erase_if(flightPath.bounces, [&](double bounce) { return bounce > first - 1e-9; });
}

curves::Solid solidOf(const doc::Obstacle& obstacle) {
    using Shape = curves::Solid::Shape;
    switch (obstacle.shape) {
    case doc::Shape::Sphere: return {Shape::Sphere, obstacle.center, Vec3(obstacle.radius)};
    case doc::Shape::Cylinder:
        return {Shape::Cylinder, obstacle.center, {obstacle.radius, obstacle.height / 2, obstacle.radius}};
    case doc::Shape::Box: break;
    }
    return {Shape::Box, obstacle.center, obstacle.size / 2.0, curves::fromEuler(obstacle.rotation)};
}

FlightPath FlightPath::fly(const Flight& flight, const doc::Track& track, std::size_t copy,
                           const SolvedScene& scene) {
    const auto& launch = std::get<doc::Launch>(track.body);
    FlightPath flightPath;
    flightPath.flight = flight;
    flightPath.last = flight.to;
    addHop(flightPath, flight.from, flight.launchVelocity, flight.duration);
    if (launch.bounces) addBounces(flightPath, *launch.bounces);
    if (launch.stopAt) stopAtFirstHit(flightPath, track, copy, scene);
    return flightPath;
}

Flight FlightPath::covered() const {
    Flight part = flight;
    if (duration < flight.duration) {
        part.duration = duration;
        part.to = last;
    }
    return part;
}

Vec3 FlightPath::position(double time) const {
    const Piece& piece = pieceAt(time, Side::After);
    return piece.way.position(time - piece.begins);
}

const FlightPath::Piece& FlightPath::pieceAt(double time, Side side) const {
    const double probe = time + (side == Side::After ? 1e-13 : -1e-13) * duration;
    return *(std::partition_point(pieces.begin() + 1, pieces.end(),
                                  [&](const Piece& piece) { return piece.begins <= probe; }) -
             1);
}

} // namespace arcline::motion
