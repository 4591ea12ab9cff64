// What a reader must know to play a document. A file lists those that it uses under "requires", so that a
// release without them refuses it.
#pragma once

#include "document/model/model.hpp"

#include <span>

namespace arcline::doc {

struct Feature {
    std::string_view name;
    bool (*isUsedBy)(const Document& document);
};

std::span<const Feature> features();

/// Whether a change of the document's gravity would move any track.
bool usesDocumentGravity(const Document& document);

} // namespace arcline::doc
