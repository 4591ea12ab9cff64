#include "scenery/exif.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

using namespace std::string_literals;

std::string photoHead(char orientation, bool bigEndian) {
    const std::string tiff = bigEndian
                                 ? "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0"s
                                 : "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + orientation + "\0\0\0"s;
    return "\xFF\xD8\xFF\xE0\0\x04..\xFF\xE1\0\x1E"s + "Exif\0\0"s + tiff;
}

// The rows of "abc/def" as the file has them shown.
std::string rowsAsShown(std::string_view file) {
    scenery::Asset image;
    image.imageSize = {3, 2};
    for (const char letter : "abcdef"s)
        image.pixels.emplace_back(static_cast<unsigned char>(letter));
    scenery::turnAsPhotographed(image, file);
    std::string rows;
    int count = 0;
    for (const scenery::Colour& pixel : image.pixels) {
        if (count > 0 && count % image.imageSize.x == 0) rows += '/';
        rows += static_cast<char>(pixel.r);
        ++count;
    }
    return rows;
}

} // namespace

TEST_CASE("a photo is turned as its EXIF orientation says, and a damaged note turns nothing") {
    constexpr std::array shown{"abc/def",  "cba/fed",  "fed/cba",  "def/abc",
                               "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad"};
    for (std::size_t i = 0; i < shown.size(); ++i) {
        for (const bool bigEndian : {false, true})
            CHECK(rowsAsShown(photoHead(static_cast<char>(i + 1), bigEndian)) == shown[i]);
    }
    CHECK(rowsAsShown(photoHead(9, true)) == "abc/def");
    for (std::size_t length = 0; length < 38; ++length)
        CHECK(rowsAsShown(photoHead(6, true).substr(0, length)) == "abc/def");
}

} // namespace arcline::test
