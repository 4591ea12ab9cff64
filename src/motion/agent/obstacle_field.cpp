#include "motion/agent/obstacle_field.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>

namespace arcline::motion {
namespace {

using curves::Solid;
using Box = curves::Grid::Box;

Solid shapeOf(const Obstacle& obstacle) {
    if (obstacle.shape == Obstacle::Shape::Box)
        return {Solid::Shape::Box, obstacle.center, obstacle.size / 2.0, obstacle.rotation};
    if (obstacle.shape == Obstacle::Shape::Sphere)
        return {Solid::Shape::Sphere, obstacle.center, Vec3(obstacle.radius)};
    return {Solid::Shape::Cylinder, obstacle.center, {obstacle.radius, obstacle.height / 2, obstacle.radius}};
}

Vec3 reachOf(const Solid& solid) {
    return glm::abs(solid.rotation * unitX) * solid.halfSize.x +
           glm::abs(solid.rotation * unitY) * solid.halfSize.y +
           glm::abs(solid.rotation * unitZ) * solid.halfSize.z;
}

// A body is pushed this much clear, so that rounding never leaves it inside.
double hairAt(const Vec3& position) {
    return 1e-8 + 1e-13 * glm::length(position);
}

// How far along a unit vector a ball that overlaps a solid must go to be clear of it.
double exitDistance(const Solid& solid, const Vec3& from, const Vec3& along, double radius) {
    const double beyond = glm::distance(from, solid.center) + glm::length(solid.halfSize) + radius + 1;
    const auto back = solid.firstContact({from + along * beyond, -along}, radius + hairAt(from), 0, beyond);
    return beyond - back.value_or(beyond);
}

template <class Distance>
Vec3 shortestLevelMove(Distance distanceAlong) {
    constexpr int directions = 16;
    Vec3 best(0);
    double least = infinity;
    for (int i = 0; i < directions; ++i) {
        const Vec3 along(std::cos(2 * pi * i / directions), 0, std::sin(2 * pi * i / directions));
        if (const double distance = distanceAlong(along); distance < least * (1 - 1e-9)) {
            least = distance;
            best = along * distance;
        }
    }
    return best;
}

// The move that takes an overlapping ball out of one solid.
Vec3 wayOut(const Solid& solid, const Solid::Clearance& clearance, const ObstacleField::Ball& ball) {
    const double level = groundLength(clearance.normal);
    const double hair = hairAt(ball.position);
    // A planar body that is sunk in a floor stands on it, rather than leaving by its far edge.
    const bool onFloor = level < 1e-9 && clearance.normal.y > 0 && clearance.distance > -hair;
    if (!ball.planar || clearance.normal.y == 0 || onFloor)
        return clearance.normal * (ball.radius - clearance.distance + hair);
    const auto distanceAlong = [&](const Vec3& along) {
        return exitDistance(solid, ball.position, along, ball.radius);
    };
    if (level < 1e-9) return shortestLevelMove(distanceAlong);
    const Vec3 along = onGround(clearance.normal) / level;
    return along * distanceAlong(along);
}

} // namespace

ObstacleField::ObstacleField(std::span<const Obstacle> obstacles) {
    std::vector<Box> boxes;
    std::vector<double> widths;
    for (const Obstacle& obstacle : obstacles) {
        const Solid solid = shapeOf(obstacle);
        const Vec3 reach = reachOf(solid);
        if (!isFinite(solid.center + reach)) continue;
        solids_.push_back(solid);
        layers_.push_back(obstacle.layer);
        boxes.push_back(Box::around(solid.center, reach));
        widths.push_back(2 * std::max({reach.x, reach.y, reach.z}));
    }
    std::ranges::sort(widths);
    grid_.assign(boxes, widths.empty() ? 1 : 2 * widths[widths.size() / 2]);
}

std::optional<ObstacleField::Hit> ObstacleField::feel(const Vec3& from, const Vec3& along, double length,
                                                      double radius,
                                                      std::span<const std::string> layers) const {
    const Vec3 to = from + along * length;
    std::optional<Hit> first;
    grid_.near({glm::min(from, to) - radius, glm::max(from, to) + radius}, [&](std::size_t index) {
        if (!layers.empty() && std::ranges::find(layers, layers_[index]) == layers.end()) return;
        // A hair thinner than the body, so that the floor that it stands on is no hit.
        const auto distance = solids_[index].firstContact({from, along}, radius - hairAt(from), 0, length);
        if (distance && (!first || std::pair(*distance, index) < std::pair(first->distance, first->index)))
            first = Hit{*distance, &solids_[index], index};
    });
    return first;
}

void ObstacleField::move(Ball& ball, double seconds) const {
    const double length = glm::length(ball.velocity) * seconds;
    bool near = false;
    grid_.near(Box::around(ball.position, Vec3(ball.radius + length)), [&](std::size_t) { near = true; });
    if (!near) {
        ball.position += ball.velocity * seconds;
        return;
    }
    // A fast body moves in parts, so that it cannot cross a thin wall.
    constexpr double mostParts = 32;
    const double parts = length > ball.radius ? std::min(std::ceil(length / ball.radius), mostParts) : 1;
    for (int part = 0; part < parts; ++part) {
        const Vec3 before = ball.position;
        ball.position += ball.velocity * (seconds / parts);
        if (pushOut(ball)) continue;
        ball.position = isFree(before, ball.radius) ? before : escape(ball);
        ball.velocity = Vec3(0);
    }
}

// False if it is wedged, and each obstacle only pushes it into another.
bool ObstacleField::pushOut(Ball& ball) const {
    for (int pass = 0; pass < 8; ++pass) {
        bool pushed = false;
        grid_.near(Box::around(ball.position, Vec3(ball.radius)), [&](std::size_t index) {
            const Solid::Clearance clearance = solids_[index].clearance(ball.position);
            if (clearance.distance >= ball.radius) return;
            const Vec3 shift = wayOut(solids_[index], clearance, ball);
            const Vec3 normal = directionOr(shift, Vec3(0));
            ball.position += shift;
            ball.velocity -= normal * std::min(glm::dot(ball.velocity, normal), 0.0);
            pushed = true;
        });
        if (!pushed) return true;
    }
    return false;
}

bool ObstacleField::isFree(const Vec3& position, double radius) const {
    bool free = true;
    grid_.near(Box::around(position, Vec3(radius)), [&](std::size_t index) {
        free = free && solids_[index].clearance(position).distance >= radius;
    });
    return free;
}

// For a body that starts in a heap of obstacles. A straight line leaves each convex solid once and for all.
Vec3 ObstacleField::escape(const Ball& ball) const {
    return ball.position + shortestLevelMove([&](const Vec3& along) {
               double distance = 0;
               for (std::size_t left = 0; left < solids_.size(); ++left) {
                   const Vec3 here = ball.position + along * distance;
                   double further = 0;
                   grid_.near(Box::around(here, Vec3(ball.radius)), [&](std::size_t index) {
                       if (solids_[index].clearance(here).distance < ball.radius)
                           further =
                               std::max(further, exitDistance(solids_[index], here, along, ball.radius));
                   });
                   if (further == 0) break;
                   distance += further;
               }
               return distance;
           });
}

} // namespace arcline::motion
