// Lists of points anywhere in a JSON file, with what the keys beside them say: a name, times, a duration.
#include "base/json.hpp"

#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "import/foreign.hpp"
#include "import/json/geojson.hpp"
#include "import/json/json_points.hpp"
#include "import/scan.hpp"
#include "import/series.hpp"
#include "import/stamps.hpp"
#include "import/table/column_names.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace arcline::importer {
namespace {

using Kind = Json::Kind;

class JsonReader {
public:
    explicit JsonReader(Job& job) : job_(job), geoJson_(job) {}

    void run(const Json& root) {
        refuseOwnFiles(root);
        refuseForeignJson(root);
        if (spotOf(root))
            readList(lone_.push(root), absent, {});
        else
            search(root, absent, {});
        if (!stamped_) convertTimes(job_, series_.empty() ? places_ : series_, timeUnit_);
        for (Series& line : geoJson_.finish())
            places_.push_back(std::move(line));
        if (job_.tracks.empty() && series_.empty() && places_.empty())
            refuse(
                R"(the file holds no path: it has no list of points such as [1, 2, 3] or {"x": 1, "y": 2, "z": 3})");
        if (!places_.empty() && (!job_.tracks.empty() || !series_.empty())) {
            job_.skip("Latitudes and longitudes, since other lists have x and y");
        } else if (!places_.empty()) {
            series_ = std::move(places_);
            job_.report.geographic = true;
        }
        if (unused_.size() > mostUnused) unused_.back() = "…";
        if (!unused_.empty()) job_.skip(Message("Keys that are not used: {0}", allOf(unused_)));
        job_.flat = flat_ && !job_.report.geographic;
        const std::string hand = member(root, "handedness").text;
        if (!job_.handedness && !job_.options.handedness && (hand == "left" || hand == "right"))
            job_.handedness = hand == "left" ? doc::Handedness::Left : doc::Handedness::Right;
        addSeries(job_, std::move(series_),
                  job_.report.geographic ? doc::Curve::Linear : doc::Curve::Centripetal);
    }

private:
    void refuseOwnFiles(const Json& root) {
        job_.report.isDocument = root["format"].text == "arcline";
        if (job_.report.isDocument) refuse("this is an Arcline document already. Open it instead");
        if (root["format"].text == "arcline-clip")
            refuse("this is a clip, which is made for games to play. Open the document that it was exported "
                   "from");
    }

    // The parser limits the depth.
    void search(const Json& value, const Json& owner, std::string_view name) {
        job_.checkStop();
        if (value.is(Kind::Object) && geoJson_.read(value, name)) return;
        if (value.is(Kind::Object)) refuseForeignJson(value);
        const auto isSpot = [](const Json& item) { return spotOf(item).has_value(); };
        const bool other = holdsOtherQuantity(value);
        const bool hasSpots = value.is(Kind::Array) && std::ranges::any_of(value.items, isSpot);
        if (hasSpots && !other && isRoute(value, owner)) return readList(value, owner, name);
        if (hasSpots)
            job_.skip(
                R"(Lists that seem to hold something other than a path. Call one "points" to import it)",
                value.line);
        if (other) return;
        if (value.is(Kind::Array) && value.items.size() > 4 && !isOneOf(lowered(value.key), "times") &&
            value.items[0].is(Kind::Number))
            job_.skip("Lists of plain numbers, which are not grouped into points", value.line);
        std::string_view own = member(value, "name id").text;
        if (own.empty()) own = member(member(value, "properties"), "name").text;
        if (!own.empty()) name = own;
        const bool several = value.is(Kind::Object) && std::ranges::count_if(value.items, holdsList) > 1;
        for (const Json& item : value.items) {
            if (item.items.empty()) continue;
            const bool generic =
                item.key.empty() ||
                isOneOf(
                    lowered(item.key),
                    "points positions path paths waypoints tracks data fixes coordinates features geometry");
            search(item, value.is(Kind::Object) && value.items.size() <= mostKeys ? value : absent,
                   generic || (!own.empty() && !several) ? name : item.key);
        }
    }

