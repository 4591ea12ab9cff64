#include "render/renderer.hpp"

#include "render/gl_support.hpp"
#include "render/meshes.hpp"

#include <algorithm>

namespace arcline::render {
namespace {

// Of what is behind scenery.
constexpr float dimmed = 0.3F;

// `share` is 1 for tracks, which are brought 1% of their distance nearer. A flat view's depth is linear.
void setLift(GLuint program, const Picture& picture, float share) {
    const bool flat = picture.toClip[0].w == 0 && picture.toClip[1].w == 0 && picture.toClip[2].w == 0;
    glUniform2f(glGetUniformLocation(program, "lift"), flat ? 0 : 0.01F * share, flat ? 2e-5F * share : 0);
}

bool isOpaque(const Model& model) {
    return std::ranges::all_of(model.instances, [](const Model::Instance& one) { return one.opacity >= 1; });
}

} // namespace

Renderer::Renderer()
    : lineProgram_(makeProgram("line")), dotProgram_(makeProgram("dot")), bodyProgram_(makeProgram("body")),
      modelProgram_(makeProgram("model")) {
    for (std::size_t mesh = 0; mesh < meshCount; ++mesh) {
        glGenBuffers(1, &shapes_[mesh].buffer);
        shapes_[mesh].vertices = upload(shapes_[mesh].buffer, trianglesOf(static_cast<Mesh>(mesh)));
    }
    for (Layer& layer : layers_)
        prepare(layer);
}

void Renderer::prepare(Layer& layer) {
    const auto create = [](Batch& batch) {
        glGenVertexArrays(1, &batch.array);
        glGenBuffers(1, &batch.buffer);
        glBindVertexArray(batch.array);
        return batch.buffer;
    };
    describe(create(layer.lines), sizeof(Line), 0, 1,
             {floats(3, offsetof(Line, from)), floats(3, offsetof(Line, to)),
              colour(offsetof(Line, fromColor)), colour(offsetof(Line, toColor)),
              floats(2, offsetof(Line, width))});
    describe(create(layer.dots), sizeof(Dot), 0, 1,
             {floats(3, offsetof(Dot, position)), floats(3, offsetof(Dot, behind)),
              colour(offsetof(Dot, fill)), colour(offsetof(Dot, outline)), floats(2, offsetof(Dot, radius))});
    for (std::size_t mesh = 0; mesh < meshCount; ++mesh) {
        describe(create(layer.bodies[mesh]), sizeof(Body), 2, 1,
                 {floats(3, offsetof(Body, position)), floats(3, offsetof(Body, scale)),
                  floats(4, offsetof(Body, rotation)), colour(offsetof(Body, color))});
        describe(shapes_[mesh].buffer, sizeof(Vertex), 0, 0,
                 {floats(3, offsetof(Vertex, position)), floats(3, offsetof(Vertex, normal))});
    }
}

Renderer::~Renderer() {
    const auto destroy = [](const Batch& batch) {
        glDeleteVertexArrays(1, &batch.array);
        glDeleteBuffers(1, &batch.buffer);
    };
    for (const Layer& layer : layers_) {
        for (const Batch& batch : layer.bodies)
            destroy(batch);
        destroy(layer.lines);
        destroy(layer.dots);
    }
    for (const Shape& shape : shapes_)
        glDeleteBuffers(1, &shape.buffer);
    for (const GLuint program : {lineProgram_, dotProgram_, bodyProgram_, modelProgram_})
        glDeleteProgram(program);
}

void Renderer::draw(const Picture& picture, const Region& region, float scale) {
    if (region.width <= 0 || region.height <= 0) return;
    glViewport(region.x, region.y, region.width, region.height);
    glScissor(region.x, region.y, region.width, region.height);
    glEnable(GL_SCISSOR_TEST);
    const glm::vec3 background =
        glm::vec3(picture.background.r, picture.background.g, picture.background.b) / 255.0F;
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
    for (const GLuint program : {lineProgram_, dotProgram_, bodyProgram_, modelProgram_}) {
        glUseProgram(program);
        setLift(program, picture, 1);
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &picture.toClip[0][0]);
        glUniform2f(glGetUniformLocation(program, "halfSize"), static_cast<float>(region.width) / 2,
                    static_cast<float>(region.height) / 2);
        glUniform1f(glGetUniformLocation(program, "scale"), scale);
        glUniform1f(glGetUniformLocation(program, "nearestW"), picture.nearestW);
        glUniform3fv(glGetUniformLocation(program, "light"), 1, &picture.light[0]);
    }
    models_.dropUnused();
    drawScenery(picture);
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        Layer& layer = layers_[i];
        const DrawList& list = picture.layers[i];
        if (layer.revision != list.revision) {
            layer.revision = list.revision;
            for (std::size_t mesh = 0; mesh < meshCount; ++mesh)
                layer.bodies[mesh].count = upload(layer.bodies[mesh].buffer, list.bodies[mesh]);
            layer.lines.count = upload(layer.lines.buffer, list.lines);
            layer.dots.count = upload(layer.dots.buffer, list.dots);
        }
        if (i == Picture::Objects) drawStandIns(picture);
        const bool covered = !picture.scenery.empty() && i < Picture::Handles;
        drawLayer(layer, !covered ? Behind::Shown : i == Picture::Ground ? Behind::Hidden : Behind::Dimmed);
    }
    glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
}

