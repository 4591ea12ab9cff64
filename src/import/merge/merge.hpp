// Puts what a file holds into a document: as new tracks, or into those that came from it before.
#pragma once

#include "import/import.hpp"

#include <map>

namespace arcline::importer {

/// What the user has decided.
struct Wishes {
    /// Whether tracks that came from the file are updated. By default they are if it is in a folder of the
    /// same name as then.
    std::optional<bool> update{};
    /// By item. By default all are ticked but those that were left out or deleted before.
    std::map<std::string, bool> ticks{};
    bool operator==(const Wishes&) const = default;
};

/// Something in the file that can be ticked.
struct Offer {
    enum class Kind { Track, Backdrop, Frame };
    enum class State {
        New,
        LeftOut, ///< It was in the file last time, and is not in the document.
        Same,    ///< The file has not changed it.
        Changed,
        BothChanged, ///< Its shape has, in the file and in the document.
        Locked,      ///< It has changed, and is not updated.
    };
    Kind kind = Kind::Track;
    std::string item{};
    std::string name{}; ///< In the document if it is there, or else in the file. Empty for the frame.
    std::size_t points = 0;
    State state = State::New;
    bool ticked = true;
    doc::Id track = doc::Id::None; ///< If it is in the merged document.
};

struct Merged {
    doc::Document document;
    std::vector<Offer> offers{};
    bool importedBefore = false; ///< The document has tracks from a file of this name.
    bool updates = false;
    std::size_t updated = 0; ///< Tracks.
    std::size_t added = 0;
    Message summary{}; ///< What has become of the document.
    std::vector<Note> notes{};
};

/// Sets `into` and `screen`. An empty document takes the file's handedness and plane.
void aimAt(const doc::Document& document, Options& options);
/// `imported` is a success that was read with these `options`.
Merged merge(const doc::Document& into, const Imported& imported, const Options& options,
             const Wishes& wishes = {});

} // namespace arcline::importer
