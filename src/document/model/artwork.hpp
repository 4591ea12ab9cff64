// The files that a document's scenery and stand-ins refer to.
#pragma once

#include "document/model/model.hpp"

#include <filesystem>
#include <functional>

namespace arcline::doc {

/// The scenery, then the stand-ins.
std::vector<const Artwork*> artworkOf(const Document& document);
/// Visits the same. A track is copied only if its stand-in changes.
void editArtwork(Document& document, const std::function<void(Artwork&)>& edit);

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);
/// By its name alone, so that a missing file counts too.
bool isMeshFile(const std::filesystem::path& file);
bool hasMeshScenery(const Document& document);

/// Where the file is. `otherwise` serves when the artwork knows no folder. Either slash separates folders.
std::filesystem::path pathOf(const Artwork& artwork, const std::filesystem::path& otherwise = {});
/// Points the artwork at a file, to be saved as a relative path.
void setFile(Artwork& artwork, const std::filesystem::path& file);

/// Notes that the document was read from that file, so that its references stay right wherever it is saved.
void anchorArtwork(Document& document, const std::filesystem::path& documentFile);
/// Respells the references for a document that is about to be written to that file. One that was read as an
/// absolute path, or that lies on another drive, is absolute.
void rebaseArtwork(Document& document, const std::filesystem::path& documentFile);

} // namespace arcline::doc
