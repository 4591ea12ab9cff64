#include "render/models.hpp"

#include "render/gl_support.hpp"

#include <algorithm>

namespace arcline::render {
namespace {

GLuint textureOf(const Model& model) {
    // An image that is too large for the driver keeps every n-th pixel.
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    const int step = (std::max(model.imageSize.x, model.imageSize.y) + largest - 1) / largest;
    const glm::ivec2 size = (model.imageSize + step - 1) / step;
    std::vector<Model::Colour> thinned;
    for (std::ptrdiff_t y = 0; step > 1 && y < size.y; ++y) {
        for (std::ptrdiff_t x = 0; x < size.x; ++x)
            thinned.push_back(model.pixels[static_cast<std::size_t>((y * model.imageSize.x + x) * step)]);
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 step > 1 ? thinned.data() : model.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST); // Pixel art stays sharp.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

} // namespace

ModelRenderer::~ModelRenderer() {
    for (const auto& [owner, uploaded] : uploaded_)
        destroy(uploaded);
}

ModelRenderer::Uploaded ModelRenderer::uploadOf(const Model& model) {
    Uploaded uploaded;
    auto& buffers = uploaded.buffers;
    glGenVertexArrays(1, &uploaded.array);
    glGenBuffers(Uploaded::BufferCount, buffers.data());
    glBindVertexArray(uploaded.array);
    upload(buffers[Uploaded::Positions], model.positions, GL_STATIC_DRAW);
    upload(buffers[Uploaded::Colours], model.colours, GL_STATIC_DRAW);
    upload(buffers[Uploaded::Triangles], model.triangles, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[Uploaded::Triangles]);
    describe(buffers[Uploaded::Positions], sizeof(glm::vec3), 0, 0, {floats(3, 0)});
    describe(buffers[Uploaded::Colours], sizeof(Model::Colour), 1, 0, {colour(0)});
    describe(buffers[Uploaded::Instances], sizeof(Model::Instance), 2, 1,
             {floats(3, 0), floats(3, sizeof(glm::vec3)), floats(3, 2 * sizeof(glm::vec3)),
              floats(4, offsetof(Model::Instance, position)), floats(3, offsetof(Model::Instance, tint)),
              floats(4, offsetof(Model::Instance, cell))});
    if (!model.pixels.empty()) uploaded.texture = textureOf(model);
    return uploaded;
}

void ModelRenderer::destroy(const Uploaded& uploaded) {
    glDeleteVertexArrays(1, &uploaded.array);
    glDeleteBuffers(Uploaded::BufferCount, uploaded.buffers.data());
    glDeleteTextures(1, &uploaded.texture);
}

void ModelRenderer::dropUnused() {
    std::erase_if(uploaded_, [](const auto& entry) {
        const bool unused = entry.first.expired();
        if (unused) destroy(entry.second);
        return unused;
    });
}

void ModelRenderer::draw(const Model& model, unsigned program) {
    if (model.instances.empty()) return;
    const auto [entry, isNew] = uploaded_.try_emplace(model.owner);
    if (isNew) entry->second = uploadOf(model);
    const Uploaded& uploaded = entry->second;
    glBindVertexArray(uploaded.array);
    glBindTexture(GL_TEXTURE_2D, uploaded.texture);
    glUniform2f(glGetUniformLocation(program, "imageSize"), static_cast<float>(model.imageSize.x),
                static_cast<float>(model.imageSize.y));
    const int count = upload(uploaded.buffers[Uploaded::Instances], model.instances);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * model.triangles.size()), GL_UNSIGNED_INT,
                            nullptr, count);
}

} // namespace arcline::render
