#include "scenery/asset.hpp"

#include "base/paths.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "document/fields/field.hpp"
#include "document/model/artwork.hpp"
#include "scenery/readers.hpp"

#include <algorithm>

namespace arcline::scenery {
namespace {

namespace fs = std::filesystem;

// A device or a pipe would never end.
Expected<std::string> readPlainFile(const fs::path& file) {
    std::error_code ignored;
    if (fs::is_other(file, ignored)) return locate({"this is not an ordinary file"}, utf8(file));
    return readFile(file);
}

Expected<Asset> read(std::string_view bytes, Loading& loading) {
    if (bytes.empty()) return Failure{"the file is empty. Export it again"};
    if (bytes.starts_with("version https://git-lfs"))
        return Failure{"this is a Git LFS pointer, not the file itself. Run \"git lfs pull\""};
    const std::string extension = doc::extensionOf(loading.file);
    if (extension == ".obj") return readObj(bytes, loading);
    return extension.starts_with(".gl") ? readGltf(bytes, loading) : readImage(bytes);
}

bool isInRange(const glm::vec3& position) {
    return doc::anyNumber.holds(position.x) && doc::anyNumber.holds(position.y) &&
           doc::anyNumber.holds(position.z);
}

} // namespace

Colour colourOf(const glm::dvec3& rgb) {
    const auto byte = [](double value) { return value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0; };
    return {byte(rgb.r), byte(rgb.g), byte(rgb.b), 255};
}

bool Loading::reach(double share) const {
    if (progress) *progress = share;
    return !stop || !*stop;
}

Expected<std::string> Loading::readCompanion(std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (name.find("://") != std::string::npos || name.starts_with("//"))
        return Failure{
            Message("{0} is a network address, which Arcline does not fetch. Put the file beside this one",
                    inQuotes(name))
                .asSentence()};
    if (file.empty()) return locate({"there is no such file. Check its name and folder"}, name);
    companions.push_back(tidyPath(file.parent_path() / pathFromUtf8(name)));
    return readPlainFile(companions.back());
}

bool isSceneryFile(const fs::path& file) {
    return std::ranges::find(extensions, doc::extensionOf(file)) != extensions.end();
}

std::optional<glm::ivec2> imageSizeOf(const fs::path& file) {
    if (!isSceneryFile(file) || doc::isMeshFile(file)) return std::nullopt;
    const Expected<std::string> bytes = readPlainFile(file);
    return bytes ? readImageSize(*bytes) : std::nullopt;
}

Expected<Asset> readAsset(std::string_view bytes, Loading& loading) {
    Expected<Asset> asset = read(bytes, loading);
    if (!loading.reach(0.8)) return Failure{"loading was cancelled"};
    if (!asset) return asset;
    if (!std::ranges::all_of(asset->positions, isInRange))
        return Failure{"a vertex is no number, or lies more than a billion units out. Export it again"};
    asset->bvh = Bvh(asset->positions, asset->triangles);
    return asset;
}

Expected<std::shared_ptr<const Asset>> load(Loading& loading) {
    const auto failure = [&](const Failure& error) { return locate(error, utf8(loading.file)); };
    if (!isSceneryFile(loading.file))
        return failure(
            {"scenery is an OBJ, glTF or GLB mesh, or a PNG or JPEG image. Export it as one of those"});
    try {
        const Expected<std::string> bytes = readPlainFile(loading.file);
        if (!bytes) return bytes.error();
        Expected<Asset> asset = readAsset(*bytes, loading);
        if (!asset) return failure(asset.error());
        loading.reach(1);
        return std::make_shared<const Asset>(std::move(*asset));
    } catch (const std::bad_alloc&) {
        return failure({"there is not enough memory to load it. Export a simpler one"});
    } catch (const std::system_error&) {
        return failure({"it names a file in an encoding other than UTF-8. Rename that file"});
    }
}

} // namespace arcline::scenery
