#include "import/series.hpp"

#include "base/text.hpp"
#include "document/model/limits.hpp"
#include "import/choices.hpp"
#include "import/logs.hpp"
#include "import/scan.hpp"
#include "import/stamps.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace arcline::importer {
namespace {

constexpr double equatorRadius = 6378137; // WGS 84.
constexpr double eccentricitySquared = 6.69437999014e-3;

Vec3 earthCentred(const Vec3& place) {
    const double latitude = toRadians(place.z);
    const double longitude = toRadians(place.x);
    const double radius =
        equatorRadius / std::sqrt(1 - eccentricitySquared * std::sin(latitude) * std::sin(latitude));
    return radius * Vec3(std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
                         (1 - eccentricitySquared) * std::sin(latitude));
}

struct Span {
    double first = infinity;
    double last = -infinity;

    void include(const std::vector<double>& times) {
        for (const double time : times) {
            first = std::min(first, time);
            last = std::max(last, time);
        }
    }
};

Span spanOf(const std::vector<Series>& all) {
    Span span;
    for (const Series& series : all)
        span.include(series.times);
    return span;
}

bool timesStandStill(const Series& series) {
    Span span;
    span.include(series.times);
    return series.times.size() > 1 && span.last - span.first < 1e-3 &&
           2 * static_cast<std::size_t>(std::ranges::count(series.times, series.times.back())) >
               series.times.size();
}

Series inOrderOfTime(const Series& series) {
    std::vector<std::size_t> order(series.times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return series.times[i]; });
    Series sorted{series.name};
    for (const std::size_t i : order)
        sorted.append(series, i);
    return sorted;
}

// A log is played as it was recorded: buffered with no delay, it is on each fix at that fix's time.
doc::Feed feedOf(const Recording& recording, double start) {
    const Series& series = recording.series;
    doc::Feed feed;
    feed.timeout = recording.timeout;
    feed.method = FeedMethod::Buffered;
    feed.delay = 0;
    feed.interval = std::max(roundTo(usualGap(series.times).value_or(1), 6), 1e-6);
    for (std::size_t i = 0; i < series.times.size(); ++i) {
        // A double holds a Unix time only to a microsecond.
        const double time = series.times[i];
        feed.fixes.push_back({start == 0 ? time : roundTo(time - start, 6), series.positions[i]});
    }
    return feed;
}

// Azimuthal equidistant: each position keeps its bearing and its distance from the first, across the date
// line and the poles too.
void projectToMetres(Job& job, std::vector<Series>& all) {
    if (all.empty()) return;
    const Vec3 first = all.front().positions.front();
    const Vec3 origin = earthCentred(first);
    const double latitude = toRadians(first.z);
    const Vec3 east(-std::sin(toRadians(first.x)), std::cos(toRadians(first.x)), 0);
    const Vec3 north(-std::sin(latitude) * east.y, std::sin(latitude) * east.x, std::cos(latitude));
    constexpr double meanDiameter = 2 * 6371008.8;
    for (Series& series : all) {
        for (Vec3& position : series.positions) {
            const Vec3 chord = earthCentred(position) - origin;
            const double distance =
                meanDiameter * std::asin(std::min(glm::length(chord) / meanDiameter, 1.0));
            const Vec3 level =
                directionOr({glm::dot(chord, east), 0, glm::dot(chord, north)}, unitZ) * distance;
            position = {roundTo(level.x, 4), roundTo(position.y - first.y, 4), roundTo(level.z, 4)};
        }
    }
    job.handedness = doc::Handedness::Left;
    job.flat = false;
    job.note(Message("Positions are metres east (x), up (y) and north (z) of the first, which is at latitude "
                     "{0}, longitude {1} and elevation {2} m.",
                     roundedNumber(first.z, 7), roundedNumber(first.x, 7), first.y));
}

} // namespace

void Series::append(const Series& other, std::size_t index) {
    positions.push_back(other.positions[index]);
    if (!other.times.empty()) times.push_back(other.times[index]);
    if (!other.segments.empty()) segments.push_back(other.segments[index]);
    closed = other.closed;
}

