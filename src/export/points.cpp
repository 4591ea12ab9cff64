#include "export/points.hpp"

#include "base/text.hpp"
#include "clip/keyed_track.hpp"
#include "export/exporters.hpp"
#include "export/files/recognise.hpp"

namespace arcline::exchange {

namespace {

// A long list as its text, laid out as printJson would: a node for each number takes ten times the memory.
Json spelt(std::string_view items, std::string_view beforeClosing) {
    return {.kind = Json::Kind::Number, .text = concat("[", items, beforeClosing, "]")};
}

} // namespace

std::vector<double> evenTimes(const motion::Motion& motion, int count, std::size_t copy) {
    const motion::Clock clock = motion.timing().clockOf(copy);
    std::vector<double> times;
    times.reserve(static_cast<std::size_t>(count) + 1);
    for (int i = 0; i < count; ++i)
        times.push_back(clock.start + clock.duration * i / count);
    times.push_back(clock.end());
    return times;
}

Json tidy(double value) {
    return Json::of(roundTo(value, 9));
}

Json tidy(const Vec3& value) {
    return Json::array().push(tidy(value.x)).push(tidy(value.y)).push(tidy(value.z));
}

Json tidyObject(const Vec3& value) {
    return Json::row().add("x", tidy(value.x)).add("y", tidy(value.y)).add("z", tidy(value.z));
}

Expected<void> checkPointCount(std::span<const motion::Motion* const> motions) {
    constexpr std::uint64_t mostPoints = 2'000'000; // About 150 MB of text.
    std::uint64_t total = 0;
    for (const motion::Motion* motion : motions)
        total += (static_cast<std::uint64_t>(motion->sampleCount()) + 1) * motion->timing().copies;
    if (total <= mostPoints) return {};
    return Failure{Message("the export would hold {0} points, and the most is {1}. Lower the tracks' samples "
                           "or copies, or export fewer tracks.",
                           total, mostPoints)};
}

// Each track's dots, as the editor draws them. Copies follow as "name#1" and so on.
Exported writePoints(Job& job) {
    Exported exported;
    Json tracks = Json::array();
    for (const motion::Motion* motion : job.motions) {
        for (std::size_t copy = 0; copy < motion->timing().copies && !job.budget.stopped(); ++copy) {
            const motion::Clock clock = motion->timing().clockOf(copy);
            std::string times;
            std::string points;
            for (const double time : evenTimes(*motion, motion->sampleCount(), copy)) {
                times.append(times.empty() ? "" : ", ").append(printJsonLine(tidy(time - clock.start)));
                points.append(points.empty() ? "\n        " : ",\n        ")
                    .append(printJsonLine(tidyObject(job.axes.point(motion->position(time, copy)))));
                ++exported.keys;
            }
            Json track = Json::object();
            track.add("name", Json::of(clip::nameOf(*motion, copy)));
            track.add("start", tidy(clock.start)).add("duration", tidy(clock.duration));
            track.add("times", spelt(times, "")).add("points", spelt(points, "\n      "));
            tracks.push(std::move(track));
            job.advance(motion->timing().copies);
        }
    }
    exported.bytes = printJson(markedRoot().add("tracks", std::move(tracks)));
    return exported;
}

} // namespace arcline::exchange
