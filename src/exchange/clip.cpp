#include "clip/record.hpp"
#include "document/choices.hpp"
#include "document/text.hpp"
#include "exchange/exporters.hpp"
#include "exchange/points.hpp"

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::Take;

// A long list of numbers, kept as its text: a node for each would take twenty times the memory.
class NumberList {
public:
    void add(double number) { text_.append(text_.empty() ? "" : ",").append(exactNumber(number)); }
    /// Hides the noise that a change of axes adds to the fitter's round numbers.
    void add(const clip::Vec4& numbers, int width) {
        for (int i = 0; i < width; ++i)
            add(roundTo(numbers[i], 12));
    }
    Json json() const { return {.kind = Json::Kind::Number, .text = concat("[", text_, "]")}; }

private:
    std::string text_;
};

Json channelJson(const Channel& keys, int width) {
    NumberList times;
    NumberList values;
    NumberList in;
    NumberList out;
    for (const clip::Key& key : keys) {
        times.add(key.time);
        values.add(key.value, width);
        in.add(key.in, width);
        out.add(key.out, width);
    }
    Json json = Json::object();
    json.add("times", times.json()).add("values", values.json()).add("in", in.json()).add("out", out.json());
    return json;
}

void convert(Take& take, const Axes& ordinary) {
    const Axes axes = take.size.empty() ? ordinary : ordinary.forCamera();
    take.position = axes.positions(take.position);
    for (Channel* rotation : {&take.rotation, &take.rotationBack, &take.rotationAgain})
        *rotation = axes.rotations(*rotation);
    take.scale = axes.scales(take.scale);
    take.size = axes.lengths(take.size);
    take.steering = {axes.local(take.steering.front), axes.direction(take.steering.turnAxis)};
    for (Vec3& offset : take.offsets)
        offset = axes.offset(offset);
}

Json copiesJson(const Take& take) {
    if (take.offsets.empty()) return {};
    NumberList offsets;
    for (const Vec3& offset : take.offsets) {
        for (int axis = 0; axis < 3; ++axis)
            offsets.add(roundTo(offset[axis], 9));
    }
    Json json = Json::row();
    json.add("count", Json::of(static_cast<double>(take.offsets.size())));
    json.add("interval", Json::of(take.interval)).add("offsets", offsets.json());
    return json;
}

// The clock's numbers keep every digit, so that a loop does not drift and events fall in the same frames.
Json takeJson(const Take& take) {
    Json json = Json::object();
    json.add("name", Json::of(take.name));
    if (take.copy > 0) json.add("copy", Json::of(static_cast<double>(take.copy)));
    json.add("start", Json::of(take.clock.start)).add("duration", Json::of(take.clock.duration));
    json.add("loop", Json::of(doc::choiceOf(take.clock.loop).key));
    json.add("visible",
             Json::of(doc::choiceOf(take.onlyDuring ? doc::Visible::During : doc::Visible::Always).key));
    if (!take.hidden.empty()) {
        NumberList hidden;
        for (const double time : take.hidden)
            hidden.add(time);
        json.add("hidden", hidden.json());
    }
    json.add("data", Json::of(take.data));
    Json markers = Json::array();
    for (const Marker& marker : take.markers)
        markers.push(markerJson(marker));
    json.add("markers", std::move(markers)).add("copies", copiesJson(take));
    if (take.steering.front != Vec3(0))
        json.add("front", tidy(take.steering.front)).add("turnAxis", tidy(take.steering.turnAxis));
    for (const clip::ChannelInfo& info : clip::channelInfos) {
        if (!(take.*info.member).empty()) json.add(info.key, channelJson(take.*info.member, info.width));
    }
    return json;
}

} // namespace

Json markerJson(const Marker& marker) {
    Json json = Json::row();
    json.add("name", Json::of(marker.name))
        .add("time", Json::of(marker.time))
        .add("data", Json::of(marker.data));
    return json;
}

Exported writeClip(Job& job) {
    clip::Recorder recorder(job.scene, job.tolerance, job.request.range, job.budget);
    Exported exported;
    Json tracks = Json::array();
    for (const motion::Motion* motion : job.motions) {
        clip::Recorder::Recorded recorded = recorder.record(*motion);
        if (job.budget.spent()) return exported;
        job.advance();
        if (recorded.baked && !job.request.range)
            exported.warnings.push_back(concat("the track ", inQuotes(motion->track->name),
                                               " never repeats or rests exactly, so it is baked up to ",
                                               recorder.range().to,
                                               " s and stops there. Give a range to choose the times."));
        for (Take& take : recorded.takes) {
            convert(take, job.axes);
            tracks.push(takeJson(take));
        }
    }
    Json root = Json::object();
    root.add("format", Json::of(clip::formatName)).add("version", Json::of(clip::formatVersion));
    exported.bytes = printJson(root.add("tracks", std::move(tracks)));
    exported.keys = job.budget.keys;
    exported.positionError = recorder.errors().position;
    exported.rotationError = recorder.errors().rotation;
    return exported;
}

} // namespace arcline::exchange
