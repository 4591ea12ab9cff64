// The nodes of a glTF file and the keys that move them, checked and without the parser's types.
#pragma once

#include "document/model/channels.hpp"
#include "scenery/asset.hpp"

namespace arcline::scenery {

struct GltfNode {
    std::string name{};
    std::optional<std::size_t> parent{};
    Vec3 translation{0};
    glm::dvec4 rotation{0, 0, 0, 1}; ///< x, y, z, w.
    Vec3 scale{1};
    bool isJoint = false;
    std::optional<doc::Lens> lens{};
};

struct GltfChannel {
    enum class Part { Translation, Rotation, Scale };
    enum class Blend { Linear, Step, Cubic };

    std::size_t node = 0;
    Part part = Part::Translation;
    Blend blend = Blend::Linear;
    std::vector<double> times{}; ///< At least one, and rising.
    std::vector<glm::dvec4>
        values{}; ///< A cubic key has three: its tangent in, its value and its tangent out.
    bool changes = false;

    const glm::dvec4& value(std::size_t key) const {
        return values[blend == Blend::Cubic ? 3 * key + 1 : key];
    }
    const glm::dvec4& in(std::size_t key) const { return values[3 * key]; }
    const glm::dvec4& out(std::size_t key) const { return values[3 * key + 2]; }
};

struct GltfAnimation {
    std::string name{};
    std::vector<GltfChannel> channels{};
    bool hasOthers = false; ///< Channels for something other than a node's transform.
};

struct GltfAnimations {
    std::vector<GltfNode> nodes{};
    std::vector<std::size_t> parentsFirst{}; ///< All of the nodes.
    std::vector<GltfAnimation> animations{};
    bool hasMeshes = false;
    bool isOwn = false; ///< Arcline exported it.
};

/// glTF or GLB. Of a file without animations, only the flags are read, which is quick.
Expected<GltfAnimations> readGltfAnimations(std::string_view bytes, Loading& loading);

} // namespace arcline::scenery
