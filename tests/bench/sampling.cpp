// One query at a random time, on the four workloads, beside the baselines.
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "bench/baselines.hpp"
#include "bench/bench.hpp"
#include "motion/build/open.hpp"
#include "motion/path/path.hpp"

#include <arcline/arcline.hpp>

#include <random>

namespace arcline::bench {
namespace {

constexpr std::size_t queries = 65'536;

std::vector<double> randomUpTo(double limit) {
    std::mt19937_64 random(1);
    std::vector<double> values(queries);
    for (double& value : values)
        value = std::uniform_real_distribution(0.0, limit)(random);
    return values;
}

// Answers are stored, as a game would store them. A running sum would time its own chain of additions.
template <class Query>
Job sampling(const std::vector<double>& inputs, Query query) {
    return [&inputs, query] {
        std::array<Vec3, 64> answers{};
        for (std::size_t i = 0; i < queries; ++i)
            answers[i % answers.size()] = query(inputs[i]);
        for (const Vec3& answer : answers)
            keep(answer);
    };
}

template <class Query>
double worstError(const Json& expected, Query query) {
    double worst = 0;
    for (const Json& row : expected["rows"].items) {
        const Vec3 answer(row.items[1].number, row.items[2].number, row.items[3].number);
        worst = std::max(worst, glm::distance(query(row.items[0].number), answer));
    }
    return worst;
}

struct Figures {
    Outcome position, pose, floor, inlined, table, three, godot;
};

// Every workload moves at speed 1, so a time is a distance.
Figures measure(const std::string& workload) {
    const std::string stem = "tests/reference/workloads/" + workload;
    const Json expected = valueOf(parseJson(valueOf(readFile(sourceFile(stem + ".expected.json")))));
    const Result<Scene> loaded = load(sourceFile(stem + ".json"));
    if (!loaded) fail(loaded.error().message);
    const Scene& scene = *loaded;
    const Track* track = scene.find("path");
    const doc::Document document = valueOf(motion::open(sourceFile(stem + ".json"))).scene.document;
    const std::vector<curves::Cubic> segments = motion::segmentsOf(*document.tracks[0]->as<doc::Path>());
    const DistanceTable table(segments);

    const auto position = [track](double time) { return track->position(time); };
    const auto pose = [track](double time) { return track->pose(time).position; };
    const auto lookUp = [&table](double distance) { return table.position(distance); };
    const auto called = [cubics = segments.data()](double at) { return bareCubic(cubics, at); };
    const auto inlined = [cubics = segments.data()](double at) { return bareCubicInlined(cubics, at); };
    const std::vector<double> times = randomUpTo(track->duration());
    const std::vector<double> parameters = randomUpTo(static_cast<double>(segments.size()));
    const std::vector<double> best =
        bestSeconds({sampling(times, position), sampling(times, pose), sampling(parameters, called),
                     sampling(parameters, inlined), sampling(times, lookUp)},
                    40);
    const auto each = [&](std::size_t job) { return 1e9 * best[job] / queries; };
    const double floorError = worstError(expected, [&](double distance) {
        return called(std::min(distance / track->duration(), 1 - 1e-12) *
                      static_cast<double>(segments.size()));
    });
    return {{each(0), worstError(expected, position)},
            {each(1), worstError(expected, pose)},
            {each(2), floorError},
            {each(3), floorError},
            {each(4), worstError(expected, lookUp)},
            runThree(workload),
            runGodot(workload)};
}

void measureSampling() {
    const Row workloads{"typical", "uneven", "cusp", "long"};
    std::vector<Figures> all;
    all.reserve(workloads.size());
    for (const std::string& workload : workloads)
        all.push_back(measure(workload));

    const auto head = [&](Row row) {
        row.insert(row.end(), workloads.begin(), workloads.end());
        return std::vector<Row>{row};
    };
    using Member = Outcome Figures::*;
    std::vector<Row> times = head({"Method"});
    std::vector<Row> errors = head({"Method"});
    for (const auto& [name, member] :
         std::vector<std::pair<std::string, Member>>{{"Arcline `position`", &Figures::position},
                                                     {"Arcline `pose`", &Figures::pose},
                                                     {"Floor", &Figures::floor},
                                                     {"Floor, inlined", &Figures::inlined},
                                                     {"Table", &Figures::table},
                                                     {"three.js `getPointAt`", &Figures::three},
                                                     {"Godot `interpolate_baked`", &Figures::godot}}) {
        times.push_back({name});
        errors.push_back({name});
        for (const Figures& figures : all) {
            times.back().push_back(figure((figures.*member).nanoseconds));
            errors.back().push_back(figure(1000 * (figures.*member).worstError));
        }
    }
    std::vector<Row> ratios = head({"Time over time", "Goal"});
    const auto addRatio = [&](const char* name, const char* goal, Member above, Member below) {
        ratios.push_back({name, goal});
        for (const Figures& figures : all)
            ratios.back().push_back(figure((figures.*above).nanoseconds / (figures.*below).nanoseconds));
    };
    addRatio("`position` / floor", "at most 2.5; 4 on long", &Figures::position, &Figures::floor);
    addRatio("`position` / inlined floor", "", &Figures::position, &Figures::inlined);
    addRatio("`pose` / floor", "at most 25", &Figures::pose, &Figures::floor);
    addRatio("`pose` / inlined floor", "", &Figures::pose, &Figures::inlined);
    addRatio("Table / `position`", "at least 2", &Figures::table, &Figures::position);
    addRatio("three.js / `position`", "at least 10", &Figures::three, &Figures::position);
    addRatio("Godot / `position`", "at least 10", &Figures::godot, &Figures::position);

    printTable("Nanoseconds a query", times);
    printTable("Worst error in millimetres (goal: 1)", errors);
    printTable("Ratios", ratios);
}

const Section section("sampling", measureSampling);

} // namespace
} // namespace arcline::bench
