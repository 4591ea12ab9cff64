#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

/// Replaces `removed` items from `first` on.
template <class Item>
struct Splice {
    std::size_t first = 0;
    std::size_t removed = 0;
    std::vector<Item> added;

    static Splice between(const std::vector<Item>& from, const std::vector<Item>& to);
    std::vector<Item> appliedTo(std::vector<Item> items) const;
};

/// What turns one document into another, at about the size of what differs. The undo history is a list of
/// these.
class Delta {
public:
    Delta() = default;
    Delta(const doc::Document& from, const doc::Document& to);

    /// `from` must equal the document that this was made from.
    doc::Document appliedTo(const doc::Document& from) const;
    /// The name of the track that it changes, adds or deletes, if that is only one.
    const std::string& subject() const { return subject_; }
    /// Those of the document that it leads to.
    Json& exports() { return rest_.exports; }

private:
    doc::Document rest_; // Without its tracks.
    Splice<std::shared_ptr<const doc::Track>> tracks_;
    std::optional<Splice<doc::Point>> points_; // If set, the one added track is a path without its points.
    std::string subject_;
};

} // namespace arcline::editor
