#include "render/target.hpp"

#include <glad/gl.h>

#include <algorithm>

namespace arcline::render {

Target::~Target() {
    glDeleteFramebuffers(FrameCount, frames_.data());
    glDeleteRenderbuffers(StoreCount, stores_.data());
}

bool Target::allocate() {
    if (frames_[Drawn] == 0) {
        glGenFramebuffers(FrameCount, frames_.data());
        glGenRenderbuffers(StoreCount, stores_.data());
    }
    GLint mostSamples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &mostSamples);
    GLint longestSide = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longestSide);
    if (std::max(size_.x, size_.y) > longestSide) return false;
    const auto attach = [&](Frame frame, Store store, GLenum format, GLenum as) {
        const GLint samples = frame == Drawn && antialiased_ ? std::min(mostSamples, 4) : 0;
        glBindFramebuffer(GL_FRAMEBUFFER, frames_[frame]);
        glBindRenderbuffer(GL_RENDERBUFFER, stores_[store]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, as, GL_RENDERBUFFER, stores_[store]);
        return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    };
    attach(Drawn, Depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    return attach(Drawn, Colour, GL_RGBA8, GL_COLOR_ATTACHMENT0) &&
           attach(Resolved, ResolvedColour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
}

bool Target::begin(const glm::ivec2& size, bool antialiased) {
    if (size != size_ || antialiased != antialiased_) {
        size_ = size;
        antialiased_ = antialiased;
        complete_ = allocate();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, complete_ ? frames_[Drawn] : 0);
    return complete_;
}

// Samples can only be merged into pixels of the same format, which the window's need not have.
void Target::resolve() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frames_[Drawn]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, frames_[Resolved]);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frames_[Resolved]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
}

void Target::copyTo(const Region& region) const {
    resolve();
    glBlitFramebuffer(0, 0, size_.x, size_.y, region.x, region.y, region.x + region.width,
                      region.y + region.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

std::vector<std::uint8_t> Target::read() const {
    resolve();
    std::vector<std::uint8_t> pixels = readPixels(size_);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return pixels;
}

std::vector<std::uint8_t> readPixels(const glm::ivec2& size) {
    const std::ptrdiff_t row = std::ptrdiff_t{3} * size.x;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(row * size.y));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    for (std::ptrdiff_t y = 0; y < size.y / 2; ++y)
        std::swap_ranges(pixels.begin() + y * row, pixels.begin() + (y + 1) * row,
                         pixels.end() - (y + 1) * row);
    return pixels;
}

} // namespace arcline::render
