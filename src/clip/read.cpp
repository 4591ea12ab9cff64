#include "base/text.hpp"
#include "clip/keyed_pattern.hpp"
#include "clip/keyed_track.hpp"
#include "document/fields/choices.hpp"
#include "document/fields/fields.hpp"
#include "document/io/value_reader.hpp"
#include "document/model/limits.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using Kind = Json::Kind;
using Within = doc::ValueReader::Step;

bool haveSameChannels(const KeyedTrack& one, const KeyedTrack& other) {
    return std::ranges::equal(one.custom, other.custom, [](const TrackChannel& a, const TrackChannel& b) {
        return a.name == b.name && a.width == b.width;
    });
}

class TrackReader : public doc::ValueReader {
public:
    ClipData contents(const Json& root) {
        ClipData clip;
        if (root["axes"].present()) {
            const Within step(*this, "axes");
            clip.axes = static_cast<SpriteAxes>(choice(root["axes"], axesChoices));
        }
        if (root["plane"].present()) clip.plane = option<doc::Plane>(root, "plane");
        if (root["frame"].present()) clip.frame = Vec2(tuple(root, "frame", 2));
        eachObject(root, "anchors", [&](const Json& entry) {
            require(entry, "name");
            require(entry, "position");
            clip.anchors.push_back(
                {text(entry, "name"), tuple(entry, "position", 3), scalarOr(entry, "radius", 0)});
            anchors_.emplace(clip.anchors.back().name, std::make_shared<const Anchor>(clip.anchors.back()));
        });
        eachObject(root, "parts", [&](const Json& entry) {
            clip.parts.push_back(readEntry(entry));
            costs_.push_back(costOf(clip.parts.back(), entry));
        });
        require(root, "tracks");
        eachObject(root, "tracks", [&](const Json& entry) {
            currentTrack.clear();
            require(entry, "name");
            clip.tracks.push_back(readEntry(entry));
            costOf(clip.tracks.back(), entry);
            if (!error && clip.tracks.back().copy > 0 && !followsItsTrack(clip.tracks))
                fail(entry, "this copy does not follow the one before it");
        });
        return clip;
    }

private:
    struct Cost {
        std::size_t depth = 0;
        std::size_t steps = 0;
    };

    template <class Read>
    void eachObject(const Json& object, std::string_view key, Read read) {
        const Within step(*this, key);
        if (!object[key].present() || !expect(object[key], Kind::Array)) return;
        std::size_t count = 0;
        for (const Json& entry : object[key].items) {
            const Within index(*this, count++);
            if (error || !expect(entry, Kind::Object)) break;
            read(entry);
        }
    }

    static std::vector<const KeyedPlace*> placesOf(const KeyedTrack& keyed) {
        if (!keyed.pattern) return {};
        if (!keyed.pattern->aim) return {&keyed.pattern->from};
        return {&keyed.pattern->from, &*keyed.pattern->aim};
    }

    Cost costOf(const KeyedTrack& keyed, const Json& json) {
        Cost cost{0, keyed.steps.size()};
        for (const clip::Step& step : keyed.steps) {
            if (error || !step.readsPart()) continue;
            cost = {std::max(cost.depth, costs_[step.part].depth + 1), cost.steps + costs_[step.part].steps};
        }
        for (const KeyedPlace* place : placesOf(keyed)) {
            Cost most;
            for (std::size_t i = 0; !error && place->part && i < place->parts; ++i)
                most = {std::max(most.depth, costs_[*place->part + i].depth + 1),
                        std::max(most.steps, costs_[*place->part + i].steps + 1)};
            cost = {std::max(cost.depth, most.depth), cost.steps + most.steps};
        }
        if (cost.depth > deepestParts || cost.steps > mostSteps)
            fail(json, "its parts are nested too deeply");
        return cost;
    }