    std::optional<double> timeOf(const Json& item) {
        if (!item.is(Kind::Object)) return std::nullopt;
        for (const Json& value : item.items) {
            if (value.key.size() == 1 && lowered(value.key) != "t") continue;
            const auto [known, isNew] = keys_.try_emplace(value.key);
            if (isNew) known->second = understand(value.key);
            if (known->second.role != Role::Time || known->second.rank > 1) continue;
            timeUnit_ = known->second.timeUnit;
            timeKey_ = value.key;
            if (const std::optional<double> number = numberOf(value)) return number;
            const std::optional<double> instant = parseInstant(value.text);
            if (!instant && !value.is(Kind::Null))
                job_.skip("Times that are neither numbers nor like 2024-03-01T23:59:59Z", value.line);
            stamped_ = stamped_ || instant;
            return instant;
        }
        return std::nullopt;
    }

    // Lists and objects beside a list of points are searched in their turn, so there only plain values count.
    void noteUnused(const Json& object, std::string_view used, bool isPoint) {
        if (!object.is(Kind::Object)) return;
        for (const Json& item : object.items) {
            if (unused_.size() > mostUnused) return;
            const bool nested = item.is(Kind::Array) || item.is(Kind::Object);
            if ((nested && !isPoint) || isNamed(item, used) || (isPoint && item.key == timeKey_)) continue;
            if (const Message key = excerpt(item.key); std::ranges::count(unused_, key) == 0)
                unused_.push_back(key);
        }
    }

    void readList(const Json& list, const Json& owner, std::string_view name) {
        Series series{std::string(name)};
        std::vector<const Json*> items;
        bool onGlobe = false;
        bool fours = false;
        bool flat = true;
        for (const Json& item : list.items) {
            const std::optional<Spot> spot = spotOf(item);
            if (!spot || (!items.empty() && spot->onGlobe != onGlobe)) {
                job_.skip("Items that are not points like the rest of their list", item.line);
                continue;
            }
            job_.countPoints();
            onGlobe = onGlobe || spot->onGlobe;
            fours = fours || spot->time;
            flat = flat && spot->flat;
            items.push_back(&item);
            series.positions.push_back(spot->position);
            if (const std::optional<double> time = spot->time ? spot->time : timeOf(item))
                series.times.push_back(*time);
        }
        if (fours && lowered(list.key) != "fixes") {
            if (series.times.size() != items.size() || items.size() < 2 ||
                std::ranges::adjacent_find(series.times, std::greater_equal()) != series.times.end())
                return job_.skip("Lists of four numbers that do not begin with a rising time", list.line);
            job_.assume("Each list of four numbers is taken to be time, x, y and z.");
        }
        if (!series.times.empty() && series.times.size() != items.size()) {
            job_.skip("Times, since only some points of their list have one", list.line);
            series.times.clear();
        }
        flat_ = flat_ && flat;
        const bool becomesPath = !onGlobe && series.times.empty();
        const std::string ofPoints =
            concat("x y z ", latitudeKeys, " ", longitudeKeys, " ", elevationKeys, " ", positionKeys, " ",
                   becomesPath            ? "in out control"
                   : series.times.empty() ? ""
                                          : idKeys);
        for (const Json* item : items)
            noteUnused(*item, ofPoints, true);
        noteUnused(owner,
                   concat("name id type format version handedness axes copy",
                          becomesPath ? " closed curve start duration speed" : ""),
                   false);
        if (!series.times.empty())
            addById(series, items, onGlobe ? places_ : series_);
        else if (onGlobe)
            places_.push_back(std::move(series));
        else
            addPath(std::move(series), items, owner);
    }

    static void addById(const Series& series, const std::vector<const Json*>& items,
                        std::vector<Series>& into) {
        std::vector<std::string_view> ids;
        for (const Json* item : items)
            ids.push_back(member(*item, idKeys).text);
        std::vector<Series> parts = splitByName(series, ids);
        if (namesAreOfPoints(series, parts)) parts = {series};
        std::ranges::move(parts, std::back_inserter(into));
    }

    void addPath(Series series, const std::vector<const Json*>& items, const Json& owner) {
        const Json& times = member(owner, "times");
        const std::optional<std::vector<double>> numbers =
            times.items.size() == items.size() ? numbersOf(times) : std::nullopt;
        if (times.present() && !numbers)
            job_.skip("Times that are not one number for each point", times.line);
        doc::Path path =
            numbers ? timedPath(series.positions, *numbers) : untimedPath(series.positions, items, owner);
        if (path.points.empty()) {
            series.times = *numbers;
            series_.push_back(std::move(series));
            return;
        }
        if (owner["ease"].is(Kind::Array))
            job_.skip("The ease of a DOTween export, which also lacks each first point", owner["ease"].line);
        const double start = numberOf(member(owner, "start")).value_or(0) + (numbers ? numbers->front() : 0);
        doc::Track& track = job_.add(series.name, std::move(path));
        if (start != 0) track.start = doc::Time{start};
        if (numbers && items.size() > 1)
            track.samples = static_cast<int>(items.size()) - 1; // Exports the same dots again.
    }

