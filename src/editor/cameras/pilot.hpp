// Flying a camera track by hand, from inside its own picture.
#pragma once

#include "editor/edits/lenses.hpp"
#include "editor/session/playback.hpp"
#include "editor/viewport/navigator.hpp"

namespace arcline::editor {

/// The viewport's eye for what a camera sees, in a pane of this many pixels.
Camera eyeOf(const Sight& sight, doc::Handedness handedness, const Vec2& size);
/// What the viewport's eye sees, for a picture of its own shape.
Sight sightOf(const Camera& view);
/// The track that a camera keeps looking at wherever it is put. Null if it is aimed by hand.
const motion::Motion* subjectOf(const SolvedScene& scene, const motion::Motion& camera);

/// Flying changes nothing in the document. It is forgotten when the playhead moves or the camera changes.
class Pilot {
public:
    Pilot(const Session& session, Playback& playback) : session_(session), playback_(playback) {}

    /// Once a frame while the camera is looked through. The pointer is measured in its picture.
    void steer(const motion::Motion& camera, Pointer pointer, const Vec2& size, Navigation style = {});
    /// What the camera sees at the playhead, or from where it has been flown to.
    Sight sight(const motion::Motion& camera) const;
    bool hasFlown(const motion::Motion& camera) const;
    /// The right button is held, so the flying keys are not shortcuts.
    bool flying() const { return navigator_.flying(); }
    /// A button is held, and moves the camera.
    bool steering() const { return navigator_.active(); }
    /// Goes back to the track. False if it was there.
    bool cancel();

private:
    struct Flown {
        std::shared_ptr<const doc::Track> track;
        double time;
        Sight sight;
    };
    const Session& session_;
    Playback& playback_;
    Navigator navigator_;
    Pointer last_;
    std::optional<Flown> flown_;
};

} // namespace arcline::editor