    static bool followsItsTrack(std::span<const KeyedTrack> all) {
        const KeyedTrack& last = all.back();
        if (all.size() <= last.copy || all[all.size() - 2].copy + 1 != last.copy) return false;
        const std::span<const KeyedTrack> group = all.last(last.copy + 1);
        if (last.pattern || all[all.size() - 2].pattern) return false;
        return haveSameChannels(group[0], last) && group[0].offsets.empty() && last.offsets.empty() &&
               last.clock.loop == group[0].clock.loop &&
               (last.clock.loopFrom > 0) == (group[0].clock.loopFrom > 0);
    }

    double scalar(const Json& object, std::string_view key, const doc::Range& range = anySize) {
        if (!require(object, key)) return 0;
        const Within step(*this, key);
        return number(object[key], range);
    }

    double scalarOr(const Json& object, std::string_view key, double otherwise) {
        return object[key].present() ? scalar(object, key) : otherwise;
    }

    bool flag(const Json& object, std::string_view key) {
        const Within step(*this, key);
        return object[key].present() && expect(object[key], Kind::Bool) && object[key].flag;
    }

    std::size_t whole(const Json& object, std::string_view key, double lowest,
                      double highest = doc::mostCopies) {
        const double value = scalar(object, key, {lowest, highest});
        if (value != std::floor(value))
            fail(object[key], Message("{0} is not a whole number", inQuotes(key)));
        return error ? 0 : static_cast<std::size_t>(value);
    }

    std::string text(const Json& object, std::string_view key) {
        const Within step(*this, key);
        if (object[key].present()) expect(object[key], Kind::String);
        return object[key].text;
    }

    template <class Enum>
    Enum option(const Json& object, std::string_view key) {
        const Within step(*this, key);
        return static_cast<Enum>(object[key].present() ? choice(object[key], doc::Choices<Enum>::all) : 0);
    }

    // Has `count` numbers whatever the file holds, or any number without a count.
    std::vector<double> numbers(const Json& object, std::string_view key, std::optional<std::size_t> count) {
        std::vector<double> values;
        if (require(object, key)) {
            const Within step(*this, key);
            const Json& list = object[key];
            if (expect(list, Kind::Array) && count && list.items.size() != *count)
                fail(list, Message("expected {0} numbers, not {1}", *count, list.items.size()));
            for (const Json& item : list.items)
                values.push_back(number(item, anySize));
        }
        if (count) values.resize(*count);
        return values;
    }

    std::vector<double> times(const Json& object, std::string_view key) {
        std::vector<double> values = numbers(object, key, std::nullopt);
        const Within step(*this, key);
        if (!std::ranges::is_sorted(values)) fail(object[key], "the times are not in order");
        return values;
    }

    // Zero if it is absent.
    Vec4 tuple(const Json& object, std::string_view key, std::size_t width) {
        if (!object[key].present()) return Vec4(0);
        std::vector<double> values = numbers(object, key, width);
        values.resize(4);
        return {values[0], values[1], values[2], values[3]};
    }

    Vec3 direction(const Json& object, std::string_view key) {
        return directionOr(tuple(object, key, 3), Vec3(0));
    }

    Channel keysOf(const Json& json, int width) {
        Channel keys;
        if (!json.present() || !expect(json, Kind::Object)) return keys;
        for (const double time : times(json, "times"))
            keys.push_back({time});
        if (keys.empty()) fail(json, "there are no keys");
        for (const auto& [name, member] :
             {std::pair{"values", &Key::value}, std::pair{"in", &Key::in}, std::pair{"out", &Key::out}}) {
            const std::vector<double> values = numbers(json, name, keys.size() * width);
            for (std::size_t i = 0; i < values.size(); ++i)
                (keys[i / width].*member)[static_cast<int>(i % width)] = values[i];
        }
        return keys;
    }

