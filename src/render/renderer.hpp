#pragma once

#include "render/models.hpp"

#include <optional>

namespace arcline::render {

/// A rectangle of the window in device pixels, from its bottom left.
struct Region {
    int x = 0, y = 0, width = 0, height = 0;
};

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

private:
    struct Batch {
        unsigned array = 0;
        unsigned buffer = 0;
        int count = 0;
    };
    struct Layer {
        std::array<Batch, meshCount> bodies;
        Batch lines, dots;
        std::optional<std::uint64_t> revision;
    };
    struct Shape {
        unsigned buffer = 0;
        int vertices = 0;
    };
    void prepare(Layer& layer);
    void drawScenery(const Picture& picture);
    void drawStandIns(const Picture& picture);
    /// What becomes of the parts of a layer that scenery covers.
    enum class Behind { Shown, Dimmed, Hidden };
    void drawLayer(const Layer& layer, Behind behind) const;

    unsigned lineProgram_, dotProgram_, bodyProgram_, modelProgram_;
    ModelRenderer models_;
    std::array<Shape, meshCount> shapes_;
    std::array<Layer, Picture::LayerCount> layers_;
};

} // namespace arcline::render
