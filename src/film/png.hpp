#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace arcline::film {

/// A PNG file's bytes, from red, green and blue that begin at the top left.
std::string encodePng(std::span<const std::uint8_t> pixels, const glm::ivec2& size);

} // namespace arcline::film
