#pragma once

#include "view/layers.hpp"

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
    double fastest() const { return fastest_; }

private:
    struct TrackInputs {
        std::shared_ptr<const editor::Scene> scene;
        std::shared_ptr<const editor::Findings> findings;
        std::vector<doc::Id> selected;
        doc::Id hovered;
        editor::Overlays overlays;
        bool flat;
        Vec3 origin;
        bool operator==(const TrackInputs&) const = default;
    };

    render::Picture picture_;
    Labels labels_;
    double fastest_ = 0;
    std::optional<editor::Camera> groundInputs_;
    std::optional<TrackInputs> trackInputs_;
};

} // namespace arcline::view
