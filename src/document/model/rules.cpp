#include "document/model/rules.hpp"

#include "base/text.hpp"
#include "document/fields/fields.hpp"
#include "document/io/value_reader.hpp"
#include "document/types/types.hpp"

#include <unordered_set>

namespace arcline::doc {
namespace {

using Fault = std::optional<std::string>;

// The reader checks ranges as it goes, with lines. This keeps edits from making a file that it would refuse.
struct RangeCheck {
    Fault fault;

    void check(double value, const FieldInfo& info) {
        if (!info.range.holds(value) && !fault)
            fault = concat(inQuotes(info.key), " ", describeLimit(info.range, value));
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
    }
};

template <class Owner>
Fault rangeFault(const Owner& owner) {
    RangeCheck ranges;
    ranges.check(owner, {});
    return ranges.fault;
}

Fault markerFault(const Marker& marker, const Track& track) {
    if (marker.name.empty()) return "needs a name";
    if (isBuiltInMarker(track, marker.name))
        return "has the name of one that the track has already. Rename it";
    if (marker.time.has_value() == marker.point.has_value()) return R"(needs either "time" or "point")";
    if (!marker.point) return std::nullopt;
    const Path* path = track.as<Path>();
    if (!path) return R"(has "point", which only a path's markers can. Use "time")";
    if (*marker.point > static_cast<double>(path->segmentCount()))
        return concat("is off its path: \"point\" is ", *marker.point, " and must be from 0 to ",
                      path->segmentCount());
    return std::nullopt;
}

} // namespace

bool isBuiltInMarker(const Track& track, std::string_view name) {
    if (name == "start" || name == "end") return true;
    const Launch* launch = track.as<Launch>();
    if (!launch) return false;
    for (int bounce = 1; launch->bounces && bounce <= launch->bounces->count; ++bounce) {
        if (name == concat("bounce", bounce)) return true;
    }
    return name == "apex";
}

Fault findFault(const Track& track) {
    if (track.name.empty()) return "a track needs a name";
    if (track.start && track.end) return R"(it has both "start" and "end". Remove one of them)";
    const auto bodyFault = [&](const auto& body) {
        const Fault fault = faultOf(body, track);
        return fault ? fault : rangeFault(body);
    };
    if (Fault fault = std::visit(bodyFault, track.body)) return fault;
    if (track.copies && !track.traits().allowsCopies)
        return R"(only paths and launches can have "copies". Remove it, and add more tracks instead)";
    std::unordered_set<std::string_view> names;
    for (const Marker& marker : track.markers) {
        if (!names.insert(marker.name).second)
            return concat("two markers are named ", inQuotes(marker.name), ". Rename one of them");
        if (const Fault fault = markerFault(marker, track))
            return concat("the marker ", inQuotes(marker.name), " ", *fault);
    }
    if (Fault fault = findChannelFault(track)) return fault;
    return rangeFault(track);
}

Fault findFault(const Obstacle& obstacle) {
    return rangeFault(obstacle);
}

} // namespace arcline::doc
