#include "clip/take.hpp"
#include "document/choices.hpp"
#include "document/fields.hpp"
#include "document/text.hpp"
#include "document/value_reader.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

using Kind = Json::Kind;
using Step = doc::ValueReader::Step;

class TakeReader : public doc::ValueReader {
public:
    std::vector<Take> takes(const Json& root) {
        std::vector<Take> all;
        if (!require(root, "tracks")) return all;
        const Step step(*this, "tracks");
        if (!expect(root["tracks"], Kind::Array)) return all;
        for (const Json& entry : root["tracks"].items) {
            const Step index(*this, all.size());
            if (error || !expect(entry, Kind::Object)) break;
            all.push_back(take(entry));
            if (!error && all.back().copy > 0 && !followsItsTrack(all))
                fail(entry, "this copy does not follow the one before it, at an even interval");
        }
        return all;
    }

private:
    static bool followsItsTrack(std::span<const Take> all) {
        const Take& last = all.back();
        if (all.size() <= last.copy || all[all.size() - 2].copy + 1 != last.copy) return false;
        const std::span<const Take> group = all.last(last.copy + 1);
        const double interval = group[1].clock.start - group[0].clock.start;
        const double due = group[0].clock.start + static_cast<double>(last.copy) * interval;
        return group[0].offsets.empty() && last.offsets.empty() && last.clock.loop == group[0].clock.loop &&
               std::abs(last.clock.start - due) <= 1e-6 * (1 + std::abs(due));
    }

    double scalar(const Json& object, std::string_view key, const doc::Range& range = anySize) {
        if (!require(object, key)) return 0;
        const Step step(*this, key);
        return number(object[key], range);
    }

    std::size_t whole(const Json& object, std::string_view key, double lowest) {
        const double value = scalar(object, key, {lowest, doc::mostCopies});
        if (value != std::floor(value)) fail(object[key], concat(inQuotes(key), " is not a whole number"));
        return error ? 0 : static_cast<std::size_t>(value);
    }

    std::string text(const Json& object, std::string_view key) {
        const Step step(*this, key);
        if (object[key].present()) expect(object[key], Kind::String);
        return object[key].text;
    }

    template <class Enum>
    Enum option(const Json& object, std::string_view key) {
        const Step step(*this, key);
        return static_cast<Enum>(object[key].present() ? choice(object[key], doc::Choices<Enum>::all) : 0);
    }

    // Has `count` numbers whatever the file holds, or any number without a count.
    std::vector<double> numbers(const Json& object, std::string_view key, std::optional<std::size_t> count) {
        std::vector<double> values;
        if (require(object, key)) {
            const Step step(*this, key);
            const Json& list = object[key];
            if (expect(list, Kind::Array) && count && list.items.size() != *count)
                fail(list, concat("expected ", *count, " numbers, not ", list.items.size()));
            for (const Json& item : list.items)
                values.push_back(number(item, anySize));
        }
        if (count) values.resize(*count);
        return values;
    }

    std::vector<double> times(const Json& object, std::string_view key) {
        std::vector<double> values = numbers(object, key, std::nullopt);
        const Step step(*this, key);
        if (!std::ranges::is_sorted(values)) fail(object[key], "the times are not in order");
        return values;
    }

    Vec3 direction(const Json& object, std::string_view key) {
        if (!object[key].present()) return Vec3(0);
        const std::vector<double> values = numbers(object, key, 3);
        return directionOr({values[0], values[1], values[2]}, Vec3(0));
    }

    Channel channel(const Json& json, const ChannelInfo& info) {
        const Step step(*this, info.key);
        Channel keys;
        if (!json.present() || !expect(json, Kind::Object)) return keys;
        for (const double time : times(json, "times"))
            keys.push_back({time});
        if (keys.empty()) fail(json, "there are no keys");
        for (const auto& [name, member] :
             {std::pair{"values", &Key::value}, std::pair{"in", &Key::in}, std::pair{"out", &Key::out}}) {
            const std::vector<double> values = numbers(json, name, keys.size() * info.width);
            for (std::size_t i = 0; i < values.size(); ++i)
                (keys[i / info.width].*member)[static_cast<int>(i % info.width)] = values[i];
        }
        return keys;
    }

    std::vector<Marker> markers(const Json& json) {
        const Step step(*this, "markers");
        std::vector<Marker> all;
        if (!json.present() || !expect(json, Kind::Array)) return all;
        for (const Json& entry : json.items) {
            const Step index(*this, all.size());
            if (!expect(entry, Kind::Object) || !require(entry, "name")) break;
            all.push_back({text(entry, "name"), scalar(entry, "time"), text(entry, "data")});
        }
        motion::sortByTime(all);
        return all;
    }

    void copies(const Json& json, Take& take) {
        const Step step(*this, "copies");
        if (!json.present() || !expect(json, Kind::Object)) return;
        const std::size_t count = whole(json, "count", 1);
        take.interval = scalar(json, "interval");
        const std::vector<double> values = numbers(json, "offsets", 3 * count);
        for (std::size_t i = 0; i < values.size(); i += 3)
            take.offsets.emplace_back(values[i], values[i + 1], values[i + 2]);
    }

    Take take(const Json& json) {
        Take take;
        currentTrack.clear();
        require(json, "name");
        currentTrack = take.name = text(json, "name");
        take.data = text(json, "data");
        take.clock = {scalar(json, "start"), scalar(json, "duration", {0, anySize.highest}),
                      option<Loop>(json, "loop")};
        take.onlyDuring = option<doc::Visible>(json, "visible") == doc::Visible::During;
        take.markers = markers(json["markers"]);
        if (json["hidden"].present()) take.hidden = times(json, "hidden");
        require(json, "position");
        for (const ChannelInfo& info : channelInfos)
            take.*info.member = channel(json[info.key], info);
        take.steering = {direction(json, "front"), direction(json, "turnAxis")};
        if (json["copy"].present()) take.copy = whole(json, "copy", 0);
        copies(json["copies"], take);
        return take;
    }
};

Error damaged(const Error& cause) {
    // What follows a cause is advice for people who write the file by hand.
    const std::size_t advice = cause.message.rfind(". ");
    const bool cut = advice != std::string::npos && cause.message.find('"', advice) == std::string::npos;
    return {concat("the clip is damaged: ", cut ? cause.message.substr(0, advice) : cause.message,
                   ". Export it again"),
            cause.line};
}

} // namespace

Result<std::vector<Take>> readTakes(std::string_view bytes) {
    const Result<Json> root = parseJson(bytes);
    if (!root) return damaged(root.error());
    const Json& format = (*root)["format"];
    if (format.text == "arcline")
        return Error{"this is a document, not a clip. Export it with: arcline export FILE --to clip -o OUT"};
    if (format.text != formatName)
        return Error{concat("this is not a clip: its \"format\" is not ", inQuotes(formatName))};
    const Json& version = (*root)["version"];
    if (version.number > formatVersion)
        return Error{concat("the clip has version ", version.text, ", newer than this player's ",
                            formatVersion, ". Update the player"),
                     version.line};
    if (version.number != formatVersion) return damaged({"\"version\" is not a version", version.line});
    TakeReader reader;
    std::vector<Take> takes = reader.takes(*root);
    if (reader.error) return damaged(*reader.error);
    return takes;
}

} // namespace arcline::clip
