#include "view/shadows.hpp"

#include "editor/scenery/level.hpp"
#include "view/cast.hpp"
#include "view/looks.hpp"

namespace arcline::view {
namespace {

constexpr std::size_t mostShadows = 150;
constexpr int shadowSlices = 12;

struct Footing {
    Vec3 place;
    Vec3 normal;
};

// `slack` lets what stands a little in the ground find it.
std::optional<Footing> footingOf(const editor::Editor& editor, const Vec3& place, double slack) {
    const Vec3 from = place + unitY * slack;
    std::optional<Footing> found;
    if (const std::optional<Vec3> foot = footUnder(editor, from)) {
        // A step or an edge is no slope.
        const auto slope = [&](const Vec3& along) {
            const Vec3 beside = footUnder(editor, *foot + (along + unitY * 2.0) * slack).value_or(*foot);
            return std::abs(beside.y - foot->y) < 1.5 * slack ? (beside.y - foot->y) / slack : 0;
        };
        found = {*foot, glm::normalize(Vec3(-slope(unitX), 1, -slope(unitZ)))};
    } else if (from.y >= 0 && editor.level->shown().empty()) {
        found = {onGround(place), unitY};
    }
    const editor::SolvedScene& scene = editor.session.scene();
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        if (scene.document.obstacles[i].hidden) continue;
        const curves::Solid& solid = scene.solids[i];
        if (glm::length(onGround(solid.center - place)) > glm::length(solid.halfSize)) continue;
        const auto drop = solid.firstContact({from, -unitY}, 0, 0, found ? from.y - found->place.y : 1e6);
        if (drop && *drop > 0) found = {from - unitY * *drop, solid.clearance(from - unitY * *drop).normal};
    }
    return found;
}

// Half its length and width, as the two radii of an ellipse on level ground.
std::array<Vec3, 2> footprintOf(const editor::Editor& editor, const Actor& actor,
                                const editor::Camera::Lens& lens) {
    Vec2 half(std::max(actor.motion->track->bodyRadius(), 10 * lens.unitsPerPixel(actor.pose.position)));
    if (const scenery::Placed* placed = editor.level->standInOf(actor.motion->track->id)) {
        editor::Bounds bounds;
        for (const Vec3& corner : placed->corners())
            bounds.add(corner);
        Vec3 size = bounds.high - bounds.low;
        if (const auto& sheet = editor.level->costumeOf(actor.motion->track->id)->standIn->sheet;
            sheet && placed->asset()->isImage())
            size.x /= sheet->columns;
        half = glm::max(Vec2(size.x, size.z), Vec2(std::max(size.x, size.z) * 0.4)) * 0.62;
    }
    const Vec3 ahead = directionOr(onGround(actor.pose.rotation * unitZ), unitZ);
    return {Vec3(ahead.z, 0, -ahead.x) * (half.x * std::abs(actor.pose.scale.x)),
            ahead * (half.y * std::abs(actor.pose.scale.z))};
}

} // namespace

std::optional<Vec3> footUnder(const editor::Editor& editor, const Vec3& place) {
    return editor.level->shown().empty() ? std::nullopt
                                         : editor.level->surfaceOn({place + unitY * 1e-3, -unitY});
}

void drawShadows(Pen& pen, const editor::Editor& editor, const editor::Camera& camera) {
    if (!editor.overlays.shadows || editor.session.document().plane) return;
    static const auto round = [] {
        std::array<Vec2, shadowSlices + 1> points;
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = {std::cos(2 * pi * static_cast<double>(i) / shadowSlices),
                         std::sin(2 * pi * static_cast<double>(i) / shadowSlices)};
        return points;
    }();
    const editor::Camera::Lens lens(camera);
    const auto casts = [&](const motion::Motion& motion) {
        return !motion.track->traits().still || editor.level->standInOf(motion.track->id);
    };
    const std::size_t most =
        isCrowded(editor) ? std::min(editor.session.selection().items.size(), mostShadows) : mostShadows;
    for (const Actor& actor : castOf(editor, most, casts)) {
        std::array<Vec3, 2> radii = footprintOf(editor, actor, lens);
        const double size = std::max(glm::length(radii[0]), glm::length(radii[1]));
        const std::optional<Footing> footing =
            size > 0 ? footingOf(editor, actor.pose.position, size / 4) : std::nullopt;
        if (!footing || footing->normal.y < 0.3) continue;
        for (Vec3& radius : radii)
            radius.y = -glm::dot(radius, footing->normal) / footing->normal.y;
        const double height = std::max(actor.pose.position.y - footing->place.y, 0.0);
        const double opacity = Look::of(*actor.motion, editor.playback.time, actor.copy).opacity;
        const Rgba dark = Rgba::of(0, opacity * (0.35 + 0.25 / (1 + height / (6 * size))));
        const Rgba clear = dark.faded(0);
        const auto at = [&](std::size_t slice, double share) {
            return footing->place + (radii[0] * round[slice].x + radii[1] * round[slice].y) * share;
        };
        for (std::size_t slice = 0; slice < shadowSlices; ++slice) {
            const std::array inner{at(slice, 0.65), at(slice + 1, 0.65)};
            const std::array outer{at(slice, 1.25), at(slice + 1, 1.25)};
            pen.face({footing->place, inner[0], inner[1]}, {dark, dark, dark});
            pen.face({inner[0], outer[0], outer[1]}, {dark, clear, clear});
            pen.face({inner[0], outer[1], inner[1]}, {dark, clear, dark});
        }
    }
}

} // namespace arcline::view
