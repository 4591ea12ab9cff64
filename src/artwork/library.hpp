#pragma once

#include "base/file_stamp.hpp"
#include "motion/launch/scenery_hits.hpp"
#include "scenery/placed.hpp"

#include <map>

namespace arcline::scenery {

/// The files that a document refers to, loaded. Never changed once it is shared: a reload makes another.
class Library final : public motion::SceneryMeshes {
public:
    struct Entry {
        std::shared_ptr<const Asset> asset; ///< Null if it could not be loaded.
        Message problem{};                  ///< Why not.
        std::vector<std::filesystem::path> companions{};
        std::map<std::filesystem::path, std::optional<FileStamp>> stamps{}; ///< Of all that was read.

        static Entry of(Loading loading);
        /// Asks the disk whether loading it again would give the same.
        bool isCurrent() const;
    };
    using Entries = std::map<std::filesystem::path, Entry>;

    explicit Library(Entries entries = {}) : entries_(std::move(entries)) {}
    /// What the scene was built with; an empty one if nothing.
    static const Library& of(const motion::SolvedScene& scene);

    const Entries& entries() const { return entries_; }
    /// Null if it has not been tried yet.
    const Entry* find(const doc::Artwork& artwork) const;
    /// None unless it is loaded.
    std::optional<Placed> place(const doc::Document& document, const doc::Artwork& artwork) const;

    bool has(const doc::Scenery& scenery) const override;
    Message problemWith(const doc::Scenery& scenery) const override;
    std::unique_ptr<const motion::ScenerySurface> surfaceOf(const doc::Document& document,
                                                            const doc::Scenery& scenery) const override;

private:
    Entries entries_;
};

/// Each file that the document's scenery and stand-ins name, once.
std::vector<std::filesystem::path> filesOf(const doc::Document& document);
/// Loads them all, on this thread.
std::shared_ptr<const Library> loadAll(const doc::Document& document);
/// Whether the scenery can change any track's motion.
bool stopsLaunches(const doc::Document& document);

/// What the outliner and findings call it: the file's name without its folders.
std::string nameOf(const doc::Artwork& artwork);

} // namespace arcline::scenery