// What can be seen through comes last, and covers nothing. Each image lies a little over those before it.
void Renderer::drawScenery(const Picture& picture) {
    glUseProgram(modelProgram_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    const auto images =
        std::ranges::count_if(picture.scenery, [](const Model& model) { return !model.pixels.empty(); });
    for (const bool opaque : {true, false}) {
        glDepthMask(opaque);
        float image = 0;
        for (const Model& model : picture.scenery) {
            const bool isImage = !model.pixels.empty();
            setLift(modelProgram_, picture, isImage ? 0.3F * ++image / static_cast<float>(images) : 0);
            // A mesh is darker than it is, so that the tracks stand out. An image is as the game shows it.
            glUniform1f(glGetUniformLocation(modelProgram_, "brightness"), isImage ? 1 : 0.7F);
            if (isOpaque(model) == opaque) models_.draw(model, modelProgram_);
        }
    }
}

void Renderer::drawStandIns(const Picture& picture) {
    glUseProgram(modelProgram_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glUniform1f(glGetUniformLocation(modelProgram_, "brightness"), 1);
    setLift(modelProgram_, picture, 0.6F);
    for (const Model& model : picture.standIns)
        models_.draw(model, modelProgram_);
}

void Renderer::drawLayer(const Layer& layer, Behind behind) const {
    const auto run = [](GLuint program, const Batch& batch, GLenum mode, int vertices, Behind rule) {
        if (batch.count == 0) return;
        glUseProgram(program);
        glBindVertexArray(batch.array);
        const auto pass = [&](GLenum depthTest, float strength) {
            glDepthFunc(depthTest);
            glUniform1f(glGetUniformLocation(program, "strength"), strength);
            glDrawArraysInstanced(mode, 0, vertices, batch.count);
        };
        glDepthMask(GL_FALSE);
        if (rule == Behind::Dimmed) pass(GL_GREATER, dimmed);
        glDepthMask(mode == GL_TRIANGLES && rule != Behind::Shown);
        pass(rule == Behind::Shown ? GL_ALWAYS : GL_LEQUAL, 1);
    };
    // Of the bodies only the darts hide anything: obstacles are glass.
    for (std::size_t mesh = meshCount; mesh-- > 0;) {
        const Behind ofDarts = behind == Behind::Shown ? Behind::Hidden : behind;
        run(bodyProgram_, layer.bodies[mesh], GL_TRIANGLES, shapes_[mesh].vertices,
            static_cast<Mesh>(mesh) == Mesh::Dart ? ofDarts : Behind::Shown);
    }
    run(lineProgram_, layer.lines, GL_TRIANGLE_STRIP, 4, behind);
    run(dotProgram_, layer.dots, GL_TRIANGLE_STRIP, 4, behind);
}

} // namespace arcline::render
