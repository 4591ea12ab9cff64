#include "bench/bench.hpp"

#include "base/text.hpp"
#include "motion/build/open.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <map>

namespace arcline::bench {
namespace {

std::map<std::string_view, void (*)()>& sections() {
    static std::map<std::string_view, void (*)()> all;
    return all;
}

void printRow(const Row& row) {
    for (const std::string& cell : row)
        std::cout << "| " << cell << ' ';
    std::cout << "|\n";
}

volatile double kept = 0;

} // namespace

Section::Section(std::string_view name, void (*run)()) {
    sections()[name] = run;
}

double threadSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

std::vector<double> bestSeconds(const std::vector<Job>& jobs, int rounds) {
    std::vector<double> best(jobs.size(), infinity);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            jobs[i](); // Brings its data back into the caches that the other jobs have used.
            const double began = threadSeconds();
            jobs[i]();
            best[i] = std::min(best[i], threadSeconds() - began);
        }
    }
    return best;
}

void keep(const Vec3& value) {
    kept = value.x + value.y + value.z;
}

void printTable(std::string_view title, const std::vector<Row>& rows) {
    std::cout << "### " << title << "\n\n";
    for (const Row& row : rows) {
        printRow(row);
        if (&row == rows.data()) printRow(Row(row.size(), "---"));
    }
    std::cout << std::endl;
}

std::string figure(double value) {
    if (!(value > 0 && value < infinity)) return value == 0 ? "0" : "-";
    return roundedNumber(value, std::max(2 - static_cast<int>(std::floor(std::log10(value))), 0));
}

std::filesystem::path sourceFile(std::string_view relative) {
    return pathFromUtf8(ARCLINE_SOURCE_DIR) / pathFromUtf8(relative);
}

motion::SolvedScene sceneOf(std::string_view tracks) {
    const std::string text = concat(R"({"format": "arcline", "version": 1, "tracks": [)", tracks, "]}");
    return valueOf(motion::openText(text, "benchmark")).scene;
}

void fail(std::string_view cause) {
    std::cerr << "arcline-bench: " << cause << '\n';
    std::exit(1);
}

} // namespace arcline::bench

int main(int count, char** arguments) {
    using namespace arcline;
    const std::vector<std::string_view> wanted(arguments + 1, arguments + count);
    std::vector<std::string> names;
    for (const auto& [name, run] : bench::sections())
        names.emplace_back(name);
    for (const std::string_view name : wanted) {
        if (!bench::sections().contains(name))
            bench::fail(concat("there is no section ", inQuotes(name), ". Use ", oneOf(names).english()));
    }
    for (const auto& [name, run] : bench::sections()) {
        if (!wanted.empty() && std::ranges::count(wanted, name) == 0) continue;
        // Each in a process of its own, so that none finds memory that another has left.
        if (fork() == 0) {
            run();
            return 0;
        }
        int status = 1;
        wait(&status);
        if (status != 0) return 1;
    }
}
