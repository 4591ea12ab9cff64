#include "support/support.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "motion/build/open.hpp"

#include <fstream>
#include <random>

namespace arcline::test {

namespace fs = std::filesystem;

fs::path sourceFile(std::string_view relative) {
    return pathFromUtf8(ARCLINE_SOURCE_DIR) / pathFromUtf8(relative);
}

std::string contentsOf(const fs::path& file) {
    const Expected<std::string> bytes = readFile(file);
    REQUIRE_MESSAGE(static_cast<bool>(bytes), bytes.error().message.english());
    return *bytes;
}

void writeFile(const fs::path& file, std::string_view bytes) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

std::string documentText(std::string_view tracks, std::string_view keys) {
    return concat(R"({"format": "arcline", "version": 1, )", keys, R"("tracks": [)", tracks, "]}");
}

motion::SolvedScene sceneOf(std::string_view tracks, std::string_view keys) {
    Expected<motion::Opened> opened = motion::openText(documentText(tracks, keys), "test");
    REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
    return std::move(opened->scene);
}

TemporaryFolder::TemporaryFolder()
    : path_(fs::temp_directory_path() / concat("arcline-test-", std::random_device()())) {
    fs::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::operator/(std::string_view utf8Name) const {
    return path_ / pathFromUtf8(utf8Name);
}

} // namespace arcline::test

doctest::String doctest::StringMaker<arcline::Vec3>::convert(const arcline::Vec3& value) {
    return arcline::printJsonLine(arcline::Json::of(value)).c_str();
}

doctest::String doctest::StringMaker<arcline::test::Near>::convert(const arcline::test::Near& near) {
    return toString(near.value) + " within " + toString(near.tolerance);
}