    // The members of `object` that begin with `name`.
    std::optional<NamedChannel> channel(const Json& object, std::string_view name, const ChannelInfo& info) {
        NamedChannel channel{&info};
        for (const PassInfo& pass : passesOf(info)) {
            const std::string key = concat(name, pass.suffix);
            const Within step(*this, key);
            channel.*pass.keys = keysOf(object[key], info.width);
        }
        if (channel.first.empty() && channel.back.empty() && channel.again.empty()) return std::nullopt;
        if (channel.first.empty()) channel.first = {{0, info.get({})}};
        return channel;
    }

    // A listed channel that this player does not know is ignored, as an unknown key is.
    std::vector<NamedChannel> channels(const Json& json) {
        std::vector<NamedChannel> all;
        require(json, "position");
        for (const ChannelInfo& info : channelInfos()) {
            if (auto found = info.listed ? std::nullopt : channel(json, info.name, info))
                all.push_back(std::move(*found));
        }
        eachObject(json, "channels", [&](const Json& entry) {
            require(entry, "name");
            const auto info = std::ranges::find(channelInfos(), text(entry, "name"), &ChannelInfo::name);
            if (info != channelInfos().end() && info->listed)
                all.push_back({&*info, keysOf(entry, info->width)});
        });
        return all;
    }

    std::vector<CustomChannel> customChannels(const Json& json) {
        std::vector<CustomChannel> all;
        eachObject(json, "customChannels", [&](const Json& entry) {
            require(entry, "name");
            const auto width = static_cast<int>(whole(entry, "width", 1, 4));
            if (!error) all.push_back({{text(entry, "name"), width}, keysOf(entry, width)});
        });
        return all;
    }

    clip::Step stepOf(const Json& json) {
        clip::Step step;
        if (require(json, "do")) {
            const Within key(*this, "do");
            step.kind = static_cast<clip::Step::Kind>(choice(json["do"], stepChoices));
        }
        if (step.readsPart()) {
            step.part = whole(json, "part", 0, 1e9);
            const Within key(*this, "part");
            if (step.part >= costs_.size()) fail(json["part"], "there is no such part before this");
        }
        step.time = {{scalarOr(json, "delay", 0), scalarOr(json, "rate", 1)}, flag(json, "byPass")};
        step.offset = tuple(json, "offset", 3);
        step.spin = tuple(json, "spin", 3);
        step.factor = scalarOr(json, "factor", 1);
        step.turn = rotationOf(tuple(json, "turn", 4));
        step.twist = rotationOf(tuple(json, "twist", 4));
        step.flat = flag(json, "flat");
        step.roll = channel(json, "roll", rotationInfo());
        step.shift = channel(json, "shift", positionInfo());
        step.from = scalarOr(json, "from", -infinity);
        step.until = scalarOr(json, "until", infinity);
        return step;
    }

    std::vector<Marker> markers(const Json& json) {
        std::vector<Marker> all;
        eachObject(json, "markers", [&](const Json& entry) {
            require(entry, "name");
            all.push_back({text(entry, "name"), scalar(entry, "time"), text(entry, "data")});
        });
        motion::sortByTime(all);
        return all;
    }

    void copies(const Json& json, KeyedTrack& keyed) {
        const Within step(*this, "copies");
        if (!json.present() || !expect(json, Kind::Object)) return;
        const std::size_t count = whole(json, "count", 1);
        keyed.interval = scalar(json, "interval");
        const std::vector<double> values = numbers(json, "offsets", 3 * count);
        for (std::size_t i = 0; i < values.size(); i += 3)
            keyed.offsets.emplace_back(values[i], values[i + 1], values[i + 2]);
    }

