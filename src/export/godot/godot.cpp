// A Godot 3 or 4 scene. The animation moves plain nodes: a PathFollow runs along a coarsely baked copy of its
// curve and could not keep the tolerance, so each Path is there for the game's own use.
#include "base/text.hpp"
#include "export/bezier.hpp"
#include "export/godot/godot_animation.hpp"
#include "export/godot/godot_channels.hpp"
#include "export/godot/godot_scripts.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

class SceneWriter {
public:
    SceneWriter(GodotDialect dialect, const Job& job)
        : dialect_(dialect), axes_(job.axes), upright_(job.scene.document.plane == doc::Plane::XY) {}

    std::string write(const Timeline& timeline) {
        nodes_ = concat("[node name=\"Arcline\" type=\"", dialect_.nodeType(),
                        "\"]\nscript = ", addScript(rootScript(dialect_)), "\n");
        const std::string player = names_.claim("AnimationPlayer");
        GodotAnimation animation(dialect_, timeline.length);
        for (const Actor& actor : timeline.actors)
            animation.add(actor, addActor(actor));
        for (const Actor& actor : timeline.actors) {
            if (actor.copy == 0 && actor.motion->course()) addPath(actor);
        }
        addPlayer(player, timeline, animation);
        return concat("[gd_scene load_steps=", resources_ + 1, " format=", dialect_.four ? 3 : 2, "]\n\n",
                      head_, nodes_);
    }

private:
    std::string addResource(std::string_view type, std::string_view body) {
        head_ += concat("[sub_resource type=\"", type, "\" id=", dialect_.resourceId(++resources_), "]\n",
                        body, "\n");
        return dialect_.reference(resources_);
    }

    std::string addScript(std::string_view source) {
        return addResource("GDScript", concat("script/source = ", godotString(source), "\n"));
    }

    void addNode(const std::string& name, std::string_view type, std::string_view body) {
        nodes_ += concat("\n[node name=", godotString(name), " type=\"", type, "\" parent=\".\"]\n", body);
    }

    std::string firstPose(const Actor& actor) const {
        const clip::Vec4 at = actor.position.front().value;
        const Vec3 scale = actor.scale.empty() ? Vec3(1) : Vec3(actor.scale.front().value);
        if (dialect_.flat)
            return concat("position = ", godotValue("Vector2", std::array{at.x, at.y}),
                          "\nrotation = ", floatText(anglesOf({actor.rotation.front()}).front().value.x),
                          "\nscale = ", godotValue("Vector2", std::array{scale.x, scale.y}), "\n");
        const Quat turn = clip::rotationOf(actor.rotation.front().value);
        const Vec3 x = turn * (unitX * scale.x);
        const Vec3 y = turn * (unitY * scale.y);
        const Vec3 z = turn * (unitZ * scale.z);
        const std::array rows{x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z, at.x, at.y, at.z};
        return concat("transform = ", godotValue(dialect_.typeName("Transform"), rows), "\n");
    }

    std::string firstLens(const ActorLens& lens) const {
        std::string body = lens.beginsOrthographic() ? "projection = 1\n" : "";
        if (!lens.fov.empty()) body += concat("fov = ", floatText(lens.fov.front().value.x), "\n");
        if (!lens.size.empty()) body += concat("size = ", floatText(2 * lens.size.front().value.x), "\n");
        return concat(body, "near = ", floatText(0.05 * std::min(axes_.length(1), 1.0)),
                      "\nfar = ", floatText(4000 * std::max(axes_.length(1), 1.0)), "\n");
    }

    std::string addActor(const Actor& actor) {
        std::string name = names_.claim(actor.name);
        std::string body = firstPose(actor);
        if (!actor.hidden.empty() && actor.hidden.front() == 0) body += "visible = false\n";
        const bool camera = actor.lens && !dialect_.flat;
        if (camera) body += firstLens(*actor.lens);
        std::vector<std::pair<std::string, std::string>> metadata;
        if (!actor.motion->data.empty()) metadata.emplace_back("data", godotString(actor.motion->data));
        for (const GodotChannel& channel : godotChannelsOf(actor, dialect_))
            metadata.emplace_back(channel.name, channel.spelt(channel.source->keys.front().value));
        body += dialect_.metadata(metadata);
        addNode(name, camera ? dialect_.typeName("Camera") : dialect_.nodeType(), body);
        return name;
    }

    // A tilt is a roll in radians, which a mirror reverses. In the xy plane a roll is about Z, and no tilt.
    std::vector<double> tiltsOf(const doc::Path& path, std::size_t count) const {
        const double sense =
            glm::dot(glm::cross(axes_.direction(unitX), axes_.direction(unitY)), axes_.direction(unitZ));
        std::vector<double> tilts;
        for (const doc::Point& point : path.points)
            tilts.push_back(upright_ ? 0 : sense * toRadians(point.roll));
        // A lap that has rolled a full turn closes without unwinding it.
        tilts.resize(count, tilts.back() + std::remainder(tilts.front() - tilts.back(), 2 * pi));
        return tilts;
    }

    void addPath(const Actor& actor) {
        const motion::Course& course = *actor.motion->course();
        std::vector<Vec3> points;
        for (const BezierPoint& point : bezierPointsOf(course, axes_))
            points.insert(points.end(), {point.in, point.out, point.position});
        const std::size_t count = points.size() / 3;
        std::string body = concat("_data = {\n\"points\": ", dialect_.vectors(points));
        if (!dialect_.flat) body += concat(",\n\"tilts\": ", dialect_.floats(tiltsOf(course.path(), count)));
        body += dialect_.four ? concat("\n}\npoint_count = ", count, "\n") : "\n}\n";
        addNode(names_.claim(actor.name + "_path"), dialect_.typeName("Path"),
                concat("curve = ", addResource(dialect_.curveType(), body), "\n"));
    }

    void addPlayer(const std::string& name, const Timeline& timeline, const GodotAnimation& animation) {
        const std::string_view loop = !timeline.loops ? ""
                                      : dialect_.four ? "loop_mode = 1\n"
                                                      : "loop = true\n";
        const std::string scene = addResource(
            "Animation", concat("resource_name = \"scene\"\nlength = ", floatText(timeline.length), "\n",
                                loop, animation.text()));
        std::string body = concat("anims/scene = ", scene, "\n");
        if (dialect_.four) {
            const std::string library =
                addResource("AnimationLibrary", concat("_data = {\n\"scene\": ", scene, "\n}\n"));
            body = concat("libraries = {\n\"\": ", library, "\n}\n");
        }
        addNode(name, "AnimationPlayer",
                concat(body, "autoplay = \"scene\"\nscript = ", addScript(playerScript(dialect_)), "\n"));
    }

    GodotDialect dialect_;
    const Axes& axes_;
    bool upright_; // The document is in the xy plane.
    GodotNames names_;
    int resources_ = 0;
    std::string head_;
    std::string nodes_;
};

} // namespace

Exported writeGodot(Job& job) {
    Exported exported;
    const Timeline timeline = bakeTimeline(job, clip::Interpolation::Linear, exported);
    const GodotDialect dialect{job.request.format == Format::Godot4,
                               isGodot2D(job.scene.document, job.request.axes)};
    exported.bytes = SceneWriter(dialect, job).write(timeline);
    return exported;
}

} // namespace arcline::exchange
