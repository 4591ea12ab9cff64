// What the renderer's parts share.
#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <initializer_list>
#include <string>

namespace arcline::render {

/// From the embedded file NAME.glsl. Throws std::runtime_error if the driver refuses it.
GLuint makeProgram(const std::string& name);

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

/// Gives the bound vertex array these attributes, numbered from `first`.
void describe(GLuint buffer, GLsizei stride, GLuint first, GLuint divisor,
              std::initializer_list<Attribute> attributes);

/// Gives the number of items.
template <class Items>
int upload(GLuint buffer, const Items& items, GLenum usage = GL_DYNAMIC_DRAW) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(),
                 usage);
    return static_cast<int>(items.size());
}

} // namespace arcline::render
