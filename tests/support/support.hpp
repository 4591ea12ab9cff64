// What most tests need: documents from text, comparisons that print, and folders that clean up.
#pragma once

#include "motion/build/build.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <string>

namespace arcline::test {

/// A file of the checkout, such as "assets/examples/patrol.json".
std::filesystem::path sourceFile(std::string_view relative);
std::string contentsOf(const std::filesystem::path& file);
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// A document's text around these comma-separated tracks. `keys` are more top-level members, each with its
/// comma.
std::string documentText(std::string_view tracks, std::string_view keys = {});
/// Fails the test if the document does not open.
motion::SolvedScene sceneOf(std::string_view tracks, std::string_view keys = {});

/// For CHECK(actual == Near{{1, 2, 3}}).
struct Near {
    Vec3 value;
    double tolerance = 1e-3;
    bool operator==(const Vec3& actual) const { return glm::distance(actual, value) <= tolerance; }
};

/// A new empty folder, removed with all in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view utf8Name) const;

private:
    std::filesystem::path path_;
};

} // namespace arcline::test

template <>
struct doctest::StringMaker<arcline::Message> {
    static String convert(const arcline::Message& message) { return message.english().c_str(); }
};
template <>
struct doctest::StringMaker<arcline::Vec3> {
    static String convert(const arcline::Vec3& value);
};
template <>
struct doctest::StringMaker<arcline::test::Near> {
    static String convert(const arcline::test::Near& near);
};
