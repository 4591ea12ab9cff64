#pragma once

#include "editor/playtest/run.hpp"
#include "editor/session/playback.hpp"

namespace arcline::editor {

struct Camera;
struct Pointer;
class Simulation;
class Viewport;

/// Plays the scene while the mouse moves one track, the hero. It changes nothing until a run is kept.
class Playtest {
public:
    struct Needs {
        Session& session;
        Playback& playback;
        Simulation& simulation;
        Viewport& viewport;
        Message& notice;
    };
    explicit Playtest(const Needs& needs) : needs_(needs) {}

    /// The selected track if it can be a hero, or else one that is aimed at, or an anchor; or null.
    const motion::Motion* chooseHero() const;
    /// The clock waits until the mouse is in the view.
    void start();
    void stop();
    /// Once a frame, after the preview's clock has moved.
    void update();
    /// Once a frame while it runs.
    void follow(const Camera& camera, const Pointer& pointer);

    bool running() const { return scene_ != nullptr; }
    bool waitsForMouse() const { return running() && !begun_; }
    /// The one that is going on, or else the last, until it is kept or dismissed; or null.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Empty unless it is running.
    std::span<const std::unique_ptr<Threat>> threats() const { return threats_; }
    /// Whether the playtest shows this track's objects in place of the preview.
    bool standsInFor(Id track) const;

    void keep();
    void dismiss() { run_.reset(); }

private:
    void advanceTo(double time);

    Needs needs_;
    std::shared_ptr<const SolvedScene> scene_;
    std::vector<std::unique_ptr<Threat>> threats_;
    std::optional<Run> run_;
    Vec3 mouse_{0};
    double spanEnds_ = 0;
    bool begun_ = false;
    Id kept_ = Id::None; // A later run of this track takes its place.
};

} // namespace arcline::editor
