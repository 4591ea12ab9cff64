#include "curves/rotation.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/scenery_hits.hpp"
#include "motion/launch/vertical.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// Appends one hop, as two parabolas if gravity changes at its top.
void addHop(Flown& flown, const Vec3& from, const Vec3& velocity, double duration) {
    const Flight& flight = flown.flight;
    const double top = Vertical{velocity.y, flight.gravity, flight.fallGravity}.topTime();
    const Vec3 falling = flight.wind - unitY * (flight.gravity * flight.fallGravity);
    const curves::Parabola first{from, velocity, top > 0 ? flight.wind - unitY * flight.gravity : falling};
    flown.pieces.push_back({flown.duration, first});
    if (flight.fallGravity != 1 && top > 0 && top < duration)
        flown.pieces.push_back({flown.duration + top, {first.position(top), first.velocityAt(top), falling}});
    flown.duration += duration;
}

void addBounces(Flown& flown, const doc::Bounces& bounces) {
    const Flight& flight = flown.flight;
    Vec3 velocity = flight.velocity(flight.duration);
    for (int i = 0; i < bounces.count; ++i) {
        flown.bounces.push_back(flown.duration);
        const Vec3 leaving =
            onGround(velocity) * (1 - bounces.friction) - unitY * (velocity.y * bounces.restitution);
        const Vertical vertical{leaving.y, flight.gravity, flight.fallGravity};
        const double hop = flight.gravity > 0 ? vertical.timeDownTo(0).value_or(0) : 0;
        if (hop < 1e-9 || hop > 1e9) break; // It has come to rest.
        addHop(flown, flown.last, leaving, hop);
        flown.last += onGround(leaving + flight.wind * (hop / 2)) * hop;
        velocity = onGround(leaving + flight.wind * hop) + unitY * vertical.velocity(hop);
    }
}

// A shot fired from on or inside a solid, such as its own gun, hits that only after it has got clear.
double timeClearOf(const Flown& flown, const curves::Solid& solid, double radius) {
    double time = 0;
    for (int step = 0; step < 4096 && time < flown.duration; ++step) {
        if (solid.clearance(flown.position(time)).distance - radius > 1e-7) break;
        time += flown.duration / 4096;
    }
    return time;
}

std::optional<double> hitOn(const doc::Scenery& scenery, const Flown& flown, const doc::Track& track,
                            std::size_t copy, const SolvedScene& scene) {
    if (!scenery.solid) return std::nullopt;
    if (scene.meshes && scene.meshes->has(scenery))
        return scene.meshes->firstHit(scene.document, scenery, flown, track.bodyRadius());
    const doc::LaunchHit* hit = savedHit(scenery, track.id, copy);
    if (!hit || hit->time > flown.duration + 1e-9 || !isAt(*hit, flown.position(hit->time)))
        return std::nullopt;
    return hit->time;
}

void stopAtFirstHit(Flown& flown, const doc::Track& track, std::size_t copy, const SolvedScene& scene) {
    const double radius = track.bodyRadius();
    const std::vector<curves::Solid>& obstacles = scene.solids;
    double first = infinity;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        const double clear = timeClearOf(flown, obstacles[i], radius);
        for (const Flown::Piece& piece : flown.pieces) {
            const double until = std::min(flown.endOf(piece), first) - piece.begins;
            const auto hit =
                obstacles[i].firstContact(piece.way, radius, std::max(clear - piece.begins, 0.0), until);
            if (!hit || clear >= flown.duration) continue;
            first = piece.begins + *hit;
            flown.stoppedBy = scene.document.obstacles[i].id;
            break;
        }
    }
    for (const doc::Scenery& scenery : scene.document.scenery) {
        const std::optional<double> hit = hitOn(scenery, flown, track, copy, scene);
        if (!hit || *hit >= first) continue;
        first = *hit;
        flown.stoppedBy = scenery.id;
    }
    if (!flown.stoppedBy) return;
    while (flown.pieces.size() > 1 && flown.pieces.back().begins >= first)
        flown.pieces.pop_back();
    flown.duration = first;
    flown.last = flown.pieces.back().way.position(first - flown.pieces.back().begins);
    std::erase_if(flown.bounces, [&](double bounce) { return bounce > first - 1e-9; });
}

} // namespace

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

Flown Flown::fly(const Flight& flight, const doc::Track& track, std::size_t copy, const SolvedScene& scene) {
    const auto& launch = std::get<doc::Launch>(track.body);
    Flown flown;
    flown.flight = flight;
    flown.last = flight.to;
    addHop(flown, flight.from, flight.launchVelocity, flight.duration);
    if (launch.bounces) addBounces(flown, *launch.bounces);
    if (launch.stopAt) stopAtFirstHit(flown, track, copy, scene);
    return flown;
}

Flight Flown::covered() const {
    Flight part = flight;
    if (duration < flight.duration) {
        part.duration = duration;
        part.to = last;
    }
    return part;
}

Vec3 Flown::position(double time) const {
    const Piece& piece = pieceAt(time, Side::After);
    return piece.way.position(time - piece.begins);
}

const Flown::Piece& Flown::pieceAt(double time, Side side) const {
    const double probe = time + (side == Side::After ? 1e-13 : -1e-13) * duration;
    return *(std::partition_point(pieces.begin() + 1, pieces.end(),
                                  [&](const Piece& piece) { return piece.begins <= probe; }) -
             1);
}

} // namespace arcline::motion
