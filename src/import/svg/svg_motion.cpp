#include "import/svg/svg_motion.hpp"

#include "base/text.hpp"
#include "curves/spline.hpp"
#include "import/scan.hpp"
#include "motion/path/path.hpp"

#include <algorithm>
#include <cmath>

namespace arcline::importer {
namespace {

constexpr double jumpSeconds = 1e-3; // A path cannot be in two places at once.

// "4s", "250ms", "2min", "01:30", or a number of seconds.
std::optional<double> parseClockValue(std::string_view text) {
    text = trimmed(text);
    std::optional<double> value = takeNumber(text);
    for (std::optional<double> field; value && take(text, ":") && (field = takeNumber(text));)
        value = 60 * *value + *field;
    if (!value || !(text.empty() || isOneOf(text, "s ms min h"))) return std::nullopt;
    return *value * (text == "ms" ? 1e-3 : text == "min" ? 60 : text == "h" ? 3600 : 1);
}

std::vector<double> listedNumbers(std::string_view text) {
    std::vector<double> numbers;
    for (std::optional<double> number; skipAny(text, " \t\n;,"), (number = takeNumber(text));)
        numbers.push_back(*number);
    return numbers;
}

// A missing y is 0.
Vec2 pointIn(std::string_view text) {
    const double x = takeListed(text).value_or(0);
    take(text, "px");
    return {x, takeListed(text).value_or(0)};
}

curves::Spline splineThrough(const doc::Path& path) {
    return {motion::segmentsOf(path), path.points[path.closed ? 0 : path.points.size() - 1].position};
}

// The part of a spline between two distances, which may run backwards.
void drawStretch(Outline& pen, const curves::Spline& spline, double from, double to, bool straight) {
    const curves::Spot first = spline.atDistance(from);
    const curves::Spot last = spline.atDistance(to);
    const bool back = to < from;
    for (std::size_t i = first.segment;; back ? --i : ++i) {
        const curves::Cubic& cubic = spline.segments()[i];
        const double begins = i == first.segment ? first.u : back ? 1 : 0;
        const double ends = i == last.segment ? last.u : back ? 0 : 1;
        const double third = (ends - begins) / 3;
        const Vec3 end = cubic.position(ends);
        if (std::abs(third) > 1e-9 && straight)
            pen.lineTo(end);
        else if (std::abs(third) > 1e-9)
            pen.curveTo(cubic.position(begins) + third * cubic.derivative(begins),
                        end - third * cubic.derivative(ends), end);
        if (i == last.segment) return;
    }
}

// How far along its route an element is at each of some times.
struct Keyframes {
    std::vector<double> distances{};
    std::vector<double> times{};   // From 0 to 1.
    std::vector<double> splines{}; // Four numbers for each step, or none.
    bool discrete = false;

