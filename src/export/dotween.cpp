// DOPath moves along straight lines by distance, and its ease says how far along it is at each time.
#include "clip/keyed_track.hpp"
#include "document/fields/choices.hpp"
#include "export/bake/modifier_recipe.hpp"
#include "export/bake/timeline.hpp"
#include "export/exporters.hpp"
#include "export/files/recognise.hpp"
#include "export/points.hpp"
#include "motion/core/rhythm.hpp"

namespace arcline::exchange {
namespace {

Json easeKey(double time, double value) {
    return Json::row().add("time", Json::of(time)).add("value", Json::of(value));
}

Json easeOf(const clip::Channel& keys) {
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < keys.size(); ++i)
        distances.push_back(distances.back() + glm::distance(keys[i - 1].value, keys[i].value));
    Json ease = Json::array().push(easeKey(0, 0));
    for (std::size_t i = 1; i + 1 < keys.size() && distances.back() > 0; ++i)
        ease.push(easeKey(keys[i].time / keys.back().time, distances[i] / distances.back()));
    return ease.push(easeKey(1, 1));
}

Json pointJson(const clip::Key& key) {
    Json point = Json::row();
    for (int axis = 0; axis < 3; ++axis)
        point.add(doc::choiceOf(static_cast<doc::Axis>(axis)).key, floatJson(key.value[axis]));
    return point;
}

Json trackJson(const std::string& name, const motion::Clock& clock, const clip::Channel& keys) {
    Json times = Json::array();
    Json points = Json::array();
    for (std::size_t i = 0; i < keys.size(); ++i) {
        // A wait is in the ease alone. What never moves still needs one waypoint.
        const bool moves = i > 0 && keys[i].value != keys[i - 1].value;
        if (!moves && (i + 1 < keys.size() || !points.items.empty())) continue;
        times.push(i + 1 < keys.size() ? floatJson(keys[i].time) : tidy(clock.duration));
        points.push(pointJson(keys[i]));
    }
    Json track = Json::object();
    track.add("name", Json::of(name)).add("start", tidy(clock.start)).add("duration", tidy(clock.duration));
    track.add("loop", Json::of(doc::choiceOf(clock.loop).key));
    if (clock.loopFrom > 0) track.add("loopFrom", tidy(clock.loopFrom));
    track.add("from", pointJson(keys.front()));
    track.add("times", std::move(times)).add("points", std::move(points)).add("ease", easeOf(keys));
    return track;
}

} // namespace

Exported writeDotween(Job& job) {
    Exported exported{.bytes = {}, .positionError = 0};
    Json tracks = Json::array();
    for (const motion::Motion* motion : job.motions) {
        for (std::size_t copy = 0; copy < motion->timing().copies && !job.budget.spent(); ++copy) {
            const motion::Clock clock = motion::rhythmOfModifiers(*motion, copy).isStill()
                                            ? motion->timing().clockOf(copy)
                                            : clip::clockOfModifiers(motion::siteOf(*motion), copy);
            const clip::MotionSpan pass(*motion, copy, clock.start, clock.duration, job.budget);
            const clip::Fit fit =
                fitForEngines(pass.position(), job.tolerance, clip::Interpolation::Linear, job.budget);
            if (job.budget.spent()) return exported;
            exported.positionError = std::max(*exported.positionError, fit.error);
            tracks.push(trackJson(clip::nameOf(*motion, copy), clock, job.axes.positions(fit.keys)));
            exported.keys += tracks.items.back()["points"].items.size();
            job.advance(motion->timing().copies);
        }
    }
    exported.bytes = printJson(markedRoot().add("tracks", std::move(tracks)));
    warnOfPrecision(job, exported);
    return exported;
}

} // namespace arcline::exchange
