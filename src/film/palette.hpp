#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace arcline::film {

using Colour = glm::vec<3, std::uint8_t>;

struct Indexed {
    std::vector<Colour> palette;
    std::vector<std::uint8_t> indices; ///< One for each pixel.
};

/// With at most `most` colours, up to 256; exactly, if the pixels have no more. giflib's own reduction keeps
/// five bits of each primary, which bands the dark greys that most scenes are made of.
Indexed reduceColours(std::span<const Colour> pixels, std::size_t most);

} // namespace arcline::film
