#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace arcline::render {

/// A rectangle of the window in device pixels, from its bottom left.
struct Region {
    int x = 0, y = 0, width = 0, height = 0;
};

/// Red, green and blue of the framebuffer that is bound, from the top left.
std::vector<std::uint8_t> readPixels(const glm::ivec2& size);

/// Somewhere to draw off the screen, with several samples a pixel.
class Target {
public:
    Target() = default;
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target();

    /// Directs all drawing here. False, with the window's own pixels bound, if the driver cannot do it.
    bool begin(const glm::ivec2& size, bool antialiased);
    /// Each of these goes back to the window's pixels.
    void copyTo(const Region& region) const;
    /// Red, green and blue, from the top left.
    std::vector<std::uint8_t> read() const;

private:
    bool allocate();
    void resolve() const;

    enum Frame { Drawn, Resolved, FrameCount };
    enum Store { Colour, Depth, ResolvedColour, StoreCount };
    std::array<unsigned, FrameCount> frames_{};
    std::array<unsigned, StoreCount> stores_{};
    glm::ivec2 size_{0};
    bool antialiased_ = false;
    bool complete_ = false;
};

} // namespace arcline::render
