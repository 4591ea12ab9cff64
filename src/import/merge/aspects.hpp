// A track as aspects that the file and the designer change separately: its shape, its timing, each marker. A
// fingerprint of each, taken at import, later tells which of the two has changed it.
#pragma once

#include "document/model/model.hpp"

#include <map>

namespace arcline::importer {

/// By aspect. Those that are as on a new track are left out.
using Fingerprints = std::map<std::string, std::string>;

Fingerprints fingerprintsOf(const doc::Track& track);
/// Whether two disagree on an aspect.
bool differIn(const Fingerprints& one, const Fingerprints& other, const std::string& aspect);

inline const std::string shapeAspect = "shape";

struct Update {
    doc::Track track;
    std::vector<Message> losses{}; ///< Sentences that name the track.
};

/// `own` with the shape of `fresh` if the file has changed that since `imported`, and with each other aspect
/// that the file has changed and the designer has not. Both are of one type.
Update updated(const doc::Track& own, const doc::Track& fresh, const Fingerprints& imported);

} // namespace arcline::importer
