#pragma once

#include "editor/session/session.hpp"
#include "editor/session/simulation.hpp"
#include "editor/session/traces.hpp"

#include <memory>
#include <vector>

namespace arcline::editor {

/// Tracks as they once were, shown beside what they are now. Pins are not saved, and are no undo steps.
class Pins {
public:
    struct Pin {
        std::shared_ptr<const SolvedScene> scene; ///< Holds whatever the motion refers to.
        const motion::Motion* motion = nullptr;
        Trace trace;

        Id track() const { return motion->track->id; }
    };

    struct Needs {
        const Session& session;
        Simulation& simulation;
        Message& notice;
    };
    explicit Pins(const Needs& editor) : editor_(editor) {}

    /// Includes those of deleted tracks, which an undo may bring back.
    const std::vector<Pin>& all() const { return pins_; }
    bool isShown(const Pin& pin) const;
    /// Whether there are selected tracks, and all are pinned.
    bool holdsSelection() const;
    /// Pins the selected tracks as they are now, or unpins them if all are pinned.
    void toggleSelection();
    /// The variant whose tracks are shown too, where they differ. The empty name is the document's own
    /// values.
    const std::optional<std::string>& ghostVariant() const { return ghostVariant_; }
    void showGhostsOf(std::optional<std::string> variant);
    const std::vector<Pin>& ghosts() const { return ghosts_; }
    void clear() { pins_.clear(); }
    /// Once a frame. Forgets the pins of a document that has been closed.
    void update();

private:
    std::vector<Id> selectedTracks() const;
    void updateGhosts();

    Needs editor_;
    std::vector<Pin> pins_;
    std::optional<std::string> ghostVariant_;
    std::shared_ptr<const SolvedScene> haunted_; // The scene that the ghosts were made for.
    std::vector<Pin> ghosts_;
};

} // namespace arcline::editor
