// The benchmark's harness. To add a measurement, add a file to this folder that defines a Section.
#pragma once

#include "motion/build/build.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace arcline::bench {

/// Defined as a global, it adds a part to the run: `const Section paths("paths", measurePaths);`.
struct Section {
    Section(std::string_view name, void (*run)());
};

/// The CPU time that the calling thread has used.
double threadSeconds();

using Job = std::function<void()>;

/// The least thread CPU time, in seconds, that each job took. The jobs take turns in every round, so that a
/// busy spell of the machine falls on all alike.
std::vector<double> bestSeconds(const std::vector<Job>& jobs, int rounds);

/// Keeps the compiler from dropping the work behind a value.
void keep(const Vec3& value);

using Row = std::vector<std::string>;
/// As Markdown. The first row is the head.
void printTable(std::string_view title, const std::vector<Row>& rows);
/// To three significant digits.
std::string figure(double value);

/// A file of the checkout.
std::filesystem::path sourceFile(std::string_view relative);
/// The scene of these comma-separated tracks.
motion::SolvedScene sceneOf(std::string_view tracks);

[[noreturn]] void fail(std::string_view cause);
template <class T>
T valueOf(Expected<T> result) {
    if (!result) fail(result.error().message.english());
    return std::move(*result);
}

} // namespace arcline::bench
