// One function for each format. `exportScene` checks the request before, and the budget after.
#pragma once

#include "export/export.hpp"

namespace arcline::exchange {

struct Job {
    const motion::SolvedScene& scene;
    const ExportRequest& request;
    std::vector<const motion::Motion*> motions; ///< All solved.
    Axes axes;
    clip::Budget budget;
    double tolerance; ///< The request's, or the default.
    Progress* progress;

    /// Notes that a track is done, or one of so many parts of it.
    void advance(std::size_t parts = 1) const {
        if (progress) progress->share = progress->share + 1 / static_cast<double>(parts * motions.size());
    }
};

Exported writeBezier(Job& job);
Exported writeSvg(Job& job);
Exported writePoints(Job& job);
Exported writeClip(Job& job);
Exported writePage(Job& job);
Exported writeDotween(Job& job);
Exported writeCsv(Job& job);
Exported writeGltf(Job& job);
Exported writeGodot(Job& job);
Expected<Exported> writeLaunches(Job& job);

Json markerJson(const Marker& marker);
/// Whether a Godot scene is made of 2D nodes.
bool isGodot2D(const doc::Document& document, std::optional<Engine> engine);

} // namespace arcline::exchange
