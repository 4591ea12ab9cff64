#pragma once

#include "editor/editor.hpp"
#include "motion/path/path.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// The objects of far tracks as dots, which need no rotation. Tracks go by their index, in rising order.
class Specks {
public:
    /// Starts a picture. While the playhead and the view stand still, it can keep dots of the one before.
    void begin(const editor::Editor& editor, const editor::Camera& camera);
    /// False unless the track had dots, and is as it was.
    bool keep(std::size_t track);
    void add(std::size_t track);
    void draw(Pen& pen);

private:
    struct Speck {
        Vec3 place;
        Rgba color;
        bool first; ///< It is copy 0.
    };
    struct Inputs {
        double time;
        editor::Camera camera;
        std::shared_ptr<const motion::SceneryMeshes> meshes; ///< A loaded stand-in takes a dot's place.
        bool operator==(const Inputs&) const = default;
    };
    struct Frame {
        std::optional<Inputs> inputs; ///< None if its dots cannot be kept.
        editor::Traces traces;
        std::vector<Speck> specks;
        std::vector<std::pair<std::size_t, std::size_t>> ranges; ///< Of each track's specks.
    };
    struct Waiting {
        std::size_t speck;
        const curves::Spline* spline;
        double distance;
        curves::Spot spot{};
    };
    void placeWaiting();

    Frame now_, before_;
    double time_ = 0;
    bool canKeep_ = false;
    std::vector<Waiting> waiting_;
};

} // namespace arcline::view
