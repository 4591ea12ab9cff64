// The Splines, Cinemachine paths and DOTween paths of a Unity scene or prefab. A component is known by its
// keys, since a script's GUID differs from one copy of a package to the next.
#include "base/text.hpp"
#include "import/members.hpp"
#include "import/unity/dotween_path.hpp"
#include "import/unity/unity_scene.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

// Those of the natural cubic spline, by the Thomas algorithm. Cinemachine solves a loop as an open curve that
// runs on for a few points at each end.
void setSmoothHandles(doc::Path& path) {
    const std::size_t count = path.points.size();
    if (count < 2) return;
    const std::size_t extra = path.closed ? std::min<std::size_t>(4, count - 1) : 0;
    const std::size_t last = count + 2 * extra - 1;
    const auto at = [&](std::size_t i) { return path.points[(i + count - extra) % count].position; };
    std::vector<double> upper{0.5};
    std::vector<Vec3> handles{(at(1) - at(0)) / 2.0};
    for (std::size_t i = 1; i <= last; ++i) {
        upper.push_back(1 / ((i == last ? 2 : 4) - upper.back()));
        handles.push_back((at(std::min(i + 1, last)) - at(i - 1) - handles.back()) * upper.back());
    }
    for (std::size_t i = last; i-- > 0;)
        handles[i] -= upper[i] * handles[i + 1];
    for (std::size_t i = 0; i < count; ++i) {
        path.points[i].out = handles[i + extra];
        path.points[i].in = -handles[i + extra];
    }
}

class UnityReader {
public:
    explicit UnityReader(Job& job) : job_(job), scene_(job) {}

    void run() {
        double done = 0;
        for (const UnityScene::Object& object : scene_.objects()) {
            job_.reach(0.8 + 0.2 * ++done / static_cast<double>(scene_.objects().size()));
            const auto has = [&](std::string_view key) {
                return object.text.find(key) != std::string_view::npos;
            };
            if (object.type == UnityScene::Class::Script &&
                (has("Knots:") || has("Waypoints:") || has("wps:")))
                readComponent(UnityScene::keysOf(object), concat(object.id));
        }
        if (scene_.prefabInstances() > 0)
            job_.skip(Message::plural(
                "Any paths inside {0} prefab instance. To get them, import the prefab, or unpack it in Unity",
                "Any paths inside {0} prefab instances. To get them, import the prefabs, or unpack them in "
                "Unity",
                scene_.prefabInstances()));
        if (job_.tracks.empty())
            refuse("the Unity file holds no path: it has no Spline, Cinemachine path or DOTween Path with "
                   "points");
        job_.handedness = doc::Handedness::Left;
    }

private:
    void readComponent(const Json& component, const std::string& item) {
        const auto has = [&](std::string_view key) { return component[key].present(); };
        if (has("m_Splines") || component["m_Spline"]["m_Knots"].present()) {
            readSplines(component, item);
        } else if (has("m_Waypoints") && has("m_Looped")) {
            readCinemachine(component, item);
        } else if (has("wps") && has("pathType")) {
            if (itemsOf(component, "wps").empty()) return skipEmpty(component);
            const UnityScene::Owner owner = scene_.ownerOf(component);
            addDotweenPath(job_, component, Vec3(owner.placement[3]), owner.name, item);
        }
    }

    void skipEmpty(const Json& list) { job_.skip("Paths with no points", list.line); }

    void add(doc::Path path, const Json& component, const std::string& item) {
        job_.countPoints(path.points.size());
        const UnityScene::Owner owner = scene_.ownerOf(component);
        // Unity's scale moves a waypoint and leaves its roll, which `place` would mirror.
        for (doc::Point& point : path.points)
            point.roll *= mirrors(owner.placement) ? -1 : 1;
        place(path, owner.placement);
        job_.add(owner.name, std::move(path), item);
    }

    void readSplines(const Json& component, const std::string& item) {
        const auto hasKnots = [](const Json& spline) { return !spline["m_Knots"].items.empty(); };
        std::span<const Json> splines = component["m_Splines"].items;
        if (std::ranges::none_of(splines, hasKnots) && component["m_Spline"].present())
            splines = {&component["m_Spline"], 1};
        for (std::size_t index = 0; index < splines.size(); ++index) {
            const Json& spline = splines[index];
            doc::Path path{.curve = doc::Curve::Cubic, .closed = isSet(spline, "m_Closed")};
            for (const Json& knot : itemsOf(spline, "m_Knots")) {
                const Json& rotation = knot["Rotation"];
                const Quat turn = unityRotationOf(rotation["value"].present() ? rotation["value"] : rotation);
                path.points.push_back({.position = xyzOf(knot["Position"]),
                                       .in = turn * xyzOf(knot["TangentIn"]),
                                       .out = turn * xyzOf(knot["TangentOut"])});
            }
            if (path.points.empty()) {
                skipEmpty(spline);
                continue;
            }
            add(std::move(path), component, concat(item, "/", index));
            job_.assume("The twist of splines' knots is dropped, so objects stay level.");
        }
    }

    void readCinemachine(const Json& component, const std::string& item) {
        const std::vector<Json>& waypoints = itemsOf(component, "m_Waypoints");
        if (waypoints.empty()) return skipEmpty(component);
        if (!waypoints[0]["position"].present()) return; // Another script's list.
        doc::Path path{.curve = doc::Curve::Cubic, .closed = isSet(component, "m_Looped")};
        for (const Json& waypoint : waypoints) {
            const Vec3 tangent = xyzOf(waypoint["tangent"]);
            path.points.push_back({.position = xyzOf(waypoint["position"]),
                                   .in = -tangent,
                                   .out = tangent,
                                   .roll = amountOf(waypoint, "roll")});
        }
        if (!waypoints[0]["tangent"].present()) setSmoothHandles(path);
        add(std::move(path), component, item);
    }

    Job& job_;
    UnityScene scene_;
};

} // namespace

void readUnity(Job& job) {
    UnityReader(job).run();
}

} // namespace arcline::importer
