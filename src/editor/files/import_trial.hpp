#pragma once

#include "editor/session/session.hpp"
#include "import/merge/merge.hpp"

#include <filesystem>

namespace arcline::editor {

/// What importing a file would do, worked out away from the UI thread.
struct ImportTrial {
    struct Request {
        std::filesystem::path file;
        importer::Options options;
        std::shared_ptr<const SolvedScene> into;
        int serial = 0; ///< Tells apart two imports of one file, which may have changed in between.
        importer::Wishes wishes{};
        /// What an earlier trial read with these options, so that a tick does not read the file again.
        std::shared_ptr<const importer::Imported> imported{};
        std::shared_ptr<std::atomic<double>> progress{};
        bool operator==(const Request&) const = default;
    };
    struct Stroke {
        doc::Color color;
        std::vector<Vec3> points;
    };

    importer::Report report{};
    Message error{}; ///< A sentence that names the file. Empty if there is a scene.
    std::shared_ptr<const SolvedScene> scene{};           ///< The whole document, with the new tracks.
    std::shared_ptr<const importer::Imported> imported{}; ///< Null unless it was a success.
    std::vector<importer::Offer> offers{};
    bool importedBefore = false;
    bool updates = false;
    Message plan{};               ///< What an update would do.
    Message outcome{};            ///< What to say once it is done.
    std::vector<Id> added{};      ///< Those that are ticked, whether new or updated.
    std::vector<Stroke> sketch{}; ///< Few enough points to draw in every frame.
    Vec3 low{0};                  ///< The sketch's bounds.
    Vec3 high{0};

    /// With those that follow from the file.
    static importer::Options optionsFor(const std::filesystem::path& file, importer::Options options);
    /// An empty document takes the file's handedness and plane; any other keeps its own.
    static ImportTrial run(const Request& request, const std::atomic<bool>& stop);
};

} // namespace arcline::editor
