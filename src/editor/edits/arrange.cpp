#include "editor/edits/arrange.hpp"

#include "editor/edits/rounding.hpp"
#include "editor/edits/screen.hpp"
#include "editor/viewport/gizmo.hpp"

#include <glm/matrix.hpp>

#include <numeric>

namespace arcline::editor {
namespace {

using Part = TransformSet::Part;

void arrange(Session& session, Message label, const TransformSet& transformSet,
             const std::function<Affine(const Part&)>& changeOf) {
    const std::shared_ptr<const SolvedScene> scene = session.sharedScene();
    session.apply(std::move(label),
                  [&](doc::Document& document) { transformSet.apply(document, *scene, changeOf); });
}

Affine movingTo(const Part& part, const Vec3& goal) {
    Vec3 shift = goal - part.position;
    for (int axis = 0; axis < 3; ++axis)
        shift[axis] = std::abs(shift[axis]) < 1e-9 ? 0 : roundTo(goal[axis], 6) - part.position[axis];
    return Affine::moving(shift);
}

void project(Session& session, Message label, const TransformSet& transformSet, const Vec3& through,
             const Vec3& normal) {
    const Affine onto = Affine::flattening(through, normal);
    arrange(session, std::move(label), transformSet, [&](const Part& part) {
        return transformSet.whole() ? movingTo(part, onto.ofPoint(part.position)) : onto;
    });
}

Vec3 meanOf(const TransformSet& transformSet) {
    Vec3 sum(0);
    for (const Part& part : transformSet.parts)
        sum += part.position;
    return sum / static_cast<double>(transformSet.parts.size());
}

// `goalOf` gets a part with its share of the way from the first to the last along `direction`, and those two.
void spread(Session& session, const TransformSet& transformSet, const Vec3& direction,
            const std::function<Vec3(const Part&, const Vec3& even)>& goalOf) {
    const std::vector<Part>& parts = transformSet.parts;
    if (parts.size() < 2) return;
    std::vector<std::size_t> order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return glm::dot(parts[i].position, direction); });
    std::vector<Vec3> even(parts.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        even[order[rank]] = glm::mix(parts[order.front()].position, parts[order.back()].position,
                                     static_cast<double>(rank) / static_cast<double>(order.size() - 1));
    arrange(session, "Distribute", transformSet, [&](const Part& part) {
        return movingTo(part, goalOf(part, even[static_cast<std::size_t>(&part - parts.data())]));
    });
}

// The direction in which the points spread least: the covariance's smallest eigenvector, which is the largest
// of (trace - covariance), found by squaring that matrix until one direction is left.
Vec3 flattestDirection(const TransformSet& transformSet, const Vec3& mean) {
    glm::dmat3 spread(0);
    for (const Part& part : transformSet.parts)
        spread += glm::outerProduct(part.position - mean, part.position - mean);
    const auto trace = [](const glm::dmat3& m) { return m[0][0] + m[1][1] + m[2][2]; };
    if (trace(spread) == 0) return unitY;
    glm::dmat3 power = glm::dmat3(1) - spread / trace(spread);
    for (int round = 0; round < 48; ++round) {
        power = power * power;
        power /= trace(power);
    }
    return directionOr(std::ranges::max({power[1], power[0], power[2]}, {}, lengthSquared), unitY);
}

} // namespace

TransformSet arrangeable(const Session& session) {
    Selection selection = session.selection();
    const std::vector<PlacedHandle> placed = placeHandles(session.scene(), selection, {});
    if (!selection.handle && selection.items.size() == 1) {
        std::vector<Handle> places;
        for (const PlacedHandle& one : placed) {
            if (isPlace(one.handle)) places.push_back(one.handle);
        }
        selection = Selection::of(std::move(places));
    }
    return TransformSet::of(session.scene(), selection, placed);
}

void align(Session& session, int axis) {
    const TransformSet transformSet = arrangeable(session);
    const bool hasActive = session.selection().handle || transformSet.whole();
    const Affine onto =
        Affine::flattening(hasActive ? transformSet.active : meanOf(transformSet), unitAlong(axis));
    arrange(session, "Align", transformSet,
            [&](const Part& part) { return movingTo(part, onto.ofPoint(part.position)); });
}

void distribute(Session& session, int axis) {
    spread(session, arrangeable(session), unitAlong(axis), [axis](const Part& part, const Vec3& even) {
        Vec3 goal = part.position;
        goal[axis] = even[axis];
        return goal;
    });
}

void distributeOnLine(Session& session) {
    const TransformSet transformSet = arrangeable(session);
    if (transformSet.empty()) return; // All that is selected is tied to other tracks.
    const auto farthestFrom = [&](const Vec3& point) {
        return std::ranges::max(transformSet.parts, {},
                                [&](const Part& part) { return glm::distance(part.position, point); })
            .position;
    };
    const Vec3 end = farthestFrom(meanOf(transformSet));
    spread(session, transformSet, farthestFrom(end) - end,
           [](const Part&, const Vec3& even) { return even; });
}

void flatten(Session& session) {
    const TransformSet transformSet = arrangeable(session);
    project(session, "Flatten", transformSet, meanOf(transformSet),
            flattestDirection(transformSet, meanOf(transformSet)));
}

void flattenToGround(Session& session) {
    project(session, "Flatten", arrangeable(session), Vec3(0), unitY);
}

void snapToGrid(Session& session, double step, std::optional<doc::Plane> plane) {
    arrange(session, "Snap to grid", arrangeable(session), [&](const Part& part) {
        Vec3 goal = part.position;
        for (int axis = 0; axis < 3; ++axis) {
            if (!plane || axis != thirdAxis(*plane)) goal[axis] = snapped(goal[axis], step);
        }
        return movingTo(part, goal);
    });
}

} // namespace arcline::editor
