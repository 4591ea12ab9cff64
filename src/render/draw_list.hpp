// What the renderer draws, as plain arrays in the layout of its buffers. The one header that `view` shares
// with it.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace arcline::render {

struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    static constexpr Rgba of(std::uint32_t rgb, double alpha = 1) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb), static_cast<std::uint8_t>(255 * alpha)};
    }
    constexpr Rgba faded(double alpha) const { return {r, g, b, static_cast<std::uint8_t>(a * alpha)}; }
    constexpr Rgba towards(Rgba other, double share) const {
        const auto mix = [share](std::uint8_t from, std::uint8_t to) {
            return static_cast<std::uint8_t>(from + (to - from) * share);
        };
        return {mix(r, other.r), mix(g, other.g), mix(b, other.b), mix(a, other.a)};
    }
    bool operator==(const Rgba&) const = default;
};

/// Widths, dashes and sizes are in pixels at a display scale of 1.
struct Line {
    glm::vec3 from, to;
    Rgba fromColor, toColor;
    float width;
    float dash; ///< 0 for a solid line.
};

enum class DotShape { Circle, Square, Diamond, Arrowhead, Cross };

struct Dot {
    glm::vec3 position;
    glm::vec3 behind; ///< An arrowhead points away from this.
    Rgba fill, outline;
    float radius;
    float shape;
};

/// Each fills -1 to 1. The dart points along +Z.
enum class Mesh { Dart, Sphere, Cylinder, Box };
inline constexpr std::size_t meshCount = 4;

struct Body {
    glm::vec3 position;
    glm::vec3 scale;
    glm::vec4 rotation;
    Rgba color;
};

/// Of a triangle that is not lit and hides nothing, such as a shadow.
struct Corner {
    glm::vec3 position;
    Rgba color;
};

/// Drawn in this order: faces, bodies, lines, dots. Positions are relative to the picture's origin.
struct DrawList {
    std::vector<Corner> faces; ///< In threes.
    std::array<std::vector<Body>, meshCount> bodies;
    std::vector<Line> lines;
    std::vector<Dot> dots;
    std::uint64_t revision = 0; ///< The renderer uploads a list again only when this has changed.
};

/// A mesh or an image from a file, and each place where it is drawn.
struct Model {
    using Colour = glm::vec<4, std::uint8_t>;
    struct Instance {
        glm::mat3 axes;
        glm::vec3 position;
        float opacity;
        glm::vec3 tint{1};
        glm::vec4 cell{0, 0, 1, 1}; ///< The part of an image that is shown: its corner and size, in shares.
        bool operator==(const Instance&) const = default;
    };
    std::shared_ptr<const void> owner; ///< Of the arrays, which never change.
    std::span<const glm::vec3> positions;
    std::span<const Colour> colours;
    std::span<const glm::uvec3> triangles;
    std::span<const Colour> pixels; ///< Empty for a mesh. An image is centred in XY, one unit a pixel.
    glm::ivec2 imageSize;
    std::vector<Instance> instances{};
};

struct Picture {
    /// From back to front. `Chosen` has the tracks that are selected or being changed, and the obstacles.
    enum Layer { Ground, Tracks, Chosen, Objects, Handles, Cursor, LayerCount };
    std::array<DrawList, LayerCount> layers;
    std::vector<Model> scenery; ///< Hides the ground, and dims the tracks and objects behind it.
    std::vector<Model> standIns;
    bool stacksImages = false; ///< As in a 2D game: each image covers those before it, whatever its depth.
    bool solid = false;        ///< As in a game: obstacles are opaque, and nothing shows through scenery.
    bool antialiased = true;
    glm::mat4 toClip{1};
    float nearestW = 0;        ///< Lines are cut where their clip w falls below this.
    glm::vec4 eye{0, 0, 1, 0}; ///< A place, or with a w of 0 the direction towards it.
    glm::vec3 light{0, 1, 0};  ///< For darts, which are lit from over the viewer's shoulder.
    glm::vec3 sun{0, 1, 0};    ///< Towards it.
    /// Takes all the scenery into the cube from -1 to 1, as the sun sees it. Without it there are no shadows.
    std::optional<glm::mat4> toSun;
    Rgba background;
};

} // namespace arcline::render
