#include "render/shadow_map.hpp"

#include "render/gl_support.hpp"

namespace arcline::render {
namespace {

constexpr GLsizei shadowTexels = 2048; // Along a side.

} // namespace

ShadowMap::ShadowMap() : program_(makeProgram("caster")) {}

ShadowMap::~ShadowMap() {
    glDeleteProgram(program_);
    glDeleteFramebuffers(1, &frame_);
    glDeleteTextures(1, &texture_);
}

void ShadowMap::allocate() {
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadowTexels, shadowTexels, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &frame_);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    complete_ = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

bool ShadowMap::update(const Picture& picture, ModelRenderer& models, int unit) {
    if (!picture.toSun) return false;
    if (texture_ == 0) allocate();
    if (!complete_) return false;
    std::vector<Caster> casters;
    for (const Model& model : picture.scenery) {
        if (model.pixels.empty()) casters.push_back({model.owner, model.instances});
    }
    if (casters != casters_ || toSun_ != *picture.toSun) {
        casters_ = std::move(casters);
        toSun_ = *picture.toSun;
        glBindFramebuffer(GL_FRAMEBUFFER, frame_);
        glViewport(0, 0, shadowTexels, shadowTexels);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_POLYGON_OFFSET_FILL); // So that a face does not shade itself.
        glPolygonOffset(3, 8);
        glUseProgram(program_);
        glUniformMatrix4fv(glGetUniformLocation(program_, "toSun"), 1, GL_FALSE, &toSun_[0][0]);
        for (const Model& model : picture.scenery) {
            if (model.pixels.empty()) models.draw(model, program_);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, texture_);
    glActiveTexture(GL_TEXTURE0);
    return true;
}

} // namespace arcline::render
