#pragma once

#include "editor/viewport/handles.hpp"

namespace arcline::editor {

/// A track's way as a polyline that looks smooth at any zoom.
struct Trace {
    struct Vertex {
        Vec3 position;
        double time;         ///< Scene time.
        bool jumped = false; ///< No line leads to it.
    };
    std::vector<Vertex> vertices;

    /// Of a copy, between two scene times. A `coarse` one has at most four lines from one point to the next.
    static Trace of(const motion::Motion& motion, std::size_t copy, double from, double to,
                    bool coarse = false);
    /// Of a copy's first pass.
    static Trace of(const motion::Motion& motion, std::size_t copy = 0, bool coarse = false);
};

/// What is drawn and picked of each track of a scene, whatever the view. Only tracks that changed are traced
/// again, and copies share them.
class Traces {
public:
    struct Entry {
        std::shared_ptr<const motion::Motion> motion;
        Trace trace;
        std::vector<PlacedHandle> places; ///< The handles that show while it is not selected.
        Bounds bounds;                    ///< Of both.
        /// Of each run of `runLength` lines, so that picking can pass over most.
        std::vector<Bounds> runs;
        motion::Placement placement{}; ///< By which all that is moved, while the track is edited in place.
        Trace base{};                  ///< Without its own modifiers; empty unless they move it.
    };
    static constexpr std::size_t runLength = 32;

    void update(const SolvedScene& scene, const InPlace& inPlace = {});
    /// In the order of the tracks.
    const std::vector<std::shared_ptr<const Entry>>& all() const { return state_->entries; }
    /// The track must be in the last scene given.
    const Trace& of(Id track) const;
    std::size_t vertexCount() const { return state_->vertices; }

private:
    struct State {
        std::vector<std::shared_ptr<const Entry>> entries;
        std::vector<std::pair<Id, std::size_t>> indices; ///< Sorted.
        std::size_t vertices = 0;
    };
    const std::shared_ptr<const Entry>* find(Id track) const;

    std::shared_ptr<const State> state_ = std::make_shared<const State>();
};

} // namespace arcline::editor