    std::optional<doc::Ease> easeOf(std::size_t step) const {
        if (splines.size() < 4 * step + 4) return std::nullopt;
        doc::Ease ease{doc::Ease::Kind::Bezier};
        for (std::size_t i = 0; i < 4; ++i)
            ease.bezier[i] = std::clamp(splines[4 * step + i], 0.0, 1.0);
        return ease;
    }
};

// Draws the route again as it is travelled, with its turns back and its waits.
doc::Path retrace(Job& job, const doc::Path& route, const Keyframes& keys, double duration) {
    const curves::Spline spline = splineThrough(route);
    if (keys.distances == std::vector{0.0, spline.length()} && keys.times == std::vector{0.0, 1.0} &&
        !keys.discrete) {
        doc::Path path = route;
        path.duration = duration;
        path.ease = keys.easeOf(0).value_or(doc::Ease{});
        return path;
    }
    const Vec3 begins = spline.position(spline.atDistance(keys.distances[0]));
    Outline pen(job);
    pen.moveTo(begins);
    const auto count = [&] { return pen.paths.empty() ? 1 : pen.paths[0].points.size(); };
    double now = 0;
    double leaves = 0;
    for (std::size_t i = 1; i < keys.times.size(); ++i) {
        const std::size_t before = count();
        drawStretch(pen, spline, keys.distances[i - 1], keys.distances[i], route.curve == doc::Curve::Linear);
        const double due = keys.times[i] * duration;
        if (count() == before) {
            leaves = due;
            continue;
        }
        std::vector<doc::Point>& points = pen.paths[0].points;
        leaves = std::max(now, keys.discrete ? due - jumpSeconds : leaves);
        points[before - 1].wait = roundTo(leaves - now, 9);
        points[before - 1].ease = keys.easeOf(i - 1);
        points.back().arrive = now = roundTo(std::max(due, leaves + jumpSeconds), 9);
    }
    doc::Path path = pen.paths.empty() ? doc::Path{.points = {{.position = begins}}} : pen.paths[0];
    path.duration = std::max(duration, now);
    if (now > 0) path.points.back().wait = roundTo(*path.duration - now, 9);
    return path;
}

// Sub-paths follow each other, and share the time by their lengths.
std::vector<Journey> inTurn(std::vector<doc::Path> paths, std::optional<double> duration, double start) {
    double total = 0;
    for (const doc::Path& path : paths)
        total += splineThrough(path).length();
    std::vector<Journey> journeys;
    for (doc::Path& path : paths) {
        if (duration) path.duration = *duration * (splineThrough(path).length() / total);
        journeys.push_back({std::move(path), start});
        start += journeys.back().path.duration.value_or(0);
    }
    return journeys;
}

std::vector<Vec2> valuesListed(pugi::xml_node animation) {
    std::vector<Vec2> values;
    for (std::string_view rest = trimmed(animation.attribute("values").value()); !rest.empty();)
        values.push_back(pointIn(takeUntil(rest, ';')));
    const Vec2 from = pointIn(animation.attribute("from").value());
    if (values.empty() && animation.attribute("to"))
        return {from, pointIn(animation.attribute("to").value())};
    if (values.empty()) return {from, from + pointIn(animation.attribute("by").value())};
    return values;
}

// `corners` are the distances of the route's own points. None if the lists do not agree.
std::optional<Keyframes> keyframesOf(pugi::xml_node animation, std::vector<double> corners) {
    const std::string_view mode =
        animation.attribute("calcMode")
            .as_string(localName(animation) == "animateMotion" ? "paced" : "linear");
    const double length = corners.back();
    Keyframes keys{listedNumbers(animation.attribute("keyPoints").value()),
                   listedNumbers(animation.attribute("keyTimes").value()),
                   listedNumbers(mode == "spline" ? animation.attribute("keySplines").value() : ""),
                   mode == "discrete"};
    if (keys.distances.empty() && mode == "paced") return Keyframes{{0, length}, {0, 1}};
    const bool byCorners =
        keys.distances.empty() &&
        (keys.times.empty() ? keys.splines.size() != 4 : keys.times.size() == corners.size());
    if (keys.distances.empty()) keys.distances = keys.times.empty() ? std::vector{0.0, 1.0} : keys.times;
    for (double& distance : keys.distances)
        distance = std::clamp(distance, 0.0, 1.0) * length;
    if (byCorners) keys.distances = std::move(corners);
    const std::size_t count = keys.distances.size();
    for (std::size_t i = keys.times.empty() ? 0 : count; i < count && count > 1; ++i)
        keys.times.push_back(static_cast<double>(i) / static_cast<double>(keys.discrete ? count : count - 1));
    if (keys.times.size() != count || keys.times[0] != 0 || keys.times.back() > 1 ||
        !std::ranges::is_sorted(keys.times))
        return std::nullopt;
    return keys;
}

std::optional<doc::Ease> cssEase(std::string_view words) {
    constexpr auto named =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"linear", ""},
                                                                      {"ease-in-out", ".42 0 .58 1"},
                                                                      {"ease-in", ".42 0 1 1"},
                                                                      {"ease-out", "0 0 .58 1"}});
    std::string_view numbers = ".25 .1 .25 1";
    for (const auto& [name, spline] : named) {
        if (isOneOf(name, words)) numbers = spline;
    }
    constexpr std::string_view function = "cubic-bezier(";
    if (const std::size_t at = words.find(function); at != std::string_view::npos)
        numbers = words.substr(at + function.size());
    return Keyframes{.splines = listedNumbers(numbers)}.easeOf(0);
}

} // namespace

