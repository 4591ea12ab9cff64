#include "document/model/rules.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "document/io/value_reader.hpp"
#include "document/types/types.hpp"

#include <unordered_set>

namespace arcline::doc {
namespace {

// The reader checks ranges as it goes, with lines. This keeps edits from making a file that it would refuse.
struct RangeCheck {
    Expected<void> outcome;

    void check(double value, const FieldInfo& info) {
        if (!info.range.holds(value) && outcome)
            outcome = Failure{Message("{0} {1}", inQuotes(info.key), describeLimit(info.range, value))};
    }
    void check(int value, const FieldInfo& info) { check(static_cast<double>(value), info); }
    void check(const Vec3& value, const FieldInfo& info) {
        for (int axis = 0; axis < 3; ++axis)
            check(value[axis], info);
    }
    void check(const Size& size, const FieldInfo& info) { check(size.value, info); }
    void check(const Time& time, const FieldInfo& info) { check(time.offset, info); }
    void check(const Place& place, const FieldInfo& info) { check(place.offset, info); }
    void check(const Facing& facing, const FieldInfo& info) { check(facing.target, info); }
    void check(const CameraHeight& height, const FieldInfo& info) { check(height.value, info); }
    void check(const FeedFix& fix, const FieldInfo& info) {
        check(fix.time, info);
        check(fix.position, info);
    }
    void check(const Ease& ease, const FieldInfo& info) {
        for (std::size_t i = 0; i < 4; ++i)
            check(ease.bezier[i], {info.key, {}, {}, Unit::None, i % 2 == 0 ? zeroToOne : anyNumber});
    }
    void check(const KeyEase& ease, const FieldInfo& info) { check(ease.curve, info); }
    void check(const KeyValue& value, const FieldInfo& info) {
        for (int i = 0; i < value.width; ++i)
            check(value.numbers[i], info);
    }
    template <class Value>
    void check(const std::optional<Value>& value, const FieldInfo& info) {
        if (value) check(*value, info);
    }
    template <class Value>
    void check(const std::vector<Value>& values, const FieldInfo& info) {
        for (const Value& value : values)
            check(value, info);
    }
    template <class Owner>
    void check([[maybe_unused]] const Owner& owner, const FieldInfo& /*info*/) {
        if constexpr (requires { Fields<Owner>::all; })
            forEachField<Owner>([&](const auto& field) { this->check(owner.*field.member, field.info); });
        forEachTie(owner, [&](const Place& place) { this->check(place, {"offset", {}, {}}); });
    }
};

template <class Owner>
Expected<void> checkRanges(const Owner& owner) {
    RangeCheck ranges;
    ranges.check(owner, {});
    return ranges.outcome;
}

Expected<void> checkMarker(const Marker& marker, const Track& track) {
    if (marker.name.empty()) return Failure{"needs a name"};
    if (isBuiltInMarker(track, marker.name))
        return Failure{"has the name of one that the track has already. Rename it"};
    if (marker.time.has_value() == marker.point.has_value())
        return Failure{R"(needs either "time" or "point")"};
    if (!marker.point) return {};
    const Path* path = track.as<Path>();
    if (!path) return Failure{R"(has "point", which only a path's markers can. Use "time")"};
    if (*marker.point > static_cast<double>(path->segmentCount()))
        return Failure{Message(R"(is off its path: "point" is {0} and must be from 0 to {1})", *marker.point,
                               path->segmentCount())};
    return {};
}

} // namespace

bool isBuiltInMarker(const Track& track, std::string_view name) {
    if (name == "start" || name == "end") return true;
    if (track.as<Missile>()) return name == hitMarker;
    if (track.as<Emitter>()) return name == doneMarker;
    const Launch* launch = track.as<Launch>();
    if (!launch) return false;
    for (int bounce = 1; launch->bounces && bounce <= launch->bounces->count; ++bounce) {
        if (name == concat("bounce", bounce)) return true;
    }
    return name == "apex";
}

Expected<void> checkRules(const Track& track) {
    if (track.name.empty()) return Failure{"a track needs a name"};
    if (track.start && track.end) return Failure{R"(it has both "start" and "end". Remove one of them)"};
    if (auto sound = checkFiredAt(track); !sound) return sound;
    const auto checkOwn = [&](const auto& body) {
        const Expected<void> sound = checkBody(body, track);
        return sound ? checkRanges(body) : sound;
    };
    if (auto sound = std::visit(checkOwn, track.body); !sound) return sound;
    if (track.copies && !track.traits().allowsCopies)
        return Failure{R"(this type of track cannot have "copies". Remove it, and add more tracks instead)"};
    std::unordered_set<std::string_view> names;
    for (const Marker& marker : track.markers) {
        if (!names.insert(marker.name).second)
            return Failure{Message("two markers are named {0}. Rename one of them", inQuotes(marker.name))};
        if (const auto sound = checkMarker(marker, track); !sound)
            return Failure{Message("the marker {0} {1}", inQuotes(marker.name), sound.error().message)};
    }
    if (auto sound = checkChannels(track); !sound) return sound;
    return checkRanges(track);
}

Expected<void> checkRules(const Obstacle& obstacle) {
    return checkRanges(obstacle);
}

} // namespace arcline::doc
