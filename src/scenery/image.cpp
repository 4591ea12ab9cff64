#include "base/text.hpp"
#include "scenery/exif.hpp"
#include "scenery/readers.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function" // Reported at the end of the file, so it cannot be scoped.
#endif
#include <stb_image.h>

#include <cstring>

namespace arcline::scenery {

std::optional<glm::ivec2> readImageSize(std::string_view bytes) {
    glm::ivec2 size(0);
    const int known = stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                            static_cast<int>(bytes.size()), &size.x, &size.y, nullptr);
    return known && size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

Expected<Asset> readImage(std::string_view bytes) {
    constexpr int largestSide = 16384;
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Asset asset;
    glm::ivec2& size = asset.imageSize;
    int channels = 0;
    size = readImageSize(bytes).value_or(size);
    if (size.x == 0) return Failure{"this is not a PNG or JPEG image that can be read. Save it again as PNG"};
    if (size.x > largestSide || size.y > largestSide)
        return Failure{
            Message("the image is {0} by {1} pixels, and a side can have at most {2}. Scale it down", size.x,
                    size.y, largestSide)};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, length, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!pixels) {
        const char* reason = stbi_failure_reason();
        return Failure{Message("the image is damaged ({0}). Save it again",
                               reason ? Message::verbatim(reason) : "unknown cause")};
    }
    asset.pixels.resize(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    std::memcpy(&asset.pixels[0].r, pixels.get(), asset.pixels.size() * sizeof(Colour));
    turnAsPhotographed(asset, bytes);
    const glm::vec2 half = glm::vec2(size) / 2.0F;
    asset.positions = {
        {-half.x, -half.y, 0}, {half.x, -half.y, 0}, {half.x, half.y, 0}, {-half.x, half.y, 0}};
    asset.colours.assign(4, Colour(255));
    asset.triangles = {{0, 1, 2}, {0, 2, 3}};
    return asset;
}

} // namespace arcline::scenery
