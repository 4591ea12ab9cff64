#include "render/renderer.hpp"

#include "render/gl_support.hpp"
#include "render/meshes.hpp"

#include <algorithm>

namespace arcline::render {
namespace {

// Of what is behind scenery.
constexpr float dimmed = 0.3F;
constexpr int shadowUnit = 1;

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
      modelProgram_(makeProgram("model")), faceProgram_(makeProgram("face")) {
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
    describe(create(layer.faces), sizeof(Corner), 0, 0,
             {floats(3, offsetof(Corner, position)), colour(offsetof(Corner, color))});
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
        destroy(layer.faces);
        destroy(layer.lines);
        destroy(layer.dots);
    }
    for (const Shape& shape : shapes_)
        glDeleteBuffers(1, &shape.buffer);
    for (const GLuint program : programs())
        glDeleteProgram(program);
}

std::array<unsigned, 5> Renderer::programs() const {
    return {lineProgram_, dotProgram_, bodyProgram_, modelProgram_, faceProgram_};
}

void Renderer::draw(const Picture& picture, const Region& region, float scale) {
    if (region.width <= 0 || region.height <= 0) return;
    const bool shadowed = shadows_.update(picture, models_, shadowUnit);
    if (!picture.antialiased || !target_.begin({region.width, region.height}, true))
        return paint(picture, region, scale, shadowed);
    paint(picture, {0, 0, region.width, region.height}, scale, shadowed);
    target_.copyTo(region);
}

std::vector<std::uint8_t> Renderer::capture(const Picture& picture, const glm::ivec2& size, float scale) {
    const bool shadowed = shadows_.update(picture, models_, shadowUnit);
    for (Layer& layer : layers_)
        layer.revision.reset(); // It may be another picture than the last.
    if (!target_.begin(size, true) && !target_.begin(size, false)) return {};
    paint(picture, {0, 0, size.x, size.y}, scale, shadowed);
    return target_.read();
}

void Renderer::setUniforms(const Picture& picture, const Region& region, float scale, bool shadowed) const {
    const glm::mat4 toSun = picture.toSun.value_or(glm::mat4(1));
    for (const GLuint program : programs()) {
        const auto at = [program](const char* name) { return glGetUniformLocation(program, name); };
        glUseProgram(program);
        setLift(program, picture, 1);
        glUniformMatrix4fv(at("toClip"), 1, GL_FALSE, &picture.toClip[0][0]);
        glUniform2f(at("halfSize"), static_cast<float>(region.width) / 2,
                    static_cast<float>(region.height) / 2);
        glUniform1f(at("scale"), scale);
        glUniform1f(at("nearestW"), picture.nearestW);
        glUniform3fv(at("light"), 1, &picture.light[0]);
        glUniform3fv(at("sun"), 1, &picture.sun[0]);
        glUniform4fv(at("eye"), 1, &picture.eye[0]);
        glUniformMatrix4fv(at("toSun"), 1, GL_FALSE, &toSun[0][0]);
        glUniform1i(at("shadowed"), shadowed);
        glUniform1i(at("shadowMap"), shadowUnit);
    }
}

void Renderer::paint(const Picture& picture, const Region& region, float scale, bool shadowed) {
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
    setUniforms(picture, region, scale, shadowed);
    models_.dropUnused();
    drawScenery(picture);
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        Layer& layer = layers_[i];
        const DrawList& list = picture.layers[i];
        if (layer.revision != list.revision) {
            layer.revision = list.revision;
            for (std::size_t mesh = 0; mesh < meshCount; ++mesh)
                layer.bodies[mesh].count = upload(layer.bodies[mesh].buffer, list.bodies[mesh]);
            layer.faces.count = upload(layer.faces.buffer, list.faces);
            layer.lines.count = upload(layer.lines.buffer, list.lines);
            layer.dots.count = upload(layer.dots.buffer, list.dots);
        }
        drawFaces(layer.faces);
        if (i == Picture::Objects) drawStandIns(picture);
        const bool covered = !picture.scenery.empty() && i < Picture::Handles;
        drawLayer(layer,
                  picture.solid || (covered && i == Picture::Ground) ? Behind::Hidden
                  : covered                                          ? Behind::Dimmed
                                                                     : Behind::Shown,
                  picture.solid);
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
    // A mesh is darker than it is, so that the tracks stand out. An image is as the game shows it.
    const float meshBrightness = picture.solid ? 0.9F : 0.7F;
    for (const bool opaque : {true, false}) {
        glDepthMask(opaque);
        float image = 0;
        for (const Model& model : picture.scenery) {
            const bool isImage = !model.pixels.empty();
            setLift(modelProgram_, picture, isImage ? 0.3F * ++image / static_cast<float>(images) : 0);
            glUniform1f(glGetUniformLocation(modelProgram_, "brightness"), isImage ? 1 : meshBrightness);
            if ((isOpaque(model) && !(isImage && picture.stacksImages)) == opaque)
                models_.draw(model, modelProgram_);
        }
    }
}

void Renderer::drawStandIns(const Picture& picture) {
    glUseProgram(modelProgram_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glUniform1f(glGetUniformLocation(modelProgram_, "brightness"), 1);
    for (const Model& model : picture.standIns) {
        const bool isImage = !model.pixels.empty();
        setLift(modelProgram_, picture, isImage || !picture.solid ? 0.6F : 0);
        glDepthMask(!(isImage && picture.stacksImages));
        models_.draw(model, modelProgram_);
    }
}

void Renderer::drawLayer(const Layer& layer, Behind behind, bool solid) const {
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
    // Of the bodies only the darts hide anything, unless the picture is solid: obstacles are glass.
    for (std::size_t mesh = meshCount; mesh-- > 0;) {
        const bool isDart = static_cast<Mesh>(mesh) == Mesh::Dart;
        if (layer.bodies[mesh].count == 0) continue;
        glUseProgram(bodyProgram_);
        glUniform1i(glGetUniformLocation(bodyProgram_, "sunlit"), solid && !isDart);
        const Behind ofDarts = behind == Behind::Shown ? Behind::Hidden : behind;
        run(bodyProgram_, layer.bodies[mesh], GL_TRIANGLES, shapes_[mesh].vertices,
            isDart || solid ? ofDarts : Behind::Shown);
    }
    run(lineProgram_, layer.lines, GL_TRIANGLE_STRIP, 4, behind);
    run(dotProgram_, layer.dots, GL_TRIANGLE_STRIP, 4, behind);
}

void Renderer::drawFaces(const Batch& faces) const {
    if (faces.count == 0) return;
    glUseProgram(faceProgram_);
    glBindVertexArray(faces.array);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_LEQUAL);
    glDrawArrays(GL_TRIANGLES, 0, faces.count);
}

} // namespace arcline::render
