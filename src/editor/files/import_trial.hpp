#pragma once

#include "editor/session/session.hpp"
#include "import/import.hpp"

#include <filesystem>

namespace arcline::editor {

/// What importing a file would do, worked out away from the UI thread.
struct ImportTrial {
    struct Request {
        std::filesystem::path file;
        importer::Options options;
        std::shared_ptr<const SolvedScene> into;
        int serial = 0; ///< Tells apart two imports of one file, which may have changed in between.
        bool operator==(const Request&) const = default;
    };
    struct Stroke {
        doc::Color color;
        std::vector<Vec3> points;
    };

    importer::Report report{};
    Message error{}; ///< A sentence that names the file. Empty if there is a scene.
    std::shared_ptr<const SolvedScene> scene{}; ///< The whole document, with the new tracks.
    std::vector<Id> added{};
    std::vector<Stroke> sketch{}; ///< Few enough points to draw in every frame.
    Vec3 low{0};                  ///< The sketch's bounds.
    Vec3 high{0};

    /// An empty document takes the file's handedness and plane; any other keeps its own.
    static ImportTrial run(const Request& request, const std::atomic<bool>& stop);
};

} // namespace arcline::editor