bool isTravel(pugi::xml_node animation) {
    return localName(animation) == "animateMotion" ||
           (localName(animation) == "animateTransform" &&
            std::string_view(animation.attribute("type").as_string("translate")) == "translate");
}

std::vector<Journey> followAnimation(Job& job, pugi::xml_node animation, Outline route) {
    const auto text = [&](const char* name) { return trimmed(animation.attribute(name).value()); };
    const auto skip = [&](const Message& reason) { job.skipAt(reason, offsetOf(animation)); };
    if (route.paths.empty() && !route.trace(text("path")))
        skip("The rest of a path's data, after a fault in it");
    std::vector<double> corners;
    if (route.paths.empty()) {
        const std::vector<Vec2> values = valuesListed(animation);
        route.moveTo(values[0]);
        for (std::size_t i = 0; i < values.size(); ++i) {
            route.lineTo(values[i]);
            corners.push_back(i == 0 ? 0 : corners.back() + glm::distance(values[i - 1], values[i]));
        }
    }
    const double duration = parseClockValue(text("dur")).value_or(0);
    if (route.paths.empty() || !(duration > 0)) {
        skip("Animations with no route or no duration");
        return {};
    }
    std::string_view begins = text("begin");
    const std::optional<double> start = begins.empty() ? 0 : parseClockValue(takeUntil(begins, ';'));
    if (!start) skip("Starts that wait for an event. Those motions start at 0");
    if (route.paths.size() > 1) skip("The repeats and key times of motions with several sub-paths");
    if (route.paths.size() > 1) return inTurn(std::move(route.paths), duration, start.value_or(0));

    const curves::Spline spline = splineThrough(route.paths[0]);
    for (std::size_t i = 0, count = corners.empty() ? spline.segments().size() + 1 : 0; i < count; ++i)
        corners.push_back(spline.startOf(i));
    const std::optional<Keyframes> keys = keyframesOf(animation, std::move(corners));
    if (!keys) skip("Key times that do not match their key points");
    doc::Path path =
        retrace(job, route.paths[0], keys.value_or(Keyframes{{0, spline.length()}, {0, 1}}), duration);
    if (!text("rotate").starts_with("auto")) path.facing.mode = doc::Facing::Mode::Fixed;
    const bool endless = text("repeatCount") == "indefinite" || text("repeatDur") == "indefinite";
    const double passes = parseNumber(text("repeatCount"))
                              .value_or(parseClockValue(text("repeatDur")).value_or(duration) / duration);
    if (endless || passes > 1) path.loop = Loop::Repeat;
    if ((!endless && passes != 1) || !text("end").empty() || text("accumulate") == "sum")
        skip("The ends and sums of repeats. A motion plays once or for ever");
    return {{std::move(path), start.value_or(0)}};
}

std::vector<Journey> followOffsetPath(Job& job, const Style& style, Outline route) {
    const std::string words = concat(style["animation-duration"], " ", style["animation"], " ",
                                     style["animation-delay"], " ", style["animation-iteration-count"], " ",
                                     style["animation-direction"], " ", style["animation-timing-function"]);
    std::vector<double> times; // The duration, then the delay.
    for (std::string_view rest = words; !rest.empty();) {
        const std::string_view word = takeWord(rest);
        if (const auto time = parseClockValue(word); time && word.ends_with('s')) times.push_back(*time);
    }
    const bool timed = !times.empty() && times[0] > 0;
    if (timed)
        job.assume("An animation is taken to cover all of its offset-path, from the start to the end.");
    std::vector<Journey> journeys =
        inTurn(std::move(route.paths), timed ? std::optional(times[0]) : std::nullopt,
               times.size() > 1 ? times.back() : 0);
    if (!timed || journeys.size() != 1) return journeys;
    doc::Path& path = journeys[0].path;
    path.ease = cssEase(words).value_or(doc::Ease{});
    if (isOneOf("infinite", words)) path.loop = isOneOf("alternate", words) ? Loop::PingPong : Loop::Repeat;
    return journeys;
}

} // namespace arcline::importer
