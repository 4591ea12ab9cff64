#include "export/clip_pattern.hpp"

#include "base/text.hpp"

namespace arcline::exchange {
namespace {

Json columnJson(const clip::Column& column) {
    if (column.values.empty()) return {};
    // As one text: a node for each number would take twenty times the memory.
    std::string values;
    for (const double value : column.values)
        values.append(values.empty() ? "" : ",").append(exactNumber(value));
    Json json = Json::row().add("values", Json{.kind = Json::Kind::Number, .text = concat("[", values, "]")});
    return json.add("step", column.step == 0 ? Json() : Json::of(column.step));
}

Json keyedPlaceJson(const clip::KeyedPlace& place) {
    Json json = Json::object();
    if (place.part) json.add("part", Json::of(static_cast<double>(*place.part)));
    if (place.parts > 1) json.add("parts", Json::of(static_cast<double>(place.parts)));
    if (place.offset != Vec3(0)) json.add("offset", Json::of(place.offset));
    for (std::size_t axis = 0; axis < 3; ++axis)
        json.add(clip::axisKeys[axis], columnJson(place.axes[axis]));
    return json;
}

} // namespace

Json patternJson(const clip::KeyedPattern& pattern,
                 const std::function<Json(const clip::KeyedTrack&)>& keysJson) {
    const auto flag = [](bool set) { return set ? Json::boolean(true) : Json(); };
    const auto listOf = [&](std::span<const clip::KeyedTrack> all) {
        Json list = all.empty() ? Json() : Json::array();
        for (const clip::KeyedTrack& keyed : all)
            list.push(keysJson(keyed));
        return list;
    };
    Json json = Json::object();
    json.add("bursts", Json::of(static_cast<double>(pattern.bursts)));
    json.add("count", Json::of(static_cast<double>(pattern.count))).add("done", Json::of(pattern.done));
    json.add("flat", flag(pattern.flat))
        .add("tilt", flag(pattern.tilt))
        .add("relative", flag(pattern.relative));
    json.add("from", keyedPlaceJson(pattern.from));
    if (pattern.aim) json.add("aim", keyedPlaceJson(*pattern.aim));
    for (const clip::ColumnInfo& info : clip::columnInfos)
        json.add(info.key, columnJson(pattern.*info.column));
    return json.add("shapes", listOf(pattern.shapes)).add("sways", listOf(pattern.sways));
}

} // namespace arcline::exchange
