// A glTF file as tinygltf parses it. That library checks no index or offset, so every one is checked here.
#pragma once

#include "base/json.hpp"
#include "scenery/asset.hpp"

#define TINYGLTF_NO_FS
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#define TINYGLTF_NO_EXTERNAL_IMAGE
#define TINYGLTF_NO_INCLUDE_JSON
#include <tiny_gltf.h>

#include <functional>

namespace arcline::scenery {

/// Thrown where the file contradicts itself.
struct Damage {
    explicit Damage(Message what) : cause(std::move(what)) {}
    Message cause;
};

template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, std::string_view list) {
    if (index < 0 || index >= std::ssize(items))
        throw Damage(Message("it refers to {0}[{1}], but has {2} of those", list, index, items.size()));
    return items[static_cast<std::size_t>(index)];
}

std::size_t checkedIndex(double index, std::size_t count, int accessor);
/// The first `wanted` components of each of an accessor's elements, in one list.
std::vector<double> valuesOf(const tinygltf::Model& model, int index, std::size_t wanted);

/// The JSON of a glTF 2 or GLB file, within the limits of any JSON file, since tinygltf has none.
Expected<Json> gltfOutlineOf(std::string_view bytes);
/// The same file, whose outline has been read, with another.
std::string withOutline(std::string_view bytes, const Json& outline);
/// Parses the file with its buffers, and calls `use`, which may throw a Damage or a Failure.
Expected<void> useGltfModel(std::string_view bytes, const Json& outline, Loading& loading,
                            const std::function<void(const tinygltf::Model&)>& use);

} // namespace arcline::scenery
