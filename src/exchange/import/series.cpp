#include "exchange/import/series.hpp"

#include "document/limits.hpp"
#include "document/text.hpp"
#include "exchange/import/choices.hpp"
#include "exchange/import/scan.hpp"
#include "exchange/import/stamps.hpp"

#include <algorithm>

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

// The median of the gaps that are not zero.
std::optional<double> usualGap(std::vector<double> times) {
    std::ranges::sort(times);
    std::vector<double> gaps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        if (times[i] > times[i - 1]) gaps.push_back(times[i] - times[i - 1]);
    }
    if (gaps.empty()) return std::nullopt;
    const auto middle = gaps.begin() + static_cast<std::ptrdiff_t>((gaps.size() - 1) / 2);
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

// A Unix time since 1973 shows its unit by its size.
std::optional<TimeUnit> epochUnit(double time) {
    if (time < 1e8) return std::nullopt;
    return time < 1e11   ? TimeUnit::Seconds
           : time < 1e14 ? TimeUnit::Milliseconds
           : time < 1e17 ? TimeUnit::Microseconds
                         : TimeUnit::Nanoseconds;
}

bool timesStandStill(const Series& series) {
    Span span;
    span.include(series.times);
    return series.times.size() > 1 && span.last - span.first < 1e-3 &&
           2 * static_cast<std::size_t>(std::ranges::count(series.times, series.times.back())) >
               series.times.size();
}

// A log is played as it was recorded: buffered with no delay, it is on each fix at that fix's time.
doc::Feed feedOf(const Series& series, double start) {
    doc::Feed feed;
    feed.method = FeedMethod::Buffered;
    feed.delay = 0;
    feed.interval = std::max(roundTo(usualGap(series.times).value_or(1), 6), 1e-6);
    for (std::size_t i = 0; i < series.times.size(); ++i) {
        // A double holds a Unix time only to a microsecond.
        const double time = series.times[i];
        feed.fixes.push_back({start == 0 ? time : roundTo(time - start, 6), series.positions[i]});
    }
    std::ranges::stable_sort(feed.fixes, {}, &FeedFix::time);
    return feed;
}

} // namespace

bool isOnGlobe(double latitude, double longitude) {
    return std::abs(latitude) <= 90 && std::abs(longitude) <= 360;
}

Vec3 geographic(double latitude, double longitude, double elevation, int line) {
    if (!isOnGlobe(latitude, longitude))
        refuse(concat("latitude ", latitude, " and longitude ", longitude,
                      " are not on the globe. They must be degrees, and may have been swapped"),
               line);
    return {longitude, elevation, latitude};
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
    job.report.geographic = true;
    job.flat = false;
    job.note(concat("Positions are metres east (x), up (y) and north (z) of the first, which is at latitude ",
                    roundedNumber(first.z, 7), ", longitude ", roundedNumber(first.x, 7), " and elevation ",
                    first.y, " m."));
}

void convertTimes(Job& job, std::vector<Series>& all, std::optional<TimeUnit> named) {
    const Span span = spanOf(all);
    if (span.first > span.last) return;
    std::optional<TimeUnit> unit = job.options.timeUnit ? job.options.timeUnit : named;
    if (const std::optional<TimeUnit> epoch = epochUnit(span.first); !unit && epoch) {
        unit = epoch;
        job.assume(
            concat("By their size, the times are ", lowered(doc::choiceOf(*unit).label), " since 1970."),
            "If not", Setting::TimeUnit);
    } else if (const double gap = usualGap(all.front().times).value_or(1); !unit) {
        constexpr double year1990 = 32874; // As a spreadsheet counts days.
        if (span.first > year1990 && span.last < 2 * year1990 && gap < 1e-3)
            job.ask(concat("times such as ", span.first, " may be seconds, or a spreadsheet's days"),
                    Setting::TimeUnit);
        if (gap >= 5)
            job.assume(concat("Times are taken to be seconds, which puts the fixes ", gap, " s apart."),
                       "If they are milliseconds", Setting::TimeUnit);
    }
    if (unit.value_or(TimeUnit::Seconds) == TimeUnit::Seconds) return;
    constexpr std::array perSecond{1.0, 1e3, 1e6, 1e9, 1 / 60.0, 1 / secondsADay};
    for (Series& series : all) {
        for (double& time : series.times)
            time = roundTo(time / perSecond[static_cast<std::size_t>(*unit)], 9);
    }
}

doc::Path pathThrough(const std::vector<Vec3>& positions, doc::Curve curve) {
    doc::Path path;
    path.curve = curve;
    path.closed = positions.size() > 3 && glm::distance(positions.front(), positions.back()) <= 1e-5;
    path.points.reserve(positions.size());
    for (std::size_t i = 0; i + (path.closed ? 1 : 0) < positions.size(); ++i)
        path.points.push_back({.position = positions[i]});
    return path;
}

void addSeries(Job& job, std::vector<Series> all, doc::Curve usualCurve) {
    const bool asGiven = job.options.fixes;
    for (Series& series : all) {
        if (asGiven || !timesStandStill(series)) continue;
        series.times.clear();
        job.skip("Times that never advance, so their points make a path");
    }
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
            job.add(series.name, pathThrough(series.positions, job.options.curve.value_or(usualCurve)));
            continue;
        }
        const double origin = rebased ? span.first : 0;
        const double first = asGiven ? origin : std::ranges::min(series.times);
        doc::Track& track = job.add(series.name, feedOf(series, first));
        if (first != origin) track.start = doc::Time{roundTo(first - origin, 6)};
        const std::vector<FeedFix>& fixes = track.as<doc::Feed>()->fixes;
        for (std::size_t i = 1; i < fixes.size(); ++i)
            shared += fixes[i].time == fixes[i - 1].time ? 1 : 0;
        unordered = unordered || !std::ranges::is_sorted(series.times);
    }
    if (unordered) job.note("The fixes were out of order, and are sorted by time.");
    if (shared > 0)
        job.note(concat("Fixes that repeat a time: ", shared,
                        ". All are kept, and of those with one time the last is played."));
    if (shared > 0 && job.report.table && !job.report.table->columns.of(Role::Id))
        job.assume("The rows are taken to be of one object.", "For a track for each", Setting::Columns);
}

} // namespace arcline::importer
