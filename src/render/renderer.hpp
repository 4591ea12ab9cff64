#pragma once

#include "render/shadow_map.hpp"
#include "render/target.hpp"

#include <optional>

namespace arcline::render {

/// Draws pictures with OpenGL 3.3: one instanced call for each kind of thing in each layer, from buffers that
/// stay on the GPU. Needs a current context for as long as it lives.
class Renderer {
public:
    /// Throws std::runtime_error if the driver refuses a shader.
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const Picture& picture, const Region& region, float scale);
    /// Draws off the screen. Gives red, green and blue from the top left, or nothing if the driver cannot
    /// hold a picture of that size.
    std::vector<std::uint8_t> capture(const Picture& picture, const glm::ivec2& size, float scale);

private:
    struct Batch {
        unsigned array = 0;
        unsigned buffer = 0;
        int count = 0;
    };
    struct Layer {
        std::array<Batch, meshCount> bodies;
        Batch faces, lines, dots;
        std::optional<std::uint64_t> revision;
    };
    struct Shape {
        unsigned buffer = 0;
        int vertices = 0;
    };
    void prepare(Layer& layer);
    void paint(const Picture& picture, const Region& region, float scale, bool shadowed);
    void setUniforms(const Picture& picture, const Region& region, float scale, bool shadowed) const;
    std::array<unsigned, 5> programs() const;
    void drawScenery(const Picture& picture);
    void drawFaces(const Batch& faces) const;
    void drawStandIns(const Picture& picture);
    /// What becomes of the parts of a layer that scenery covers.
    enum class Behind { Shown, Dimmed, Hidden };
    void drawLayer(const Layer& layer, Behind behind, bool solid) const;

    unsigned lineProgram_, dotProgram_, bodyProgram_, modelProgram_, faceProgram_;
    ModelRenderer models_;
    ShadowMap shadows_;
    Target target_;
    std::array<Shape, meshCount> shapes_;
    std::array<Layer, Picture::LayerCount> layers_;
};

} // namespace arcline::render
