#include "document/model/artwork.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace arcline::doc {
namespace {

namespace fs = std::filesystem;

// With links followed, since that is how the system reads "..".
fs::path folderOf(const fs::path& file) {
    std::error_code problem;
    const fs::path folder = wholePath(file).parent_path();
    const fs::path real = realPath(folder, problem);
    return problem ? tidyPath(folder) : real;
}

// By its spelling, so that a path from another system is known too.
bool isAbsolute(std::string_view file) {
    return file.starts_with('/') || file.starts_with('\\') || (file.size() > 2 && file[1] == ':');
}

} // namespace

std::string extensionOf(const fs::path& file) {
    std::string extension = utf8(file.extension());
    for (char& letter : extension) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return extension;
}

bool isMeshFile(const fs::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

bool hasMeshScenery(const Document& document) {
    return std::ranges::any_of(document.scenery, [](const Scenery& row) { return isMeshFile(pathOf(row)); });
}

std::vector<const Artwork*> artworkOf(const Document& document) {
    std::vector<const Artwork*> all;
    all.reserve(document.scenery.size());
    for (const Scenery& scenery : document.scenery)
        all.push_back(&scenery);
    for (const auto& track : document.tracks) {
        if (track->standIn) all.push_back(&*track->standIn);
    }
    return all;
}

void editArtwork(Document& document, const std::function<void(Artwork&)>& edit) {
    for (Scenery& scenery : document.scenery)
        edit(scenery);
    for (auto& track : document.tracks) {
        std::optional<StandIn> standIn = track->standIn;
        if (standIn) edit(*standIn);
        if (standIn != track->standIn) document.edit(track->id).standIn = std::move(standIn);
    }
}

fs::path pathOf(const Artwork& artwork, const fs::path& otherwise) {
    std::string file = artwork.file;
    std::ranges::replace(file, '\\', '/');
    const fs::path folder = artwork.folder.empty() ? otherwise : pathFromUtf8(artwork.folder);
    return tidyPath(pathFrom(folder, pathFromUtf8(file)));
}

void setFile(Artwork& artwork, const fs::path& file) {
    artwork.folder = utf8(folderOf(file));
    artwork.file = utf8(file.filename());
}

void anchorArtwork(Document& document, const fs::path& documentFile) {
    if (artworkOf(document).empty()) return;
    const std::string folder = utf8(folderOf(documentFile));
    editArtwork(document, [&](Artwork& artwork) { artwork.folder = folder; });
}

void rebaseArtwork(Document& document, const fs::path& documentFile) {
    if (artworkOf(document).empty()) return;
    const fs::path folder = documentFile.empty() ? fs::path() : folderOf(documentFile);
    editArtwork(document, [&](Artwork& artwork) {
        if (artwork.file.empty() || artwork.folder.empty() || artwork.folder == utf8(folder) ||
            isAbsolute(artwork.file))
            return;
        artwork.file = nameFrom(folder, pathOf(artwork));
        artwork.folder = utf8(folder);
    });
}

} // namespace arcline::doc
