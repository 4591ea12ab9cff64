#pragma once

#include "editor/session.hpp"

namespace arcline::editor {

/// A track's way as a polyline that looks smooth at any zoom.
struct Trace {
    struct Vertex {
        Vec3 position;
        double time; ///< Scene time.
    };
    std::vector<Vertex> vertices;

    /// Of a copy, between two scene times.
    static Trace of(const motion::Motion& motion, std::size_t copy, double from, double to);
    /// Of a copy's first pass.
    static Trace of(const motion::Motion& motion, std::size_t copy = 0);
};

/// The trace of each track of a scene. Only tracks that changed are traced again.
class Traces {
public:
    void update(const Scene& scene);
    /// The track must be in the last scene given.
    const Trace& of(Id track) const { return *entries_.at(track).trace; }

private:
    struct Entry {
        std::shared_ptr<const motion::Motion> motion;
        std::shared_ptr<const Trace> trace;
    };
    std::unordered_map<Id, Entry> entries_;
};

} // namespace arcline::editor