    doc::Path untimedPath(const std::vector<Vec3>& positions, const std::vector<const Json*>& items,
                          const Json& owner) {
        const auto& curves = doc::Choices<doc::Curve>::all;
        const auto named = std::ranges::find(curves, member(owner, "curve").text, &doc::Choice::key);
        doc::Path path = pathThrough(
            positions, job_.options.curve.value_or(named == curves.end()
                                                       ? doc::Curve::Centripetal
                                                       : static_cast<doc::Curve>(named - curves.begin())));
        path.closed = path.closed || member(owner, "closed").flag;
        for (std::size_t i = 0; i < items.size(); ++i) {
            doc::Point& point = path.points[i % path.points.size()];
            const auto vector = [&](std::string_view key) { return vectorOf(member(*items[i], key)); };
            const auto in = vector("in");
            const auto out = vector("out");
            const auto control = vector("control");
            if (in) point.in = in->position;
            if (out) point.out = out->position;
            if (control) point.control = control->position;
            if (in || out || control) path.curve = control ? doc::Curve::Quadratic : doc::Curve::Cubic;
        }
        if (const auto duration = numberOf(member(owner, "duration")); duration > 0)
            path.duration = duration;
        else if (const auto speed = numberOf(member(owner, "speed")); speed >= 1e-3)
            path.speed = speed;
        return path;
    }

    // Has no points if the times do not rise or begin late, as a log's do.
    doc::Path timedPath(const std::vector<Vec3>& positions, const std::vector<double>& times) const {
        doc::Path path;
        path.curve = job_.options.curve.value_or(doc::Curve::Linear);
        const double duration = times.back() - times.front();
        if (duration == 0 && std::ranges::count(positions, positions[0]) == std::ssize(positions)) {
            path.points = {{.position = positions[0]}};
            return path;
        }
        const auto tooClose = [&](double a, double b) { return !(b - a > 1e-9 * (1 + duration)); };
        if (std::abs(times.front()) > 60 || std::ranges::adjacent_find(times, tooClose) != times.end())
            return path;
        bool even = true;
        for (std::size_t i = 0; i < times.size(); ++i)
            even = even &&
                   std::abs(times[i] - times[0] -
                            duration * static_cast<double>(i) / static_cast<double>(times.size() - 1)) < 2e-9;
        for (std::size_t i = 0; i < times.size(); ++i) {
            path.points.push_back({.position = positions[i]});
            if (!even && i > 0) path.points.back().arrive = roundTo(times[i] - times[0], 12);
        }
        if (even) {
            path.pace = doc::Pace::Segment;
            path.duration = duration;
        }
        return path;
    }

    // An object with more keys is a map of paths by name, and searching it for each would take too long.
    static constexpr std::size_t mostKeys = 64;
    static constexpr std::size_t mostUnused = 12;

    Job& job_;
    GeoJson geoJson_;
    Json lone_ = Json::array(); // Holds a file that is one point.
    std::vector<Series> series_;
    std::vector<Series> places_; // On the globe.
    std::unordered_map<std::string_view, ColumnName> keys_;
    std::vector<Message> unused_;
    std::optional<std::string_view> timeKey_;
    std::optional<TimeUnit> timeUnit_;
    bool stamped_ = false;
    bool flat_ = true;
};

// A log with an object on each line, as a list. The lines keep their numbers.
std::string linesAsList(std::string_view text) {
    std::string list = "[";
    for (bool first = true; !text.empty(); list += '\n') {
        const std::string_view line = trimmed(takeUntil(text, '\n'));
        if (!line.empty() && !std::exchange(first, false)) list += ',';
        list += line;
    }
    return list + "]";
}

bool isLogOfLines(std::string_view text) {
    text = trimmed(text);
    const std::string_view first = trimmed(takeUntil(text, '\n'));
    return first.starts_with('{') && first.ends_with('}') && trimmed(text).starts_with('{');
}

} // namespace

void readJson(Job& job) {
    if (isLogOfLines(job.text)) job.replaceText(linesAsList(job.text));
    JsonReader(job).run(job.takeJson());
}

} // namespace arcline::importer
