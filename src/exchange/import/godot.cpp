// The Curve2D and Curve3D resources of a Godot 3 or 4 scene or resource, where its nodes put them.
#include "curves/rotation.hpp"
#include "document/text.hpp"
#include "exchange/import/godot_sections.hpp"
#include "exchange/import/placement.hpp"
#include "exchange/import/scan.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

namespace arcline::importer {
namespace {

struct Curve {
    doc::Path path;
    bool flat;
    std::string name;
    bool used = false;
};

// A node's place in the world, for each kind of child.
struct Node {
    Placement in2d{1};
    Placement in3d{1};
    std::string_view name{};
    bool inInstance = false; // It, or one above it, has settings in another file.
};

struct Use {
    Curve* curve;
    Placement placement;
    std::string_view name;
    std::string_view parent;
};

class GodotReader {
public:
    explicit GodotReader(Job& job) : job_(job) {}

    void run() {
        std::string_view rest = job_.text;
        while (const std::optional<GodotSection> section = takeSection(job_, rest)) {
            job_.checkStop();
            const std::string_view type = unquoted(section->heading["type"]);
            if (section->tag == "gd_resource")
                mainType_ = type;
            else if (section->tag == "ext_resource" && isOneOf(type, "Curve2D Curve3D"))
                external_[unquoted(section->heading["id"])] = unquoted(section->heading["path"]);
            else if (section->tag == "sub_resource" || section->tag == "resource")
                readResource(*section, section->tag == "resource" ? mainType_ : type);
            else if (section->tag == "node")
                readNode(*section, type);
        }
        addTracks();
    }

private:
    int lineOf(std::string_view part) const { return job_.lineAt(job_.offsetOf(part)); }

    std::vector<double> numbersOf(std::string_view value) const {
        std::vector<double> numbers;
        for (std::string_view rest = argumentsOf(value); !rest.empty();) {
            const std::string_view word = takeUntil(rest, ',');
            const std::optional<double> number = wholeNumber(word);
            if (!number) refuse(concat(excerpt(trimmed(word)), " is not a finite number"), lineOf(word));
            numbers.push_back(*number);
        }
        return numbers;
    }

    // Those of the first of `keys` that the node has, if they are as many as `usual` has.
    template <std::size_t Count>
    std::array<double, Count> numbers(const GodotValues& values, std::string_view keys,
                                      std::array<double, Count> usual) const {
        while (!keys.empty()) {
            const std::string_view value = values[takeWord(keys)];
            if (static_cast<std::size_t>(std::ranges::count(value, ',')) + 1 != Count || value.empty())
                continue;
            // A script's variable may have the same name and another type.
            if (Count == 1 ? !wholeNumber(value)
                           : !value.starts_with("Vector") && !value.starts_with("Transform"))
                continue;
            std::ranges::copy(numbersOf(value), usual.begin());
            break;
        }
        return usual;
    }

    void readResource(const GodotSection& section, std::string_view type) {
        std::vector<Curve*>& held = resources_[unquoted(section.heading["id"])];
        if (type != "Curve2D" && type != "Curve3D") {
            held = curvesIn(section.properties);
            return;
        }
        const GodotValues data = entriesOf(job_, section.properties["_data"]);
        const std::size_t size = type == "Curve2D" ? 2 : 3;
        job_.countPoints(static_cast<std::size_t>(std::ranges::count(data["points"], ',') + 1) / (3 * size));
        const std::vector<double> n = numbersOf(data["points"]);
        if (n.size() % (3 * size) != 0)
            refuse(concat("a curve has ", n.size(), " numbers, but needs ", 3 * size, " for each point"),
                   lineOf(data["points"]));
        if (n.empty()) return job_.skipAt("Curves with no points", job_.offsetOf(section.tag));
        const std::vector<double> tilts = numbersOf(data["tilts"]);
        doc::Path path{.curve = doc::Curve::Cubic, .closed = section.properties["closed"] == "true"};
        const auto vector = [&](std::size_t i) {
            return Vec3(n[i * size], n[i * size + 1], size == 3 ? n[i * size + 2] : 0);
        };
        for (std::size_t i = 0; i < n.size() / (3 * size); ++i) {
            // Like a roll, a tilt turns about the direction of travel, from a frame that is carried along.
            const double roll = i < tilts.size() ? roundTo(toDegrees(tilts[i]), 6) : 0;
            if (roll != 0 && section.properties["up_vector_enabled"] != "false") path.up = doc::Up::Carried;
            path.points.push_back(
                {.position = vector(3 * i + 2), .in = vector(3 * i), .out = vector(3 * i + 1), .roll = roll});
        }
        held = {&curves_.emplace_back(
            Curve{std::move(path), size == 2, std::string(unquoted(section.properties["resource_name"]))})};
    }

    // A resource is always written before whatever uses it, so there are no cycles to follow.
    std::vector<Curve*> curvesIn(const GodotValues& properties) {
        constexpr std::size_t most = 64; // The rest are imported as curves that no node uses.
        std::vector<Curve*> found;
        for (auto [key, value] : properties.items) {
            constexpr std::string_view mark = "SubResource(";
            for (std::size_t at = 0;
                 found.size() < most && (at = value.find(mark)) != std::string_view::npos;) {
                value.remove_prefix(at + mark.size());
                const auto resource = resources_.find(unquoted(trimmed(takeUntil(value, ')'))));
                if (resource == resources_.end()) continue;
                for (Curve* curve : resource->second) {
                    if (found.size() < most && std::ranges::find(found, curve) == found.end())
                        found.push_back(curve);
                }
            }
        }
        return found;
    }

