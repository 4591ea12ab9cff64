#pragma once

#include "scenery/bvh.hpp"

#include "base/expected.hpp"

#include <array>
#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace arcline::scenery {

/// Red, green, blue and opacity, in sRGB.
using Colour = glm::vec<4, std::uint8_t>;
inline constexpr std::size_t mostTriangles = 20'000'000;

/// A file's contents, in its own coordinates. An image is also a mesh: a rectangle in the XY plane, centred,
/// one unit a pixel.
struct Asset {
    std::vector<glm::vec3> positions;
    std::vector<Colour> colours; ///< One for each position.
    std::vector<bool> animated;  ///< Whether an animation carries each position's node. Empty without one.
    std::vector<glm::uvec3> triangles;
    Bvh bvh;

    glm::ivec2 imageSize{0};
    std::vector<Colour> pixels; ///< From the top left. Empty for a mesh.

    /// What was left out or guessed, as sentences.
    std::vector<Message> notes;

    bool isImage() const { return !pixels.empty(); }
};

/// One load: what its caller and its reader tell each other while it goes on.
struct Loading {
    std::filesystem::path file;
    const std::atomic<bool>* stop = nullptr;
    std::atomic<double>* progress = nullptr;
    /// The other files that it asked for, found or not, such as an OBJ's materials.
    std::vector<std::filesystem::path> companions{};

    /// False once it should give up.
    bool reach(double share) const;
    /// Reads a file that this one names. Only local files are read.
    Expected<std::string> readCompanion(std::string name);
};

inline constexpr std::array<std::string_view, 6> extensions{".obj", ".gltf", ".glb", ".png", ".jpg", ".jpeg"};
/// By its extension, in any letter case.
bool isSceneryFile(const std::filesystem::path& file);
/// An image's pixels, from its header alone. None for any other file.
std::optional<glm::ivec2> imageSizeOf(const std::filesystem::path& file);

/// Reads OBJ, glTF, GLB, PNG or JPEG. The error names the file, the place and the cause.
Expected<std::shared_ptr<const Asset>> load(Loading& loading);

} // namespace arcline::scenery
