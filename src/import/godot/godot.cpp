// The Curve2D and Curve3D resources of a Godot 3 or 4 scene or resource, where its nodes put them.
#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "import/godot/godot_scene.hpp"
#include "import/placement.hpp"
#include "import/scan.hpp"
#include "motion/path/path.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace arcline::importer {
namespace {

// A node's place in the world, for each kind of child.
struct Placed {
    Placement in2d{1};
    Placement in3d{1};
    std::optional<Vec2> area{}; // To which controls under it are anchored, if not to the window.
    std::string_view name{};
    std::string_view type{};
    bool inInstance = false;  // It, or one above it, has settings in a file that could not be read.
    bool inContainer = false; // It, or one above it, is laid out only when the game runs.
};

struct Use {
    const GodotCurve* curve;
    Placement placement;
    std::string_view name;
    std::string_view parent;
};

// Godot starts a curve's frame from its node's up, where a path starts from the world's.
void addLean(doc::Path& path, const Placement& placement, const doc::Path& unplaced) {
    const auto firstFrame = [](const doc::Path& of) {
        const Vec3 forward =
            curves::Spline(motion::segmentsOf(of), of.points.back().position).direction({}, Side::After);
        return std::pair(forward, glm::cross(forward, curves::uprightRight(forward)));
    };
    const glm::dmat3 turn(placement);
    if (path.points.size() < 2 || directionOr(turn * unitY, unitY).y > 1 - 1e-10) return;
    const auto [forward, up] = firstFrame(path);
    const Vec3 turned = turn * firstFrame(unplaced).second;
    const double lean =
        roundTo(toDegrees(curves::signedAngle(
                    up, directionOr(turned - forward * glm::dot(turned, forward), up), forward)),
                4);
    path.up = doc::Up::Carried;
    for (doc::Point& point : path.points)
        point.roll += lean;
}

class GodotReader {
public:
    explicit GodotReader(Job& job) : job_(job), project_(job) {}

    void run() {
        const GodotScene& scene = project_.read();
        window_ = project_.windowSize();
        job_.report.points = 0; // A curve counts once for each use.
        for (const GodotNode& node : scene.nodes)
            placeNode(node, scene.isGodot3);
        std::unordered_set<const GodotCurve*> used;
        for (const Use& use : uses_)
            used.insert(use.curve);
        for (const GodotCurve& curve : scene.curves) {
            if (used.contains(&curve)) continue;
            uses_.push_back({&curve, Placement(1), curve.name, {}});
            if (!scene.nodes.empty())
                job_.assume("Curves that no node uses are left in their own coordinates.");
        }
        addTracks();
    }

private:
    // Those of the first of `keys` that the node has, if they are as many as `usual` has.
    template <std::size_t Count>
    std::array<double, Count> numbers(const GodotValues& values, std::string_view keys,
                                      std::array<double, Count> usual) const {
        while (!keys.empty()) {
            const std::string_view value = values[takeWord(keys)];
            if (static_cast<std::size_t>(std::ranges::count(value, ',')) + 1 != Count || value.empty())
                continue;
            // A script's variable may have the same name and another type.
            if (Count == 1 ? !parseNumber(value)
                           : !value.starts_with("Vector") && !value.starts_with("Transform"))
                continue;
            std::ranges::copy(godotNumbers(job_, value), usual.begin());
            break;
        }
        return usual;
    }

    double one(const GodotValues& values, std::string_view keys, double usual = 0) const {
        return numbers<1>(values, keys, {usual})[0];
    }
    Vec2 two(const GodotValues& values, std::string_view keys, const Vec2& usual = Vec2(0)) const {
        const auto n = numbers<2>(values, keys, {usual.x, usual.y});
        return {n[0], n[1]};
    }

    // A Control has no position. Each side is an offset from an anchor, which is a share of its parent.
    std::pair<Vec2, Vec2> cornerAndSize(const GodotValues& values, const Vec2& area) const {
        const auto side = [&](std::string_view name, double whole) {
            return whole * one(values, concat("anchor_", name)) +
                   one(values, concat("offset_", name, " margin_", name));
        };
        const Vec2 corner(side("left", area.x), side("top", area.y));
        const Vec2 given = Vec2(side("right", area.x), side("bottom", area.y)) - corner;
        const Vec2 size = glm::max(given, two(values, "custom_minimum_size rect_min_size"));
        const auto backwards = [&](std::string_view key) { // To the beginning, to the end, or both.
            const double way = one(values, key, 1);
            return way == 0 ? 1 : way == 2 ? 0.5 : 0;
        };
        return {corner - (size - given) * Vec2(backwards("grow_horizontal"), backwards("grow_vertical")),
                size};
    }

    Placement local2d(const GodotNode& node, const Vec2& corner, const Vec2& size) const {
        const GodotValues& values = node.properties;
        const Vec2 pivot =
            two(values, "pivot_offset rect_pivot_offset") + two(values, "pivot_offset_ratio") * size;
        const Vec2 at =
            two(values, node.type == "CanvasLayer" ? "offset" : "position rect_position", corner) + pivot;
        const Vec2 scale = two(values, "scale rect_scale", Vec2(1));
        const double turn = one(values, "rotation", toRadians(one(values, "rotation_degrees rect_rotation")));
        const double skewed = turn + one(values, "skew");
        const auto n = numbers<6>(values, "transform",
                                  {scale.x * std::cos(turn), scale.x * std::sin(turn),
                                   -scale.y * std::sin(skewed), scale.y * std::cos(skewed), at.x, at.y});
        return planar({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}) * shifting(-pivot);
    }

