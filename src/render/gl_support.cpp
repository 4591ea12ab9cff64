#include "render/gl_support.hpp"

#include <embedded.hpp>

#include <array>
#include <stdexcept>

namespace arcline::render {

GLuint makeProgram(const std::string& name) {
    const GLuint program = glCreateProgram();
    std::array<char, 1024> log{};
    for (const GLenum stage : {GLenum{GL_VERTEX_SHADER}, GLenum{GL_FRAGMENT_SHADER}}) {
        const std::string source =
            std::string("#version 330 core\n#define ") + (stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT") +
            "\n" + std::string(embedded::find(stage == GL_VERTEX_SHADER ? "depth.glsl" : "light.glsl")) +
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

} // namespace arcline::render