    Placement local2d(const GodotValues& values) const {
        const auto one = [&](std::string_view keys) { return numbers<1>(values, keys, {0})[0]; };
        // A Control has offsets in place of a position, and a CanvasLayer one offset.
        const auto at = numbers<2>(values, "position rect_position",
                                   {one("offset_left margin_left"), one("offset_top margin_top")});
        const auto scale = numbers<2>(values, "scale rect_scale", {1, 1});
        const double turn =
            numbers<1>(values, "rotation", {toRadians(one("rotation_degrees rect_rotation"))})[0];
        const double skewed = turn + one("skew");
        const auto n = numbers<6>(values, "transform",
                                  {scale[0] * std::cos(turn), scale[0] * std::sin(turn),
                                   -scale[1] * std::sin(skewed), scale[1] * std::cos(skewed), at[0], at[1]});
        return planar({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]});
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

    // A node inside an instanced scene is not listed unless it was changed, so the nearest that is stands in.
    Node parentAt(std::string_view path) const {
        for (std::size_t missing = 0; missing < 64; ++missing) {
            if (const auto found = nodes_.find(std::string(path)); found != nodes_.end())
                return found->second;
            path = path.find('/') == std::string_view::npos ? "." : path.substr(0, path.rfind('/'));
        }
        return {};
    }

    void readNode(const GodotSection& section, std::string_view type) {
        const std::string_view name = unquoted(section.heading["name"]);
        const std::string_view parentPath = unquoted(section.heading["parent"]);
        const Node parent = parentPath.empty() ? Node{} : parentAt(parentPath);
        // A transform is handed down only through nodes of one kind.
        const bool alone = section.properties["top_level"] == "true" ||
                           isOneOf(type, "Node CanvasLayer ParallaxBackground Viewport SubViewport Window "
                                         "Timer AnimationPlayer AnimationTree "
                                         "WorldEnvironment AudioStreamPlayer Tween MultiplayerSpawner");
        const Node node{(alone || type.ends_with("3D") || type == "Spatial" ? Placement(1) : parent.in2d) *
                            local2d(section.properties),
                        (alone || type.ends_with("2D") || type == "Control" ? Placement(1) : parent.in3d) *
                            local3d(section.properties),
                        name, type.empty() || (parent.inInstance && !alone)};
        nodes_[parentPath.empty()  ? "."
               : parentPath == "." ? std::string(name)
                                   : concat(parentPath, "/", name)] = node;
        if (!section.heading["instance"].empty())
            job_.skipAt("Instanced scenes, whose own paths come from importing their files",
                        job_.offsetOf(section.tag));

        const std::string_view own = section.properties["curve"];
        if (const auto file = external_.find(unquoted(argumentsOf(own)));
            own.starts_with("ExtResource") && file != external_.end()) {
            if (firstExternal_.empty()) firstExternal_ = file->second;
            job_.skipAt("Curves that are saved in files of their own. Import those, or make them unique in "
                        "Godot to keep their node's place",
                        job_.offsetOf(own));
        } else if (own.empty() && isOneOf(type, "Path Path2D Path3D")) {
            job_.skipAt("Path nodes with no curve", job_.offsetOf(section.tag));
        }
        for (Curve* curve : curvesIn(section.properties)) {
            if (std::exchange(curve->used, true)) job_.countPoints(curve->path.points.size());
            uses_.push_back({curve, curve->flat ? node.in2d : node.in3d, name, parent.name});
            scripted_ = scripted_ || !own.starts_with("SubResource");
            inInstance_ = inInstance_ || node.inInstance;
        }
    }

    void addTracks() {
        if (curves_.empty())
            refuse(firstExternal_.empty() ? "the file holds no path: it has no Curve2D or Curve3D with points"
                                          : concat("the file holds no path of its own. Import its curve, ",
                                                   inQuotes(printable(firstExternal_, 200)), ", instead"));
        if (scripted_) job_.assume("Curves that a script's settings hold are placed where their node is.");
        if (inInstance_)
            job_.assume("Some curves are inside instanced scenes. Only the transforms that this file sets "
                        "are applied to them.");
        bool loose = false;
        for (Curve& curve : curves_) {
            if (!curve.used) uses_.push_back({&curve, Placement(1), curve.name, {}});
            loose = loose || !curve.used;
        }
        if (loose && !nodes_.empty())
            job_.assume("Curves that no node uses are left in their own coordinates.");
        std::unordered_map<std::string_view, int> namesakes;
        for (const Use& use : uses_)
            ++namesakes[use.name];
        for (const Use& use : uses_) {
            doc::Path path = use.curve->path;
            place(path, use.curve->flat ? yUpwards * use.placement : use.placement);
            job_.add(namesakes[use.name] > 1 && !use.parent.empty()
                         ? concat(use.parent.substr(0, 100), "/", use.name)
                         : use.name,
                     std::move(path));
        }
        job_.handedness = doc::Handedness::Right;
        job_.flat = std::ranges::all_of(curves_, &Curve::flat);
        if (std::ranges::any_of(curves_, &Curve::flat))
            job_.note("2D curves are in pixels, and y is negated so that it points up.");
    }

    Job& job_;
    std::string_view mainType_;
    std::deque<Curve> curves_;
    std::unordered_map<std::string_view, std::vector<Curve*>> resources_; // The curves that each is or holds.
    std::unordered_map<std::string_view, std::string_view> external_;     // Curves' files.
    std::string_view firstExternal_;
    std::unordered_map<std::string, Node> nodes_; // By path.
    std::vector<Use> uses_;
    bool scripted_ = false;
    bool inInstance_ = false;
};

} // namespace

void readGodot(Job& job) {
    GodotReader(job).run();
}

} // namespace arcline::importer
