// glTF 2.0 with an empty node for each object and one animation.
#include "base/text.hpp"
#include "export/bake/shot_pool.hpp"
#include "export/bake/timeline.hpp"
#include "export/base64.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace arcline::exchange {
namespace {

using clip::Channel;

constexpr std::string_view pointerExtension = "KHR_animation_pointer";

void appendWord(std::string& bytes, std::size_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8)
        bytes += static_cast<char>(word >> shift & 0xFFU);
}

std::string container(std::string json, std::string_view buffer) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    std::string bytes = "glTF";
    appendWord(bytes, 2);
    appendWord(bytes, 20 + json.size() + (buffer.empty() ? 0 : 8 + buffer.size()));
    appendWord(bytes, json.size());
    bytes.append("JSON").append(json);
    if (buffer.empty()) return bytes;
    appendWord(bytes, buffer.size());
    return bytes.append("BIN\0", 4).append(buffer);
}

Json whole(std::size_t number) {
    return Json::of(static_cast<double>(number));
}

Json listOf(const clip::Vec4& numbers, int width) {
    Json list = Json::array();
    for (int i = 0; i < width; ++i)
        list.push(floatJson(numbers[i]));
    return list;
}

// glTF forbids empty lists.
Json unlessEmpty(Json list) {
    return list.items.empty() ? Json() : std::move(list);
}

Json linearKeysOf(const clip::CustomChannel& channel) {
    Json times = Json::array();
    Json values = Json::array();
    for (const clip::Key& key : channel.keys) {
        times.push(floatJson(key.time));
        for (int i = 0; i < channel.width; ++i)
            values.push(floatJson(key.value[i]));
    }
    Json json = Json::object().add("name", Json::of(channel.name)).add("width", Json::of(channel.width));
    return json.add("times", std::move(times)).add("values", std::move(values));
}

// What glTF has no place for.
Json extrasOf(const Actor& actor) {
    Json markers = Json::array();
    for (const ActorMarker& marker : actor.markers)
        markers.push(markerJson(marker).add("copy", actor.shots.empty() ? Json() : whole(marker.copy)));
    Json shots = Json::array();
    for (const std::size_t shot : actor.shots)
        shots.push(whole(shot));
    Json hidden = Json::array();
    for (const double time : actor.hidden)
        hidden.push(floatJson(time));
    Json extras = Json::object();
    extras.add("track", Json::of(actor.motion->track->name)).add("copy", whole(actor.copy));
    extras.add("shots", unlessEmpty(std::move(shots)));
    extras.add("data", Json::of(actor.motion->data)).add("markers", std::move(markers));
    Json channels = Json::array();
    for (const clip::CustomChannel& channel : actor.channels)
        channels.push(linearKeysOf(channel));
    return extras.add("hidden", std::move(hidden)).add("channels", unlessEmpty(std::move(channels)));
}

class Writer {
public:
    explicit Writer(const ExportRequest& request) : request_(request), cubic_(request.keys == Keys::Cubic) {}

    void add(const Actor& actor, double length) {
        Json node = Json::object();
        node.add("name", Json::of(actor.name));
        const auto animate = [&](std::string_view path, const Channel& keys, int width) {
            if (keys.empty()) return;
            node.add(path, listOf(keys.front().value, width));
            if (actor.standsStill()) return;
            addChannel(Json::row().add("node", whole(nodes_.items.size())).add("path", Json::of(path)), keys,
                       width, 1);
        };
        animate("translation", actor.position, 3);
        animate("rotation", actor.rotation, 4);
        animate("scale", actor.shots.empty() ? actor.scale : scaleThatHides(actor, length), 3);
        if (actor.lens) node.add("camera", addCamera(*actor.lens));
        roots_.push(whole(nodes_.items.size()));
        nodes_.push(node.add("extras", extrasOf(actor)));
    }

    std::string finish(bool binary, bool loops) {
        Json root = Json::object();
        root.add("asset", Json::row().add("version", Json::of("2.0")).add("generator", Json::of("Arcline")));
        if (zooms_) root.add("extensionsUsed", Json::array().push(Json::of(pointerExtension)));
        root.add("scene", whole(0))
            .add("scenes", Json::array().push(Json::row().add("nodes", unlessEmpty(roots_))));
        root.add("nodes", unlessEmpty(std::move(nodes_))).add("cameras", unlessEmpty(std::move(cameras_)));
        if (!buffer_.empty()) {
            Json animation = Json::object();
            animation.add("name", Json::of("scene"))
                .add("extras", Json::row().add("loop", Json::boolean(loops)));
            animation.add("channels", std::move(channels_)).add("samplers", std::move(samplers_));
            root.add("animations", Json::array().push(std::move(animation)))
                .add("accessors", std::move(accessors_));
            const Json length = whole(buffer_.size());
            root.add("bufferViews", std::move(views_));
            Json buffer = Json::row().add("byteLength", length);
            if (!binary)
                buffer.add("uri", Json::of("data:application/octet-stream;base64," + base64(buffer_)));
            root.add("buffers", Json::array().push(std::move(buffer)));
        }
        return binary ? container(printJsonLine(root), buffer_) : printJson(root);
    }

private:
    Json accessorOf(const std::vector<double>& numbers, int width) {
        constexpr int floatComponents = 5126;
        Json accessor = Json::row();
        accessor.add("bufferView", whole(views_.items.size()))
            .add("componentType", Json::of(floatComponents));
        accessor.add("count", whole(numbers.size() / width));
        accessor.add("type", Json::of(width == 1 ? "SCALAR" : concat("VEC", width)));
        Json view = Json::row().add("buffer", whole(0)).add("byteOffset", whole(buffer_.size()));
        views_.push(view.add("byteLength", whole(4 * numbers.size())));
        for (const double number : numbers)
            appendWord(buffer_, std::bit_cast<std::uint32_t>(static_cast<float>(number)));
        return accessor;
    }

