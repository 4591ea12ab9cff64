// Lists of points anywhere in a JSON file, with what the keys beside them say: a name, times, a duration.
#include "document/json.hpp"

#include "document/choices.hpp"
#include "document/text.hpp"
#include "exchange/import/column_names.hpp"
#include "exchange/import/scan.hpp"
#include "exchange/import/series.hpp"
#include "exchange/import/stamps.hpp"
#include "exchange/import/vectors.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace arcline::importer {
namespace {

using Kind = Json::Kind;

const Json absent;

constexpr std::string_view latitudeKeys = "lat latitude";
constexpr std::string_view longitudeKeys = "lon lng longitude";
constexpr std::string_view elevationKeys = "ele elevation alt altitude";
constexpr std::string_view positionKeys = "position pos localposition location point";
constexpr std::string_view idKeys = "track id tag name";

// In any letter case, and with or without Unity's prefix.
bool isNamed(const Json& item, std::string_view names) {
    return isOneOf(lowered(std::string_view(item.key).substr(item.key.starts_with("m_") ? 2 : 0)), names);
}

const Json& member(const Json& object, std::string_view names) {
    if (!object.is(Kind::Object)) return absent;
    const auto found =
        std::ranges::find_if(object.items, [&](const Json& item) { return isNamed(item, names); });
    return found == object.items.end() ? absent : *found;
}

std::optional<double> numberOf(const Json& value) {
    if (value.is(Kind::Number)) return value.number;
    return value.is(Kind::String) ? wholeNumber(value.text) : std::nullopt;
}

std::optional<std::vector<double>> numbersOf(const Json& list) {
    if (list.is(Kind::String) && list.text.starts_with('('))
        return numbersOfVector(list.text); // As Godot saves one.
    if (!list.is(Kind::Array)) return std::nullopt;
    std::vector<double> numbers;
    for (const Json& item : list.items) {
        const std::optional<double> number = numberOf(item);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

struct Spot {
    Vec3 position{0};
    bool flat = false;
    bool onGlobe = false;
    std::optional<double> time{}; // The first of four numbers.
};

std::optional<Spot> vectorOf(const Json& value) {
    if (const auto numbers = value.items.size() <= 4 ? numbersOf(value) : std::nullopt) {
        const std::vector<double>& n = *numbers;
        if (n.size() > 4) return std::nullopt;
        if (n.size() == 4) return Spot{.position = {n[1], n[2], n[3]}, .time = n[0]};
        return n.size() < 2 ? std::nullopt
                            : std::optional(Spot{{n[0], n[1], n.size() > 2 ? n[2] : 0}, n.size() == 2});
    }
    const auto read = [&](std::string_view names) { return numberOf(member(value, names)); };
    const auto x = read("x");
    const auto y = read("y");
    const auto z = read("z");
    if (x && (y || z) && (y || !member(value, "y").present()) && (z || !member(value, "z").present()))
        return Spot{{*x, y.value_or(0), z.value_or(0)}, !z};
    const auto latitude = read(latitudeKeys);
    const auto longitude = read(longitudeKeys);
    if (!latitude || !longitude) return std::nullopt;
    return Spot{geographic(*latitude, *longitude, read(elevationKeys).value_or(0), value.line), false, true};
}

bool holdsList(const Json& value) {
    return value.is(Kind::Array) && !value.items.empty() && !value.items[0].items.empty();
}

// A vector, or an object with one as its position. One that holds a list of its own is a path's owner.
std::optional<Spot> spotOf(const Json& value) {
    if (value.is(Kind::Object) && std::ranges::any_of(value.items, holdsList)) return std::nullopt;
    const Json& position = member(value, positionKeys);
    return vectorOf(position.items.empty() && !position.text.starts_with('(') ? value : position);
}

class JsonReader {
public:
    explicit JsonReader(Job& job) : job_(job) {}

    void run(const Json& root) {
        refuseOwnFiles(root);
        if (spotOf(root))
            readList(lone_.push(root), absent, {});
        else
            search(root, absent, {});
        if (job_.tracks.empty() && series_.empty() && places_.empty())
            refuse(
                R"(the file holds no path: it has no list of points such as [1, 2, 3] or {"x": 1, "y": 2, "z": 3})");
        if (!places_.empty() && (!job_.tracks.empty() || !series_.empty())) {
            job_.skip("Latitudes and longitudes, since other lists have x and y");
        } else if (!places_.empty()) {
            series_ = std::move(places_);
            projectToMetres(job_, series_);
        }
        if (unused_.size() > mostUnused) unused_.back() = "…";
        if (!unused_.empty()) job_.skip(concat("Keys that are not used: ", listOf(unused_, "and")));
        if (!stamped_) convertTimes(job_, series_, timeUnit_);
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
        if (root["asset"]["version"].present())
            refuse("this is a glTF scene, and holds no path. Add it in the editor as scenery");
    }

    // The parser limits the depth.
    void search(const Json& value, const Json& owner, std::string_view name) {
        job_.checkStop();
        const auto isSpot = [](const Json& item) { return spotOf(item).has_value(); };
        if (value.is(Kind::Array) && std::ranges::any_of(value.items, isSpot))
            return readList(value, owner, name);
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
            const bool geoJson = value.is(Kind::Array) && owner["coordinates"].present();
            search(item,
                   value.is(Kind::Object) && value.items.size() <= mostKeys ? value
                   : geoJson                                                ? owner
                                                                            : absent,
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
            if (const std::string key = excerpt(item.key); std::ranges::count(unused_, key) == 0)
                unused_.push_back(key);
        }
    }

    void readList(const Json& list, const Json& owner, std::string_view name) {
        const bool geoJson = isOneOf(owner["type"].text, "LineString MultiLineString Polygon");
        Series series{std::string(name)};
        std::vector<const Json*> items;
        bool onGlobe = geoJson;
        bool fours = false;
        bool flat = true;
        for (const Json& item : list.items) {
            std::optional<Spot> spot = spotOf(item);
            if (!spot || (!items.empty() && !geoJson && spot->onGlobe != onGlobe)) {
                job_.skip("Items that are not points like the rest of their list", item.line);
                continue;
            }
            job_.countPoints();
            const Vec3 at = spot->position;
            if (geoJson) {
                spot->position = spot->time ? geographic(at.x, *spot->time, at.y, item.line)
                                            : geographic(at.y, at.x, at.z, item.line);
                spot->time.reset();
                spot->flat = false;
            }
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
            if (!std::exchange(toldOfFours_, true))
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
                   becomesPath ? "in out control"
                   : onGlobe   ? ""
                               : idKeys);
        for (const Json* item : items)
            noteUnused(*item, ofPoints, true);
        noteUnused(owner,
                   concat("name id type format version handedness axes copy",
                          becomesPath ? " closed curve start duration speed" : ""),
                   false);
        if (onGlobe)
            places_.push_back(std::move(series));
        else if (!series.times.empty())
            addById(series, items);
        else
            addPath(std::move(series), items, owner);
    }

    void addById(const Series& series, const std::vector<const Json*>& items) {
        std::unordered_map<std::string_view, std::size_t> byId;
        std::vector<Series> parts;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const auto [entry, isNew] = byId.try_emplace(member(*items[i], idKeys).text, parts.size());
            if (isNew) parts.push_back({entry->first.empty() ? series.name : std::string(entry->first)});
            parts[entry->second].positions.push_back(series.positions[i]);
            parts[entry->second].times.push_back(series.times[i]);
        }
        if (parts.size() == items.size()) parts = {series}; // The ids count the points.
        std::ranges::move(parts, std::back_inserter(series_));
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
    Json lone_ = Json::array(); // Holds a file that is one point.
    std::vector<Series> series_;
    std::vector<Series> places_; // On the globe.
    std::unordered_map<std::string_view, ColumnName> keys_;
    std::vector<std::string> unused_;
    std::optional<std::string_view> timeKey_;
    std::optional<TimeUnit> timeUnit_;
    bool stamped_ = false;
    bool flat_ = true;
    bool toldOfFours_ = false;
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
    const Result<Json> root = isLogOfLines(job.text) ? parseJson(linesAsList(job.text)) : parseJson(job.text);
    if (!root) throw Refusal{root.error()};
    JsonReader(job).run(*root);
}

} // namespace arcline::importer
