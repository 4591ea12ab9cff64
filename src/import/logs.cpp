#include "import/logs.hpp"

#include "base/text.hpp"
#include "import/stamps.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

std::optional<double> medianAboveZero(std::vector<double> values) {
    std::erase(values, 0.0);
    if (values.empty()) return std::nullopt;
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>((values.size() - 1) / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

std::optional<double> usualStep(const std::vector<Vec3>& positions) {
    std::vector<double> steps;
    for (std::size_t i = 1; i < positions.size(); ++i)
        steps.push_back(glm::distance(positions[i - 1], positions[i]));
    return medianAboveZero(std::move(steps));
}

template <class Test>
void dropFixes(Job& job, Series& series, std::string_view reason, Test isFalse) {
    Series kept{series.name};
    for (std::size_t i = 0; i < series.positions.size(); ++i) {
        if (isFalse(i))
            job.skip(Message(reason));
        else
            kept.append(series, i);
    }
    series = std::move(kept);
}

} // namespace

std::optional<double> usualGap(std::vector<double> times) {
    std::ranges::sort(times);
    std::vector<double> gaps;
    for (std::size_t i = 1; i < times.size(); ++i)
        gaps.push_back(times[i] - times[i - 1]);
    return medianAboveZero(std::move(gaps));
}

void dropNullFixes(Job& job, Series& series) {
    const auto isNull = [&](std::size_t i) {
        return series.positions[i].x == 0 && series.positions[i].z == 0;
    };
    std::vector<Vec3> others;
    double nearest = infinity; // In degrees.
    for (std::size_t i = 0; i < series.positions.size(); ++i) {
        if (!isNull(i))
            nearest =
                std::min(nearest, glm::length(others.emplace_back(series.positions[i] * Vec3(1, 0, 1))));
    }
    if (!others.empty() && nearest > std::max(20 * usualStep(others).value_or(0.1), 0.01))
        dropFixes(job, series, "Fixes at latitude 0 and longitude 0, which mean that there was no fix",
                  isNull);
}

void dropUnsetTimes(Job& job, Series& series) {
    struct Era {
        double first, last;
        std::size_t count = 0;
        // Clocks start from 1970, 1980, 1990 or the first of January 2000.
        bool isSet() const { return first >= 10958 * secondsADay; }
    };
    std::vector<double> times = series.times;
    std::ranges::sort(times);
    std::vector<Era> eras;
    for (const double time : times) {
        if (eras.empty() || time - eras.back().last > 366 * secondsADay) eras.push_back({time, time});
        eras.back().last = time;
        ++eras.back().count;
    }
    if (eras.size() < 2) return;
    const Era most =
        std::ranges::max(eras, {}, [](const Era& era) { return std::pair(era.isSet(), era.count); });
    if (most.count == 1 && eras.size() > 2) return; // One fix every few years.
    std::erase_if(eras, [&](const Era& era) {
        return era.isSet() == most.isSet() &&
               (era.count == most.count || era.count > std::max<std::size_t>(most.count / 10, 1));
    });
    dropFixes(job, series, "Fixes whose time is years from the rest, as when a clock is not set",
              [&](std::size_t i) {
                  const auto era = std::ranges::lower_bound(eras, series.times[i], {}, &Era::last);
                  return era != eras.end() && era->first <= series.times[i];
              });
}

void alignOutings(Job& job, std::vector<Series>& all) {
    std::vector<std::pair<double, Series*>> timed;
    for (Series& series : all) {
        if (!series.times.empty()) timed.emplace_back(std::ranges::min(series.times), &series);
    }
    std::ranges::sort(timed);
    double last = timed.empty() ? 0 : timed.front().first;
    double shift = 0;
    for (const auto& [first, series] : timed) {
        if (first > last + secondsADay / 2) shift = first - timed.front().first;
        last = std::max(last, std::ranges::max(series->times));
        for (double& time : series->times)
            time -= shift;
    }
    if (shift > 0) job.note("Tracks from different days are moved in time to start together.");
}

std::vector<Recording> recordingsOf(Job& job, Series series) {
    const std::vector<double>& times = series.times;
    const double usual = usualGap(times).value_or(1);
    const double step = usualStep(series.positions).value_or(0);
    std::vector<Recording> parts{{{series.name}}};
    double longestPlayed = 0;
    double shortestBreak = infinity;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double gap = i == 0 ? 0 : times[i] - times[i - 1];
        const bool paused =
            gap > 2 * usual && !series.segments.empty() && series.segments[i] != series.segments[i - 1];
        const bool lost = gap > std::max(600.0, 60 * usual) &&
                          glm::distance(series.positions[i - 1], series.positions[i]) > 20 * step;
        if (paused || lost) {
            shortestBreak = std::min(shortestBreak, gap);
            parts.push_back({{series.name}});
        } else {
            longestPlayed = std::max(longestPlayed, gap);
        }
        parts.back().series.append(series, i);
    }
    if (parts.size() == 1) return parts;
    const bool whole = longestPlayed + 0.01 < shortestBreak;
    job.note(whole ? "Where a recording breaks off, its object is hidden until the next fix."
                   : "Where a recording breaks off, another feed begins.");
    if (whole)
        parts = {{std::move(series),
                  roundTo(std::min(2 * longestPlayed, (longestPlayed + shortestBreak) / 2), 6)}};
    return parts;
}

} // namespace arcline::importer