    std::optional<MissileSettings> missile(const Json& json) {
        const Within step(*this, "missile");
        if (!json.present() || !expect(json, Kind::Object)) return std::nullopt;
        MissileSettings read;
        read.speed = scalarOr(json, "speed", read.speed);
        read.turnRate = scalarOr(json, "turnRate", read.turnRate);
        read.delay = scalarOr(json, "delay", read.delay);
        read.acceleration = scalarOr(json, "acceleration", read.acceleration);
        if (json["maxSpeed"].present()) read.maxSpeed = scalar(json, "maxSpeed");
        read.lead = flag(json, "lead");
        read.hitRadius = scalarOr(json, "hitRadius", read.hitRadius);
        read.duration = scalarOr(json, "duration", read.duration);
        read.from = tuple(json, "from", 3);
        read.direction = tuple(json, "direction", 3);
        if (json["turnAxis"].present()) read.turnAxis = tuple(json, "turnAxis", 3);
        read.start = scalarOr(json, "start", read.start);
        return read;
    }

    std::shared_ptr<const Anchor> anchorNamed(const Json& json, std::string_view key) {
        if (!json[key].present()) return nullptr;
        if (const auto found = anchors_.find(text(json, key)); found != anchors_.end()) return found->second;
        const Within step(*this, key);
        fail(json[key], "there is no such anchor");
        return nullptr;
    }

    KeyedTrack readTrack(const Json& json) {
        KeyedTrack keyed;
        currentTrack = keyed.name = text(json, "name");
        keyed.data = text(json, "data");
        keyed.clock = {scalar(json, "start"), scalar(json, "duration", {0, anySize.highest}),
                       option<Loop>(json, "loop")};
        if (json["loopFrom"].present())
            keyed.clock.loopFrom = scalar(json, "loopFrom", {0, std::nextafter(keyed.clock.duration, 0.0)});
        if (json["period"].present()) keyed.clock.period = scalar(json, "period", {0, anySize.highest});
        if (keyed.clock.period > 0) keyed.clock.loop = Loop::Once;
        keyed.onlyDuring = option<doc::Visible>(json, "visible") == doc::Visible::During;
        keyed.markers = markers(json);
        if (json["hidden"].present()) keyed.hidden = times(json, "hidden");
        keyed.channels = channels(json);
        keyed.custom = customChannels(json);
        keyed.aspect = scalarOr(json, "aspect", 0);
        eachObject(json, "steps", [&](const Json& entry) { keyed.steps.push_back(stepOf(entry)); });
        keyed.facingAxes = {direction(json, "front"), direction(json, "turnAxis")};
        keyed.missile = missile(json["missile"]);
        if (json["copy"].present()) keyed.copy = whole(json, "copy", 0);
        copies(json["copies"], keyed);
        keyed.tiedEnds = {anchorNamed(json, "fromAnchor"), anchorNamed(json, "toAnchor")};
        return keyed;
    }

    Column column(const Json& owner, std::string_view key, std::size_t size, const doc::Range& range) {
        const Within step(*this, key);
        const Json& json = owner[key];
        if (!json.present() || !expect(json, Kind::Object)) return {};
        Column read{numbers(json, "values", std::nullopt), scalarOr(json, "step", 0)};
        if (read.values.empty()) fail(json, "there are no values");
        for (std::size_t i = 0; i < size && !error; ++i) {
            if (!range.holds(read.at(i))) fail(json, "a value is out of range");
        }
        return read;
    }

    KeyedPlace placeOf(const Json& pattern, std::string_view key, std::size_t bursts) {
        KeyedPlace place;
        if (!require(pattern, key)) return place;
        const Within step(*this, key);
        const Json& json = pattern[key];
        if (!expect(json, Kind::Object)) return place;
        if (json["part"].present()) place.part = whole(json, "part", 0, 1e9);
        if (json["parts"].present()) place.parts = whole(json, "parts", 1);
        if (place.part && *place.part + place.parts > costs_.size()) {
            const Within part(*this, "part");
            fail(json["part"], "there is no such part before this");
        }
        place.offset = tuple(json, "offset", 3);
        for (std::size_t axis = 0; axis < 3; ++axis)
            place.axes[axis] = column(json, axisKeys[axis], bursts, anySize);
        return place;
    }

