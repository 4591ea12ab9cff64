// tests/reference holds documents with answers from an evaluation that shares no code with Arcline.
#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/model/launch_figures.hpp"
#include "motion/build/open.hpp"
#include "motion/launch/launch.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

#include <map>

namespace arcline::test {
namespace {

Json answersFor(std::string_view name) {
    return *parseJson(contentsOf(sourceFile(concat("tests/reference/", name, ".expected.json"))));
}

Vec3 vectorIn(const Json& list, std::size_t first = 0) {
    return {list.items[first].number, list.items[first + 1].number, list.items[first + 2].number};
}

std::map<std::string_view, double> figuresOf(const motion::Motion& motion) {
    std::map<std::string_view, double> figures{{"start", motion.clock().start},
                                               {"duration", motion.clock().duration},
                                               {"length", motion.trajectory->length()}};
    figures["copies"] = static_cast<double>(motion.timing().copies);
    if (!motion.flightPath()) return figures;
    const Flight& flight = motion.flightPath()->flight;
    for (const Known figure : allFigures)
        figures.emplace(doc::infoOf(figure).key, flight.measure(figure));
    figures["distance"] = glm::distance(flight.from, flight.to);
    figures["groundDistance"] = groundLength(flight.to - flight.from);
    figures["rise"] = flight.to.y - flight.from.y;
    return figures;
}

// The README's wider tolerances, for linked launches and for times that follow from lengths, are not needed.
void checkTrack(const motion::Motion& motion, const Json& answers) {
    const auto figures = figuresOf(motion);
    for (const Json& figure : answers["info"].items) {
        INFO(figure.key);
        if (figure.key != "markers")
            CHECK(std::abs(figures.at(figure.key) - figure.number) <= (figure.key == "length" ? 1e-3 : 1e-4));
    }
    for (const Json& marker : answers["info"]["markers"].items)
        CHECK(std::abs(motion.markerTime(marker.key).value_or(infinity) - marker.number) <= 1e-4);
    REQUIRE_FALSE(answers["samples"].items.empty());
    for (const Json& sample : answers["samples"].items) {
        const double time = sample["time"].number;
        const auto copy = static_cast<std::size_t>(sample["copy"].number);
        CAPTURE(time);
        CHECK(motion.position(time, copy) == Near{vectorIn(sample["position"])});
        CHECK(motion.pose(time, copy).position == Near{vectorIn(sample["position"])});
        for (const Json& channel : sample["channels"].items) {
            INFO(channel.key);
            const glm::dvec4 value = motion.channel(channel.key, time, copy).value_or(glm::dvec4(infinity));
            const auto wanted = channel.items.empty() ? std::span(&channel, 1) : std::span(channel.items);
            for (std::size_t i = 0; i < wanted.size(); ++i)
                CHECK(std::abs(value[static_cast<int>(i)] - wanted[i].number) <= 1e-4);
        }
        // Anything more would need comparing too.
        CHECK(sample.items.size() == 2U + sample["channels"].present() + sample["copy"].present());
    }
}

} // namespace

TEST_CASE("positions, times, lengths, markers and launch figures agree with the reference answers") {
    for (const std::string& name :
         std::vector<std::string>{"curves", "launch-basic", "timing", "launch-modes", "launch-linked",
                                  "instances", "sequences", "channels", "modifiers", "overshoot", "speeds",
                                  "drag", "parameters", "emitters", "emitters-flat"}) {
        const auto opened = motion::open(sourceFile(concat("tests/reference/", name, ".json")));
        REQUIRE_MESSAGE(static_cast<bool>(opened), opened.error().message.english());
        CHECK(opened->warnings.empty());
        const Json answers = answersFor(name);
        REQUIRE(answers.items.size() == opened->scene.motions.size());
        for (const Json& track : answers.items) {
            INFO(name, ": ", track.key);
            checkTrack(*opened->scene.find(track.key), track);
        }
    }
}

TEST_CASE("the public sampler is within a millimetre on every workload") {
    for (const std::string& name : std::vector<std::string>{"typical", "uneven", "cusp", "long"}) {
        INFO(name);
        const Result<Scene> scene = load(sourceFile(concat("tests/reference/workloads/", name, ".json")));
        REQUIRE(static_cast<bool>(scene));
        const Track& track = *scene->find("path");
        const Json answers = answersFor("workloads/" + name);
        CHECK(std::abs(track.duration() - answers["length"].number) <= 1e-3);
        REQUIRE(answers["rows"].items.size() >= 500);
        for (const Json& row : answers["rows"].items) {
            CHECK(track.position(row.items[0].number) == Near{vectorIn(row, 1)});
            CHECK(track.pose(row.items[0].number).position == Near{vectorIn(row, 1)});
        }
    }
}

} // namespace arcline::test