bool isOnGlobe(double latitude, double longitude) {
    return std::abs(latitude) <= 90 && std::abs(longitude) <= 360;
}

Vec3 geographic(double latitude, double longitude, double elevation, int line) {
    if (!isOnGlobe(latitude, longitude))
        refuse(Message("latitude {0} and longitude {1} are not on the globe. They must be degrees, and may "
                       "have been swapped",
                       latitude, longitude),
               line);
    return {longitude, elevation, latitude};
}

std::optional<TimeUnit> epochUnit(double time) {
    if (time < 1e8) return std::nullopt;
    return time < 1e11   ? TimeUnit::Seconds
           : time < 1e14 ? TimeUnit::Milliseconds
           : time < 1e17 ? TimeUnit::Microseconds
                         : TimeUnit::Nanoseconds;
}

double inSeconds(double time, TimeUnit unit) {
    constexpr std::array perSecond{1.0, 1e3, 1e6, 1e9, 1 / 60.0, 1 / secondsADay};
    return unit == TimeUnit::Seconds ? time : roundTo(time / perSecond[static_cast<std::size_t>(unit)], 9);
}

void convertTimes(Job& job, std::vector<Series>& all, std::optional<TimeUnit> named) {
    const Span span = spanOf(all);
    if (span.first > span.last) return;
    std::optional<TimeUnit> unit = job.options.timeUnit ? job.options.timeUnit : named;
    // By the median, since a clock that is not set gives small times among the large.
    std::vector<double> times =
        std::ranges::max_element(all, {}, [](const Series& each) { return each.times.size(); })->times;
    std::ranges::sort(times);
    if (const std::optional<TimeUnit> epoch = epochUnit(times[times.size() / 2]); !unit && epoch) {
        unit = epoch;
        const char* name = *unit == TimeUnit::Seconds        ? "seconds"
                           : *unit == TimeUnit::Milliseconds ? "milliseconds"
                           : *unit == TimeUnit::Microseconds ? "microseconds"
                                                             : "nanoseconds";
        job.assume(Message("By their size, the times are {0} since 1970.", name), "If not",
                   Setting::TimeUnit);
    } else if (const double gap = usualGap(all.front().times).value_or(1); !unit) {
        constexpr double year1990 = 32874; // As a spreadsheet counts days.
        if (span.first > year1990 && span.last < 2 * year1990 && gap < 1e-3)
            job.ask(Message("times such as {0} may be seconds, or a spreadsheet's days", span.first),
                    Setting::TimeUnit);
        if (gap >= 5)
            job.assume(Message("Times are taken to be seconds, which puts the fixes {0} s apart.", gap),
                       "If they are milliseconds", Setting::TimeUnit);
    }
    for (Series& series : all) {
        for (double& time : series.times)
            time = inSeconds(time, unit.value_or(TimeUnit::Seconds));
    }
}

void giveTimes(Job& job, Series& series, const std::vector<std::optional<double>>& times, int line) {
    const auto untimed = std::ranges::count(times, std::optional<double>());
    if (2 * untimed >= std::ssize(times)) {
        if (untimed < std::ssize(times)) job.skip("Times, since most points of their track have none", line);
        return;
    }
    Series timed{series.name};
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!times[i]) {
            job.skip("Points without a time, in a track that has times", line);
            continue;
        }
        timed.append(series, i);
        timed.times.push_back(*times[i]);
    }
    series = std::move(timed);
}

void joinSegments(std::vector<Series>& all, std::size_t first) {
    if (all.size() < first + 2) return;
    Series whole{all[first].name};
    for (std::size_t segment = first; segment < all.size(); ++segment) {
        const Series& part = all[segment];
        if (part.times.empty() || (segment > first && part.times.back() < whole.times.back())) return;
        for (std::size_t i = 0; i < part.times.size(); ++i)
            whole.append(part, i);
        whole.segments.resize(whole.times.size(), segment);
    }
    all.resize(first);
    all.push_back(std::move(whole));
}

