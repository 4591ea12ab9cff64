#include "curves/rotation.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/rebounds.hpp"
#include "motion/launch/scenery_hits.hpp"
#include "motion/launch/vertical.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

void addBounces(FlightPath& flightPath, const doc::Bounces& bounces) {
    const Flight& flight = flightPath.flight;
    Vec3 velocity = flight.velocity(flight.duration);
    for (int i = 0; i < bounces.count; ++i) {
        flightPath.bounces.push_back(flightPath.duration);
        const Vec3 leaving =
            onGround(velocity) * (1 - bounces.friction) - unitY * (velocity.y * bounces.restitution);
        const Vertical vertical{leaving.y, flight.gravity, flight.fallGravity, flight.drag};
        const double hop = flight.gravity > 0 ? vertical.timeDownTo(0).value_or(0) : 0;
        if (hop < 1e-9 || hop > 1e9) break; // It has come to rest.
        flightPath.addHop(flightPath.last, leaving, hop);
        const curves::Ballistic ground{Vec3(0), onGround(leaving), flight.wind, flight.drag};
        flightPath.last += ground.position(hop);
        velocity = ground.velocityAt(hop) + unitY * vertical.velocity(hop);
    }
}

std::optional<double> hitOn(const doc::Scenery& scenery, const FlightPath& flightPath,
                            const doc::Track& track, std::size_t copy, const SolvedScene& scene) {
    if (!scenery.solid) return std::nullopt;
    if (scene.meshes && scene.meshes->has(scenery))
        return scene.meshes->firstHit(scene.document, scenery, flightPath, track.bodyRadius());
    const doc::LaunchHit* hit = savedHitAfter(savedHits(scenery, track.id, copy), flightPath, -infinity);
    return hit ? std::optional(hit->time) : std::nullopt;
}

} // namespace

void stopAtFirstHit(FlightPath& flightPath, const doc::Track& track, std::size_t copy,
                    const SolvedScene& scene) {
    const double radius = track.bodyRadius();
    const std::vector<curves::Solid>& obstacles = scene.solids;
    double first = infinity;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        const auto hit = flightPath.firstWithin(
            flightPath.timeClearOf(obstacles[i], radius + 1e-7, 0, flightPath.duration), first,
            [&](const curves::Ballistic& way, double from, double to) {
                return obstacles[i].firstContact(way, radius, from, to);
            });
        if (!hit) continue;
        first = *hit;
        flightPath.stoppedBy = scene.document.obstacles[i].id;
    }
    for (const doc::Scenery& scenery : scene.document.scenery) {
        const std::optional<double> hit = hitOn(scenery, flightPath, track, copy, scene);
        if (!hit || *hit >= first) continue;
        first = *hit;
        flightPath.stoppedBy = scenery.id;
    }
    if (!flightPath.stoppedBy) return;
    flightPath.endAt(first);
    flightPath.contacts = {{first, flightPath.last, std::nullopt, *flightPath.stoppedBy}};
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
                           const SolvedScene& scene, const std::optional<Vec3>& goal) {
    const auto& launch = std::get<doc::Launch>(track.body);
    FlightPath flightPath;
    flightPath.flight = flight;
    flightPath.last = flight.to;
    flightPath.goal = goal;
    if (launch.rebounds()) {
        addRebounds(flightPath, track, copy, scene);
        return flightPath;
    }
    flightPath.addHop(flight.from, flight.launchVelocity, flight.duration);
    if (launch.bounces) addBounces(flightPath, *launch.bounces);
    if (launch.stopAt) stopAtFirstHit(flightPath, track, copy, scene);
    return flightPath;
}

Flight FlightPath::covered() const {
    Flight part = flight;
    if (!contacts.empty() && contacts[0].time < flight.duration) {
        part.duration = contacts[0].time;
        part.to = contacts[0].position;
    }
    return part;
}

double FlightPath::apexTime() const {
    if (contacts.empty() || !contacts[0].normal) return std::min(flight.apexTime(), covered().duration);
    double highest = 0;
    for (const Piece& piece : pieces) {
        const Vertical vertical{piece.way.velocity.y, flight.gravity, flight.fallGravity, flight.drag};
        const double top =
            flight.gravity > 0 ? std::min(piece.begins + vertical.topTime(), endOf(piece)) : endOf(piece);
        // Of hops that are equally high, the first.
        if (position(top).y > position(highest).y + 1e-6) highest = top;
    }
    return highest;
}

double FlightPath::apex() const {
    return std::max(position(apexTime()).y - flight.from.y - std::max(span().y, 0.0), 0.0);
}

std::vector<Flight> FlightPath::hops() const {
    std::vector<Flight> all{covered()};
    for (std::size_t i = 0; i < bounces.size() && bounces[i] < duration; ++i) {
        const curves::Ballistic& way = pieceAt(bounces[i], Side::After).way;
        all.back().duration = bounces[i] - (i > 0 ? bounces[i - 1] : 0);
        all.back().to = way.start;
        all.push_back({way.start, last, way.velocity, duration - bounces[i], flight.gravity, flight.wind,
                       flight.fallGravity, flight.drag});
    }
    return all;
}

bool FlightPath::touches(doc::Id solid) const {
    return std::ranges::count(contacts, solid, &Contact::with) > 0;
}

void FlightPath::addHop(const Vec3& from, const Vec3& velocity, double seconds) {
    const double top = Vertical{velocity.y, flight.gravity, flight.fallGravity, flight.drag}.topTime();
    const Vec3 falling = flight.wind - unitY * (flight.gravity * flight.fallGravity);
    const curves::Ballistic first{from, velocity, top > 0 ? flight.wind - unitY * flight.gravity : falling,
                                  flight.drag};
    pieces.push_back({duration, first});
    if (flight.fallGravity != 1 && top > 0 && top < seconds)
        pieces.push_back(
            {duration + top, {first.position(top), first.velocityAt(top), falling, flight.drag}});
    duration += seconds;
}

void FlightPath::endAt(double time) {
    while (pieces.size() > 1 && pieces.back().begins >= time)
        pieces.pop_back();
    duration = time;
    last = pieces.back().way.position(time - pieces.back().begins);
}

double FlightPath::timeClearOf(const curves::Solid& solid, double radius, double since, double within) const {
    constexpr int steps = 4096;
    for (int step = 0; step < steps; ++step) {
        const double time = since + step * (within / steps);
        if (solid.clearance(position(time)).distance > radius) return time;
    }
    return infinity;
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