    KeyedPattern patternOf(const Json& json) {
        KeyedPattern keys;
        keys.bursts = whole(json, "bursts", 1);
        keys.count = whole(json, "count", 1);
        const std::size_t shots = keys.bursts * keys.count;
        shots_ += shots;
        if (shots > doc::mostCopies || shots_ > mostShots) fail(json, "there are too many shots");
        keys.flat = flag(json, "flat");
        keys.tilt = flag(json, "tilt");
        keys.relative = flag(json, "relative");
        keys.done = scalar(json, "done");
        keys.from = placeOf(json, "from", keys.bursts);
        if (json["aim"].present()) keys.aim = placeOf(json, "aim", keys.bursts);
        for (const ColumnInfo& info : columnInfos)
            keys.*info.column = column(json, info.key, info.ofShots ? shots : keys.bursts, info.range);
        for (const auto& [key, list] : {std::pair{"shapes", &keys.shapes}, std::pair{"sways", &keys.sways}}) {
            eachObject(json, key, [this, into = list](const Json& entry) {
                into->push_back(readTrack(entry));
                into->back().steps.clear();
                into->back().offsets.clear();
            });
        }
        return keys;
    }

    KeyedTrack readEntry(const Json& json) {
        KeyedTrack keyed = readTrack(json);
        const Within step(*this, "pattern");
        const Json& pattern = json["pattern"];
        if (!pattern.present() || !expect(pattern, Kind::Object)) return keyed;
        keyed.pattern = std::make_shared<KeyedPattern>(patternOf(pattern));
        const auto matches = [&](const KeyedTrack& shape) { return haveSameChannels(shape, keyed); };
        const KeyedPattern& keys = *keyed.pattern;
        if (!std::ranges::all_of(keys.shapes, matches) ||
            (!keys.sways.empty() && keys.sways.size() != keys.shapes.size() + 1))
            fail(pattern, "its shapes and sways do not match");
        const auto converts = [](const clip::Step& own) {
            return own.kind == clip::Step::Kind::Place && own.factor != 0;
        };
        if (keyed.steps.size() > 1 || !std::ranges::all_of(keyed.steps, converts))
            fail(pattern, R"(a pattern takes no step but one "place")");
        return keyed;
    }

    std::size_t shots_ = 0;
    std::unordered_map<std::string, std::shared_ptr<const Anchor>> anchors_;
    std::vector<Cost> costs_; // Of the parts read so far.
};

Failure damaged(const Failure& cause) {
    // What follows a cause is advice for people who write the file by hand.
    const std::string& text = cause.message.english();
    const std::size_t advice = text.rfind(". ");
    const bool cut = advice != std::string::npos && text.find('"', advice) == std::string::npos;
    return {Message("the clip is damaged: {0}. Export it again", cut ? text.substr(0, advice) : text),
            cause.line};
}

} // namespace

Expected<ClipData> readClip(std::string_view bytes) {
    const Expected<Json> root = parseJson(bytes);
    if (!root) return damaged(root.error());
    const Json& format = (*root)["format"];
    if (format.text == "arcline")
        return Failure{
            "this is a document, not a clip. Export it with: arcline export FILE --to clip -o OUT"};
    if (format.text != formatName)
        return Failure{Message(R"(this is not a clip: its "format" is not {0})", inQuotes(formatName))};
    const Json& version = (*root)["version"];
    if (version.number > formatVersion)
        return Failure{Message("the clip has version {0}, newer than this player's {1}. Update the player",
                               version.text, formatVersion),
                       version.line};
    if (version.number < 1 || version.number != std::floor(version.number))
        return damaged({"\"version\" is not a version", version.line});
    TrackReader reader;
    ClipData clip = reader.contents(*root);
    if (reader.error) return damaged(*reader.error);
    return clip;
}

} // namespace arcline::clip
