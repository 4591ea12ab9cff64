#pragma once

#include "scenery/asset.hpp"

namespace arcline::scenery {

/// A glTF or GLB file, ready for tinygltf: only what scenery needs, so that a missing texture or a broken
/// animation does no harm, and with its buffers read by our own rules.
struct GltfParts {
    std::string json;
    /// The `uri` of a buffer that is not a data URI is its index here.
    std::vector<std::string> buffers;
    bool hasTextures = false;
};
Result<GltfParts> unpackGltf(std::string_view bytes, Loading& loading);

} // namespace arcline::scenery