std::vector<Series> splitByName(const Series& rows, const std::vector<std::string_view>& names) {
    std::unordered_map<std::string_view, std::size_t> byName;
    std::vector<Series> parts;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto [entry, isNew] = byName.try_emplace(names[i], parts.size());
        if (isNew) parts.push_back({names[i].empty() ? rows.name : std::string(names[i])});
        parts[entry->second].append(rows, i);
    }
    return parts;
}

bool namesAreOfPoints(const Series& rows, const std::vector<Series>& parts) {
    if (parts.size() < 2) return false;
    if (4 * parts.size() > 3 * rows.positions.size()) return true;
    // A waypoint is in one place whenever it comes. So is a beacon, but that reports beside other things.
    std::size_t still = 0;
    std::size_t moving = 0;
    for (const Series& part : parts) {
        if (part.name == rows.name) continue;
        (std::ranges::count(part.positions, part.positions[0]) == std::ssize(part.positions) ? still
                                                                                             : moving) +=
            part.positions.size();
    }
    if (rows.times.empty()) return still > moving;
    return moving == 0 && std::ranges::adjacent_find(rows.times) == rows.times.end();
}

doc::Path pathThrough(const std::vector<Vec3>& positions, doc::Curve curve) {
    doc::Path path;
    path.curve = curve;
    const auto meet = [&](std::size_t i) {
        return glm::distance(positions[i], positions[positions.size() - 1 - i]) <= 1e-5;
    };
    path.closed = positions.size() > 3 && meet(0) && !meet(1);
    path.points.reserve(positions.size());
    for (std::size_t i = 0; i + (path.closed ? 1 : 0) < positions.size(); ++i)
        path.points.push_back({.position = positions[i]});
    return path;
}

void addSeries(Job& job, std::vector<Series> all, doc::Curve usualCurve) {
    const bool asGiven = job.options.fixes;
    for (Series& series : all) {
        if (asGiven) break;
        if (job.report.geographic) dropNullFixes(job, series);
        dropUnsetTimes(job, series);
        if (!timesStandStill(series)) continue;
        series.times.clear();
        job.skip("Times that never advance, so their points make a path");
    }
    if (job.report.geographic && job.report.format != Format::Table) alignOutings(job, all);
    if (job.report.geographic) projectToMetres(job, all);
    const Span span = spanOf(all);
    if (!(span.last - span.first <= doc::largestNumber) && span.first <= span.last)
        job.ask("the times span more than 1e9 seconds, so one may be wrong or they are not seconds",
                Setting::TimeUnit);
    // Times of day and dates would leave the timeline empty for hours or years.
    const bool rebased =
        span.first <= span.last && (asGiven ? span.first >= 1e8 : span.first < 0 || span.first > 60);
    if (rebased) job.note("Times count from the first fix.");
    std::size_t shared = 0;
    bool unordered = false;
    for (const Series& series : all) {
        job.checkStop();
        if (series.times.empty()) {
            doc::Path path = pathThrough(series.positions, job.options.curve.value_or(usualCurve));
            path.closed = path.closed || series.closed;
            job.add(series.name, std::move(path));
            continue;
        }
        unordered = unordered || !std::ranges::is_sorted(series.times);
        const Series sorted = inOrderOfTime(series);
        for (std::size_t i = 1; i < sorted.times.size(); ++i)
            shared += sorted.times[i] == sorted.times[i - 1] ? 1 : 0;
        for (const Recording& recording :
             asGiven ? std::vector<Recording>{{sorted}} : recordingsOf(job, sorted)) {
            const double origin = rebased ? span.first : 0;
            const double first = asGiven ? origin : recording.series.times.front();
            doc::Track& track = job.add(series.name, feedOf(recording, first));
            if (first != origin) track.start = doc::Time{roundTo(first - origin, 6)};
        }
    }
    if (unordered) job.note("The fixes were out of order, and are sorted by time.");
    if (shared > 0)
        job.note(Message(
            "Fixes that repeat a time: {0}. All are kept, and of those with one time the last is played.",
            shared));
    if (shared > 0 && job.report.table && !job.report.table->columns.of(Role::Id))
        job.assume("The rows are taken to be of one object.", "For a track for each", Setting::Columns);
}

} // namespace arcline::importer
