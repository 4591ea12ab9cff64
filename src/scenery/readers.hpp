// One reader for each kind of file. Their errors give the cause alone; `load` adds the file's name.
#pragma once

#include "scenery/asset.hpp"

namespace arcline::scenery {

/// By the extension of `loading.file`, with its vertices checked and its triangles ready for queries.
Expected<Asset> readAsset(std::string_view bytes, Loading& loading);

Expected<Asset> readObj(std::string_view bytes, Loading& loading);
/// glTF and GLB.
Expected<Asset> readGltf(std::string_view bytes, Loading& loading);
/// PNG and JPEG.
Expected<Asset> readImage(std::string_view bytes);

std::optional<glm::ivec2> readImageSize(std::string_view bytes);

/// For a face that has none.
inline const glm::dvec3 plainGrey{0.7};
/// From channels between 0 and 1.
Colour colourOf(const glm::dvec3& rgb);

} // namespace arcline::scenery