    void addChannel(Json target, const Channel& keys, int width, double factor) {
        std::vector<double> times;
        std::vector<double> values;
        const auto append = [&](const clip::Vec4& part) {
            for (int i = 0; i < width; ++i)
                values.push_back(part[i] * factor);
        };
        for (const clip::Key& key : keys) {
            times.push_back(key.time);
            if (cubic_) append(key.in);
            append(key.value);
            if (cubic_) append(key.out);
        }
        Json sampler = Json::row().add("input", whole(accessors_.items.size()));
        sampler.add("output", whole(accessors_.items.size() + 1))
            .add("interpolation", Json::of(cubic_ ? "CUBICSPLINE" : "LINEAR"));
        Json input = accessorOf(times, 1);
        input.add("min", Json::array().push(Json::of(times.front())));
        input.add("max", Json::array().push(Json::of(times.back())));
        accessors_.push(std::move(input)).push(accessorOf(values, width));
        channels_.push(
            Json::row().add("sampler", whole(samplers_.items.size())).add("target", std::move(target)));
        samplers_.push(std::move(sampler));
    }

    // A reader without the extension shows the first value throughout.
    void animateLens(std::string_view key, const Channel& keys, double factor) {
        zooms_ = true;
        Json pointer =
            Json::row().add("pointer", Json::of(concat("/cameras/", cameras_.items.size(), "/", key)));
        Json target = Json::row().add("path", Json::of("pointer"));
        target.add("extensions", Json::row().add(pointerExtension, std::move(pointer)));
        addChannel(std::move(target), keys, 1, factor);
    }

    Json addCamera(const ActorLens& seen) {
        const bool flat = seen.beginsOrthographic();
        Json lens = flat ? orthographicLens(seen) : perspectiveLens(seen);
        lens.add("znear", floatJson(0.1 * std::min(request_.scale, 1.0)));
        lens.add("zfar", floatJson(10'000 * std::max(request_.scale, 1.0)));
        const std::string_view type = flat ? "orthographic" : "perspective";
        cameras_.push(Json::row().add("type", Json::of(type)).add(type, std::move(lens)));
        return whole(cameras_.items.size() - 1);
    }

    Json perspectiveLens(const ActorLens& lens) {
        if (changes(lens.fov)) animateLens("perspective/yfov", lens.fov, toRadians(1));
        if (changes(lens.aspect)) animateLens("perspective/aspectRatio", lens.aspect, 1);
        return Json::row()
            .add("yfov", floatJson(toRadians(lens.fov.front().value.x)))
            .add("aspectRatio", floatJson(lens.aspect.front().value.x));
    }

    Json orthographicLens(const ActorLens& lens) {
        const double size = lens.size.front().value.x;
        const double aspect = lens.aspect.front().value.x;
        if (changes(lens.size) && request_.axes == Engine::Godot) {
            // Godot takes the sum of the two animated sizes, not twice the second, as the whole height.
            animateLens("orthographic/ymag", lens.size, 2);
        } else if (changes(lens.size)) {
            animateLens("orthographic/xmag", lens.size, aspect);
            animateLens("orthographic/ymag", lens.size, 1);
        }
        return Json::row().add("xmag", floatJson(size * aspect)).add("ymag", floatJson(size));
    }

    const ExportRequest& request_;
    bool cubic_;
    bool zooms_ = false;
    std::string buffer_;
    Json roots_ = Json::array();
    Json nodes_ = Json::array();
    Json cameras_ = Json::array();
    Json channels_ = Json::array();
    Json samplers_ = Json::array();
    Json accessors_ = Json::array();
    Json views_ = Json::array();
};

} // namespace

Exported writeGltf(Job& job) {
    Exported exported;
    const bool cubic = job.request.keys == Keys::Cubic;
    const Timeline timeline =
        bakeTimeline(job, cubic ? clip::Interpolation::Hermite : clip::Interpolation::Linear, exported);
    Writer writer(job.request);
    for (const Actor& actor : timeline.actors) {
        writer.add(actor, timeline.length);
        if (actor.copy == 0 && actor.lens && !actor.lens->fov.empty() && !actor.lens->size.empty())
            exported.warnings.push_back(Message(
                "the camera {0} is both perspective and orthographic, and a glTF camera stays as it begins. "
                "Export a clip or a Godot scene, or give its steps one kind of lens.",
                inQuotes(actor.name)));
    }
    exported.bytes = writer.finish(job.request.format == Format::Glb, timeline.loops);
    return exported;
}

} // namespace arcline::exchange
