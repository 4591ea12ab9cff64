#include "render/renderer.hpp"

#include "render/meshes.hpp"

#include <embedded.hpp>
#include <glad/gl.h>

#include <cstddef>
#include <stdexcept>
#include <string>

namespace arcline::render {
namespace {

GLuint makeProgram(const std::string& name) {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    for (const GLenum stage : {GLenum{GL_VERTEX_SHADER}, GLenum{GL_FRAGMENT_SHADER}}) {
        const std::string source = std::string("#version 330 core\n#define ") +
                                   (stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT") + "\n" +
                                   std::string(embedded::find(name + ".glsl"));
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        if (log[0] == 0) glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        throw std::runtime_error("The graphics driver refused the " + name + " shader: " + log.data());
    return program;
}

struct Attribute {
    GLint size;
    GLenum type;
    std::size_t offset;
};
constexpr Attribute floats(GLint count, std::size_t offset) {
    return {count, GL_FLOAT, offset};
}
constexpr Attribute colour(std::size_t offset) {
    return {4, GL_UNSIGNED_BYTE, offset};
}

void describe(GLuint buffer, GLsizei stride, GLuint first, GLuint divisor,
              std::initializer_list<Attribute> attributes) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(first);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(attribute.offset);
        glVertexAttribPointer(first, attribute.size, attribute.type, attribute.type != GL_FLOAT, stride,
                              offset);
        glVertexAttribDivisor(first++, divisor);
    }
}

template <class Item>
int upload(GLuint buffer, const std::vector<Item>& items) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                 GL_DYNAMIC_DRAW);
    return static_cast<int>(items.size());
}

} // namespace

Renderer::Renderer()
    : lineProgram_(makeProgram("line")), dotProgram_(makeProgram("dot")), bodyProgram_(makeProgram("body")) {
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
    for (const GLuint program : {lineProgram_, dotProgram_, bodyProgram_})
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
    for (const GLuint program : {lineProgram_, dotProgram_, bodyProgram_}) {
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &picture.toClip[0][0]);
        glUniform2f(glGetUniformLocation(program, "halfSize"), static_cast<float>(region.width) / 2,
                    static_cast<float>(region.height) / 2);
        glUniform1f(glGetUniformLocation(program, "scale"), scale);
        glUniform1f(glGetUniformLocation(program, "nearestW"), picture.nearestW);
        glUniform3fv(glGetUniformLocation(program, "light"), 1, &picture.light[0]);
    }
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
        drawLayer(layer);
    }
}

void Renderer::drawLayer(const Layer& layer) const {
    const auto run = [](GLuint program, const Batch& batch, GLenum mode, int vertices) {
        if (batch.count == 0) return;
        glUseProgram(program);
        glBindVertexArray(batch.array);
        glDrawArraysInstanced(mode, 0, vertices, batch.count);
    };
    // Only the darts hide anything: obstacles are glass, and lines and handles always show.
    for (std::size_t mesh = meshCount; mesh-- > 0;) {
        if (static_cast<Mesh>(mesh) == Mesh::Dart) glEnable(GL_DEPTH_TEST);
        run(bodyProgram_, layer.bodies[mesh], GL_TRIANGLES, shapes_[mesh].vertices);
    }
    glDisable(GL_DEPTH_TEST);
    run(lineProgram_, layer.lines, GL_TRIANGLE_STRIP, 4);
    run(dotProgram_, layer.dots, GL_TRIANGLE_STRIP, 4);
}

} // namespace arcline::render
