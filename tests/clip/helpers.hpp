#pragma once

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "export/export.hpp"
#include "motion/build/open.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {

inline motion::SolvedScene sceneIn(std::string_view file) {
    Expected<motion::Opened> opened = motion::open(sourceFile(file));
    REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
    return std::move(opened->scene);
}

inline exchange::Exported exported(const motion::SolvedScene& scene,
                                   const exchange::ExportRequest& request = {}) {
    Expected<exchange::Exported> result = exchange::exportScene(scene, request);
    REQUIRE_MESSAGE(static_cast<bool>(result), result.error().message.english());
    return std::move(*result);
}

inline Json exportedJson(const motion::SolvedScene& scene, const exchange::ExportRequest& request = {}) {
    Expected<Json> json = parseJson(exported(scene, request).bytes);
    REQUIRE_MESSAGE(static_cast<bool>(json), json.error().message.english());
    return std::move(*json);
}

inline Clip clipOf(const motion::SolvedScene& scene, const exchange::ExportRequest& request = {}) {
    Result<Clip> clip = parseClip(exported(scene, request).bytes);
    REQUIRE_MESSAGE(static_cast<bool>(clip), clip.error().message);
    return std::move(*clip);
}

inline double degreesBetween(const Quat& a, const Quat& b) {
    return toDegrees(curves::angleBetween(a, b));
}

/// A scene of one track named "t" whose poses come from a function, as those of a new type of track would.
inline motion::SolvedScene scriptedScene(double duration, Pose (*script)(double)) {
    struct Scripted final : motion::Trajectory, motion::Poser {
        Scripted(double seconds, Pose (*function)(double))
            : Trajectory({.clock = {0, seconds}}), at(function) {}
        motion::State state(const motion::Moment& moment) const override {
            return {at(moment.time).position, at(moment.time).velocity * moment.rate()};
        }
        Pose pose(const motion::Moment& moment) const override {
            Pose now = at(moment.time);
            now.velocity *= moment.rate();
            return now;
        }
        double length() const override { return 0; }
        std::vector<double> breaks(std::size_t /*copy*/) const override {
            return {0, timing().clock.duration};
        }
        Pose (*at)(double);
    };
    motion::SolvedScene scene = sceneOf(R"({"name": "t", "type": "path", "points": [[0,0,0]]})");
    auto motion = std::make_shared<motion::Motion>(*scene.motions[0]);
    const auto scripted = std::make_shared<Scripted>(duration, script);
    motion->trajectory = scripted;
    motion->poser = scripted;
    scene.motions[0] = motion;
    return scene;
}

/// An orthographic camera that pans and zooms out.
inline Pose panningCamera(double time) {
    return {.position = {2 * time, 10, -5},
            .velocity = {2, 0, 0},
            .rotation = curves::fromEuler({40, 60, 0}),
            .size = 5 + time * time};
}

} // namespace arcline::test
