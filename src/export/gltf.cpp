// glTF 2.0 with an empty node for each object and one animation.
#include "base/text.hpp"
#include "export/bake/timeline.hpp"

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

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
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

// What glTF has no place for.
Json extrasOf(const Actor& actor) {
    Json markers = Json::array();
    for (const Marker& marker : actor.markers)
        markers.push(markerJson(marker));
    Json hidden = Json::array();
    for (const double time : actor.hidden)
        hidden.push(floatJson(time));
    Json extras = Json::object();
    extras.add("track", Json::of(actor.motion->track->name)).add("copy", whole(actor.copy));
    extras.add("data", Json::of(actor.motion->data)).add("markers", std::move(markers));
    return extras.add("hidden", std::move(hidden));
}

class Writer {
public:
    explicit Writer(const ExportRequest& request) : request_(request), cubic_(request.keys == Keys::Cubic) {}

    void add(const Actor& actor) {
        Json node = Json::object();
        node.add("name", Json::of(actor.name));
        const auto animate = [&](std::string_view path, const Channel& keys, int width) {
            if (keys.empty()) return;
            node.add(path, listOf(keys.front().value, width));
            addChannel(Json::row().add("node", whole(nodes_.items.size())).add("path", Json::of(path)), keys,
                       width, 1);
        };
        animate("translation", actor.position, 3);
        animate("rotation", actor.rotation, 4);
        animate("scale", actor.scale, 3);
        if (actor.camera) node.add("camera", addCamera(*actor.camera, actor.size));
        roots_.push(whole(nodes_.items.size()));
        nodes_.push(node.add("extras", extrasOf(actor)));
    }

    std::string finish(bool binary, bool loops) {
        Json root = Json::object();
        root.add("asset", Json::row().add("version", Json::of("2.0")).add("generator", Json::of("Arcline")));
        if (zooms_) root.add("extensionsUsed", Json::array().push(Json::of(pointerExtension)));
        root.add("scene", whole(0))
            .add("scenes", Json::array().push(Json::row().add("nodes", unlessEmpty(roots_))));
        if (!buffer_.empty()) {
            root.add("nodes", std::move(nodes_)).add("cameras", unlessEmpty(std::move(cameras_)));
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

    Json addCamera(const CameraSettings& camera, const Channel& size) {
        const std::size_t index = cameras_.items.size();
        Json lens = camera.fov ? Json::row()
                                     .add("yfov", Json::of(toRadians(*camera.fov)))
                                     .add("aspectRatio", Json::of(camera.aspect))
                               : orthographicLens(index, camera.aspect, size);
        lens.add("znear", floatJson(0.1 * std::min(request_.scale, 1.0)));
        lens.add("zfar", floatJson(10'000 * std::max(request_.scale, 1.0)));
        const std::string_view type = camera.fov ? "perspective" : "orthographic";
        cameras_.push(Json::row().add("type", Json::of(type)).add(type, std::move(lens)));
        return whole(index);
    }

    // A reader without the extension shows the first size throughout.
    Json orthographicLens(std::size_t index, double aspect, const Channel& size) {
        const clip::Vec4 first = size.front().value;
        const auto animate = [&](std::string_view key, double factor) {
            zooms_ = true;
            Json pointer =
                Json::row().add("pointer", Json::of(concat("/cameras/", index, "/orthographic/", key)));
            Json target = Json::row().add("path", Json::of("pointer"));
            target.add("extensions", Json::row().add(pointerExtension, std::move(pointer)));
            addChannel(std::move(target), size, 1, factor);
        };
        const bool zooms =
            std::ranges::any_of(size, [&](const clip::Key& key) { return key.value != first; });
        if (zooms && request_.axes == Engine::Godot) {
            // Godot takes the sum of the two animated sizes, not twice the second, as the whole height.
            animate("ymag", 2);
        } else if (zooms) {
            animate("xmag", aspect);
            animate("ymag", 1);
        }
        return Json::row().add("xmag", floatJson(first.x * aspect)).add("ymag", floatJson(first.x));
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
    for (const Actor& actor : timeline.actors)
        writer.add(actor);
    exported.bytes = writer.finish(job.request.format == Format::Glb, timeline.loops);
    return exported;
}

} // namespace arcline::exchange
