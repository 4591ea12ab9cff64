#pragma once

#include "view/layers.hpp"
#include "view/specks.hpp"

namespace arcline::view {

/// Keeps the viewport's picture up to date, redoing only the layers whose inputs changed.
class Composer {
public:
    /// The editor's viewport must have been refreshed since the last edit.
    void update(const editor::Editor& editor);

    const render::Picture& picture() const { return picture_; }
    /// The most important first.
    const Labels& labels() const { return labels_; }
    /// What yellow means while colouring by speed.
    double fastest() const { return style_.fastest; }

private:
    void updateTracks(const editor::Editor& editor, const Vec3& origin);

    struct GroundInputs {
        editor::Camera camera;
        double step;
        std::optional<Vec3> screen;
        std::optional<Vec3> downFromCorner; ///< If positions are counted from there.
        bool grid;
        std::optional<std::array<Vec3, 2>> level;
        bool operator==(const GroundInputs&) const = default;
    };
    struct TrackInputs {
        std::shared_ptr<const editor::SolvedScene> scene;
        std::shared_ptr<const editor::Findings> findings;
        std::vector<doc::Id> selected;
        doc::Id hoveredObstacle;
        editor::Overlays overlays;
        bool flat;
        bool busy;
        Vec3 origin;
        editor::InPlace inPlace;
        bool playtesting;
        bool operator==(const TrackInputs&) const = default;
    };

    render::Picture picture_;
    Labels labels_;
    Labels handleLabels_;
    Specks specks_;
    std::optional<GroundInputs> groundInputs_;
    std::optional<TrackInputs> trackInputs_;
    TrackStyle style_;
    /// For each track, its motion if that is in the layer of resting tracks, which a drag need not redo.
    std::vector<std::shared_ptr<const motion::Motion>> resting_;
    std::optional<std::tuple<std::uint64_t, editor::Overlays, bool>> handleInputs_;
};

} // namespace arcline::view
