#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "document/model/screen.hpp"
#include "export/bake/record.hpp"
#include "export/clip_pattern.hpp"
#include "export/exporters.hpp"
#include "export/points.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <charconv>
#include <unordered_set>

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::KeyedTrack;
using clip::Measure;
using clip::Step;

// A long list of numbers, kept as its text: a node for each would take twenty times the memory.
class NumberList {
public:
    void add(double number) { text_.append(text_.empty() ? "" : ",").append(exactNumber(number)); }
    /// To nine decimals, which hides the noise that a change of axes adds to the fitter's round numbers.
    void add(const clip::Vec4& numbers, int width) {
        for (int i = 0; i < width; ++i) {
            if (std::abs(numbers[i]) < 1e6)
                addBillionths(std::llround(numbers[i] * 1e9));
            else
                add(numbers[i]);
        }
    }
    Json json() const { return {.kind = Json::Kind::Number, .text = concat("[", text_, "]")}; }

private:
    // Whole numbers print several times as fast.
    void addBillionths(long long count) {
        if (!text_.empty()) text_ += ',';
        if (count < 0) text_ += '-';
        std::array<char, 32> digits{};
        char* const point =
            std::to_chars(digits.data(), digits.data() + 16, std::abs(count) / 1'000'000'000).ptr;
        char* end = std::to_chars(point, point + 16, 1'000'000'000 + std::abs(count) % 1'000'000'000).ptr;
        *point = '.';
        while (end[-1] == '0')
            --end;
        text_.append(digits.data(), end[-1] == '.' ? point : end);
    }

    std::string text_;
};

Json channelJson(const Channel& keys, int width, Json json = Json::object()) {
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
    json.add("times", times.json()).add("values", values.json()).add("in", in.json()).add("out", out.json());
    return json;
}

// The change of axes as one more step, after a track's own.
Step placing(const Axes& axes) {
    const glm::dmat3 stretched(axes.offset(unitX), axes.offset(unitY), axes.offset(unitZ));
    const double factor = std::copysign(axes.length(1), glm::determinant(stretched));
    const Quat turn = glm::quat_cast(stretched / factor);
    return {.offset = axes.point(Vec3(0)),
            .factor = factor,
            .turn = turn,
            .twist = glm::conjugate(turn) * clip::rotationOf(axes.rotation(clip::numbersOf(noRotation)))};
}

Channel converted(const Channel& keys, Measure measure, const Axes& axes, bool composed) {
    switch (measure) {
    case Measure::Position: return composed ? keys : axes.positions(keys);
    case Measure::Rotation: return composed ? keys : axes.rotations(keys);
    case Measure::Scale: return axes.scales(keys);
    case Measure::Length: return axes.lengths(keys);
    case Measure::Plain: break;
    }
    return keys;
}

void convert(MissileSettings& missile, const Axes& axes) {
    for (double* length : {&missile.speed, &missile.acceleration, &missile.hitRadius})
        *length = axes.length(*length);
    if (missile.maxSpeed) missile.maxSpeed = axes.length(*missile.maxSpeed);
    missile.from = axes.point(missile.from);
    missile.direction = axes.direction(missile.direction);
    // A mirror reverses the sense of a turn.
    missile.turnAxis = axes.direction(missile.turnAxis) * std::copysign(1.0, placing(axes).factor);
}

Json missileJson(const MissileSettings& missile) {
    Json json = Json::row();
    json.add("speed", Json::of(missile.speed)).add("turnRate", Json::of(missile.turnRate));
    json.add("delay", Json::of(missile.delay)).add("acceleration", Json::of(missile.acceleration));
    if (missile.maxSpeed) json.add("maxSpeed", Json::of(*missile.maxSpeed));
    json.add("lead", Json::boolean(missile.lead)).add("hitRadius", Json::of(missile.hitRadius));
    json.add("duration", Json::of(missile.duration)).add("from", Json::of(missile.from));
    if (missile.direction != Vec3(0)) json.add("direction", Json::of(missile.direction));
    json.add("turnAxis", tidy(missile.turnAxis)).add("start", Json::of(missile.start));
    return json;
}

void convertKeys(KeyedTrack& keyed, const Axes& axes, bool composed) {
    for (clip::NamedChannel& channel : keyed.channels) {
        for (const clip::PassInfo& pass : clip::passInfos)
            channel.*pass.keys = converted(channel.*pass.keys, channel.info->measure, axes, composed);
    }
}

void convert(KeyedTrack& keyed, std::span<KeyedTrack> parts, const Axes& ordinary) {
    const auto isSize = [](const clip::NamedChannel& channel) { return channel.info->name == "size"; };
    const Axes axes =
        keyed.aspect > 0 || std::ranges::any_of(keyed.channels, isSize) ? ordinary.forCamera() : ordinary;
    const bool composed = !keyed.steps.empty() || keyed.pattern;
    for (KeyedTrack& shape : keyed.pattern ? std::span(keyed.pattern->shapes) : std::span<KeyedTrack>())
        convertKeys(shape, axes, true);
    convertKeys(keyed, axes, composed);
    for (const Step& step : keyed.steps) {
        if (step.kind != Step::Kind::Add) continue;
        for (clip::NamedChannel& channel : parts[step.part].channels)
            channel.first = converted(channel.first, channel.info->measure, axes, true);
    }
    keyed.facingAxes = {axes.local(keyed.facingAxes.front), axes.direction(keyed.facingAxes.turnAxis)};
    if (keyed.missile) convert(*keyed.missile, axes);
    if (composed) {
        const Step last = placing(axes);
        if (last.offset != Vec3(0) || last.factor != 1 || last.turn != noRotation || last.twist != noRotation)
            keyed.steps.push_back(last);
        return;
    }
    for (Vec3& offset : keyed.offsets)
        offset = axes.offset(offset);
}

void addChannel(Json& json, std::string_view name, const clip::NamedChannel& channel) {
    for (const clip::PassInfo& pass : clip::passInfos) {
        if (const Channel& keys = channel.*pass.keys; !keys.empty())
            json.add(concat(name, pass.suffix), channelJson(keys, channel.info->width));
    }
}

// Every digit is kept: a spin is multiplied by hours, and a turn by the distance from the origin.
Json stepJson(const Step& step) {
    const auto rotation = [](const Quat& q) {
        return q == noRotation ? Json() : Json::of(Vec3(q.x, q.y, q.z)).push(Json::of(q.w));
    };
    const auto vector = [](const Vec3& value) { return value == Vec3(0) ? Json() : Json::of(value); };
    const auto unless = [](double value, double usual) { return value == usual ? Json() : Json::of(value); };
    const auto flag = [](bool set) { return set ? Json::boolean(true) : Json(); };
    Json json = step.roll || step.shift ? Json::object() : Json::row();
    json.add("do", Json::of(clip::stepChoices[static_cast<std::size_t>(step.kind)].key));
    if (step.readsPart()) json.add("part", Json::of(static_cast<double>(step.part)));
    json.add("from", unless(step.from, -infinity)).add("until", unless(step.until, infinity));
    json.add("byPass", flag(step.time.byPass)).add("delay", unless(step.time.delay, 0));
    json.add("rate", unless(step.time.rate, 1)).add("spin", vector(step.spin));
    json.add("factor", unless(step.factor, 1))
        .add("turn", rotation(step.turn))
        .add("offset", vector(step.offset));
    json.add("twist", rotation(step.twist)).add("flat", flag(step.flat));
    if (step.shift) addChannel(json, "shift", *step.shift);
    if (step.roll) addChannel(json, "roll", *step.roll);
    return json;
}

Json copiesJson(const KeyedTrack& keyed) {
    if (keyed.offsets.empty()) return {};
    NumberList offsets;
    for (const Vec3& offset : keyed.offsets) {
        for (int axis = 0; axis < 3; ++axis)
            offsets.add(roundTo(offset[axis], 9));
    }
    Json json = Json::row();
    json.add("count", Json::of(static_cast<double>(keyed.offsets.size())));
    json.add("interval", Json::of(keyed.interval)).add("offsets", offsets.json());
    return json;
}

// Its numbers keep every digit, so that a loop does not drift and events fall in the same frames.
void addClock(Json& json, const motion::Clock& clock) {
    json.add("start", Json::of(clock.start)).add("duration", Json::of(clock.duration));
    json.add("loop", Json::of(doc::choiceOf(clock.asLoop().loop).key));
    if (clock.period > 0) json.add("period", Json::of(clock.period));
    if (clock.loopFrom > 0) json.add("loopFrom", Json::of(clock.loopFrom));
}

Json markersJson(const KeyedTrack& keyed) {
    Json markers = Json::array();
    for (const Marker& marker : keyed.markers)
        markers.push(markerJson(marker));
    return markers;
}

Json partJson(const KeyedTrack& part);

void addMotion(Json& json, const KeyedTrack& keyed) {
    Json listed = Json::array();
    for (const clip::NamedChannel& channel : keyed.channels) {
        const clip::ChannelInfo& info = *channel.info;
        if (info.listed)
            listed.push(
                channelJson(channel.first, info.width, Json::object().add("name", Json::of(info.name))));
        else
            addChannel(json, info.name, channel);
    }
    Json custom = Json::array();
    for (const clip::CustomChannel& channel : keyed.custom) {
        Json head = Json::object().add("name", Json::of(channel.name)).add("width", Json::of(channel.width));
        custom.push(channelJson(channel.keys, channel.width, std::move(head)));
    }
    Json steps = Json::array();
    for (const Step& step : keyed.steps)
        steps.push(stepJson(step));
    if (!listed.items.empty()) json.add("channels", std::move(listed));
    if (!custom.items.empty()) json.add("customChannels", std::move(custom));
    if (!steps.items.empty()) json.add("steps", std::move(steps));
    if (keyed.pattern) json.add("pattern", patternJson(*keyed.pattern, partJson));
}

Json partJson(const KeyedTrack& part) {
    Json json = Json::object();
    addClock(json, part.clock);
    if (!part.markers.empty()) json.add("markers", markersJson(part));
    addMotion(json, part);
    return json;
}

Json takeJson(const KeyedTrack& keyed) {
    Json json = Json::object();
    json.add("name", Json::of(keyed.name));
    if (keyed.copy > 0) json.add("copy", Json::of(static_cast<double>(keyed.copy)));
    addClock(json, keyed.clock);
    json.add("visible",
             Json::of(doc::choiceOf(keyed.onlyDuring ? doc::Visible::During : doc::Visible::Always).key));
    if (!keyed.hidden.empty()) {
        NumberList hidden;
        for (const double time : keyed.hidden)
            hidden.add(time);
        json.add("hidden", hidden.json());
    }
    json.add("data", Json::of(keyed.data));
    json.add("markers", markersJson(keyed)).add("copies", copiesJson(keyed));
    if (keyed.facingAxes.front != Vec3(0))
        json.add("front", tidy(keyed.facingAxes.front)).add("turnAxis", tidy(keyed.facingAxes.turnAxis));
    if (keyed.missile) json.add("missile", missileJson(*keyed.missile));
    if (keyed.aspect > 0) json.add("aspect", tidy(keyed.aspect));
    if (keyed.tiedEnds.from) json.add("fromAnchor", Json::of(keyed.tiedEnds.from->name));
    if (keyed.tiedEnds.to) json.add("toAnchor", Json::of(keyed.tiedEnds.to->name));
    addMotion(json, keyed);
    return json;
}

// The oldest that plays it.
int versionOf(const clip::ClipData& data) {
    int version = 1;
    for (const std::vector<KeyedTrack>* list : {&data.tracks, &data.parts}) {
        for (const KeyedTrack& keyed : *list) {
            if (keyed.clock.loopFrom > 0 || keyed.clock.period > 0 || keyed.pattern) version = 3;
            for (const Step& step : keyed.steps)
                version = std::max(version, step.kind <= Step::Kind::Ride && step.alwaysActs() ? 2 : 3);
        }
    }
    return version;
}

// Also those that are not exported themselves, if a track that is has an end on them.
Json anchorsJson(const Job& job) {
    Json anchors = Json::array();
    std::unordered_set<std::string_view> listed;
    for (const motion::Motion* motion : job.motions) {
        for (const Anchor* anchor : {motion->tiedEnds.from.get(), motion->tiedEnds.to.get()}) {
            if (!anchor || !listed.insert(anchor->name).second) continue;
            Json row = Json::row();
            row.add("name", Json::of(anchor->name)).add("position", tidy(job.axes.point(anchor->position)));
            row.add("radius", tidy(job.axes.length(anchor->radius)));
            anchors.push(std::move(row));
        }
    }
    return anchors.items.empty() ? Json() : anchors;
}

// So that a game can convert, or say what is wrong.
void addSetting(Json& root, const Job& job) {
    const doc::Document& document = job.scene.document;
    root.add("axes", Json::of(job.request.axes ? infoOf(*job.request.axes).key : clip::axesChoices[0].key));
    if (!job.request.axes) root.add("handedness", Json::of(doc::choiceOf(document.handedness).key));
    if (document.plane) root.add("plane", Json::of(doc::choiceOf(*document.plane).key));
    if (const auto screen = doc::screenOf(document)) {
        root.add("frame",
                 Json::array().push(tidy(job.axes.length(screen->x))).push(tidy(job.axes.length(screen->y))));
        root.add("origin", Json::of(origins[static_cast<std::size_t>(job.request.origin)].key));
    }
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
    auto [data, errors] =
        clip::record(job.motions, job.tolerance, job.request.range,
                     job.scene.document.plane == doc::Plane::XY, job.budget, [&] { job.advance(); });
    if (job.budget.spent()) return {};
    // The first release's players refuse such copies as damaged.
    const bool uneven = std::ranges::any_of(job.motions, [](const motion::Motion* motion) {
        return motion->timing().layout && !motion->timing().layout->startsEvenly();
    });
    const int version = std::max(versionOf(data), uneven ? 3 : 1);
    Json tracks = Json::array();
    for (KeyedTrack& keyed : data.tracks) {
        convert(keyed, data.parts, job.axes);
        tracks.push(takeJson(keyed));
    }
    Json parts = Json::array();
    for (const KeyedTrack& part : data.parts)
        parts.push(partJson(part));
    Json root = Json::object();
    root.add("format", Json::of(clip::formatName)).add("version", Json::of(version));
    addSetting(root, job);
    root.add("anchors", anchorsJson(job)).add("tracks", std::move(tracks));
    if (!data.parts.empty()) root.add("parts", std::move(parts));
    return {printJson(root), job.budget.keys, errors.position, errors.rotation};
}

} // namespace arcline::exchange