    // Godot writes the whole transform, row by row. People write its parts.
    Placement local3d(const GodotValues& values) const {
        const auto vector = [&](std::string_view keys, const Vec3& usual) {
            const auto n = numbers<3>(values, keys, {usual.x, usual.y, usual.z});
            return Vec3(n[0], n[1], n[2]);
        };
        const glm::dmat3 turn = glm::mat3_cast(
            curves::fromEuler(vector("rotation_degrees", vector("rotation", Vec3(0)) * toDegrees(1))));
        const Vec3 scale = vector("scale", Vec3(1));
        const Vec3 x = turn[0] * scale.x;
        const Vec3 y = turn[1] * scale.y;
        const Vec3 z = turn[2] * scale.z;
        const Vec3 at = vector("position translation", Vec3(0));
        const auto n =
            numbers<12>(values, "transform", {x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z, at.x, at.y, at.z});
        return {n[0], n[3], n[6], 0, n[1], n[4], n[7], 0, n[2], n[5], n[8], 0, n[9], n[10], n[11], 1};
    }

    // Of an instanced scene that could not be read, only changed nodes are known, so the nearest stands in.
    Placed parentOf(std::string_view path) const {
        for (std::size_t missing = 0; missing < 64 && !path.empty(); ++missing) {
            path = path.substr(0, path.rfind('/'));
            if (const auto found = placed_.find(path); found != placed_.end()) return found->second;
        }
        return {};
    }

    void placeNode(const GodotNode& node, bool isGodot3) {
        job_.checkStop();
        const std::string_view type = node.type;
        Placed parent = parentOf(node.path);
        // A transform is handed down only through nodes of one kind.
        const bool plain =
            type.ends_with("Player") || type.starts_with("NavigationAgent") ||
            isOneOf(type, "Node CanvasLayer ParallaxBackground Viewport SubViewport Window Timer "
                          "AnimationTree WorldEnvironment Tween MultiplayerSpawner MultiplayerSynchronizer "
                          "HTTPRequest ResourcePreloader");
        if (plain || node.properties["top_level"] == "true") parent = {.name = parent.name};
        const bool solid = type.ends_with("3D") || type == "Spatial";
        const auto [corner, size] = cornerAndSize(node.properties, parent.area.value_or(window_));
        const Placed& placed = placed_[node.path] = {
            (solid ? Placement(1) : parent.in2d) * local2d(node, corner, size),
            (type.ends_with("2D") || type == "Control" ? Placement(1) : parent.in3d) *
                local3d(node.properties),
            plain || solid ? std::nullopt : std::optional(size),
            node.name,
            type,
            type.empty() || parent.inInstance,
            parent.inContainer || (!isGodot3 && parent.type.ends_with("Container") && !type.ends_with("2D"))};
        for (const auto& [key, curve] : node.curves) {
            job_.countPoints(curve->path.points.size());
            uses_.push_back({curve, curve->flat ? placed.in2d : placed.in3d, node.name, parent.name});
            if (key != "curve")
                job_.assume("Curves that a script's settings hold are placed where their node is.");
            if (placed.inInstance)
                job_.assume(
                    "Some curves are inside instanced scenes. Only the transforms that this file sets "
                    "are applied to them.");
            if (placed.inContainer && curve->flat)
                job_.assume("Some curves are inside containers, which place them only when the game runs.");
        }
    }

    void addTracks() {
        if (uses_.empty())
            refuse(project_.missingCurve().empty()
                       ? "the file holds no path: it has no Curve2D or Curve3D with points"
                       : Message("the file holds no path of its own. Import its curve, {0}, instead",
                                 inQuotes(printable(project_.missingCurve(), 200))));
        std::unordered_map<std::string_view, int> namesakes;
        for (const Use& use : uses_)
            ++namesakes[use.name];
        for (const Use& use : uses_) {
            doc::Path path = use.curve->path;
            place(path, use.curve->flat ? yUpwards * use.placement : use.placement);
            if (!use.curve->flat) addLean(path, use.placement, use.curve->path);
            job_.add(namesakes[use.name] > 1 && !use.parent.empty()
                         ? concat(use.parent.substr(0, 100), "/", use.name)
                         : use.name,
                     std::move(path));
        }
        const auto isFlat = [](const Use& use) { return use.curve->flat; };
        job_.handedness = doc::Handedness::Right;
        job_.flat = std::ranges::all_of(uses_, isFlat);
        if (std::ranges::any_of(uses_, isFlat))
            job_.note("2D curves are in pixels, and y is negated so that it points up.");
    }

    Job& job_;
    GodotProject project_;
    Vec2 window_{0};
    std::unordered_map<std::string_view, Placed> placed_; // By path.
    std::vector<Use> uses_;
};

} // namespace

void readGodot(Job& job) {
    GodotReader(job).run();
}

} // namespace arcline::importer
