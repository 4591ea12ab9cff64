#include "document/encoding.hpp"
#include "document/text.hpp"
#include "scenery/obj_text.hpp"
#include "scenery/readers.hpp"

#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

namespace arcline::scenery {
namespace {

// Hands text to the parser a block at a time, which is where progress is reported and a load is cancelled.
class Feeder final : public std::streambuf {
public:
    Feeder(std::string& text, const Loading& loading) : text_(text), loading_(loading) {}

protected:
    int_type underflow() override {
        const std::size_t block = std::min<std::size_t>(1U << 18U, text_.size() - given_);
        const double share = static_cast<double>(given_) / static_cast<double>(text_.size());
        if (block == 0 || !loading_.reach(0.25 + 0.45 * share)) return traits_type::eof();
        char* begins = text_.data() + given_;
        setg(begins, begins, begins + block);
        given_ += block;
        return traits_type::to_int_type(*begins);
    }

private:
    std::string& text_;
    const Loading& loading_;
    std::size_t given_ = 0;
};

std::string materialsOf(const ObjText& obj, Loading& loading, Asset& asset) {
    std::string all;
    for (const std::string& name : obj.materialFiles) {
        const Result<std::string> bytes = loading.readCompanion(name);
        const Result<std::string> text = bytes ? decodeText(*bytes) : bytes;
        if (text)
            all += tidyMtl(*text);
        else
            asset.notes.push_back(concat("Its colours are in ", inQuotes(name),
                                         ", which cannot be read, so it is drawn grey."));
    }
    return all;
}

// A vertex has one colour, so one that faces of several materials share is repeated.
class Painter {
public:
    Painter(Asset& asset, const tinyobj::attrib_t& vertices) : asset_(asset) {
        const auto at = [](const std::vector<float>& values, std::size_t i) {
            return glm::vec3(values[i], values[i + 1], values[i + 2]);
        };
        painted_ = vertices.colors.size() == vertices.vertices.size();
        const bool inBytes = std::ranges::any_of(vertices.colors, [](float value) { return value > 1.5F; });
        for (std::size_t i = 0; i < vertices.vertices.size(); i += 3) {
            asset.positions.push_back(at(vertices.vertices, i));
            asset.colours.push_back(
                painted_ ? colourOf(Vec3(at(vertices.colors, i)) / (inBytes ? 255.0 : 1.0)) : Colour(0));
        }
    }

    std::uint32_t vertex(const tinyobj::index_t& corner, Colour colour) {
        const auto index = static_cast<std::uint32_t>(corner.vertex_index);
        if (asset_.colours[index].a == 0) asset_.colours[index] = colour;
        if (painted_ || asset_.colours[index] == colour) return index;
        const std::uint64_t key = std::uint64_t{index} << 24U | std::uint64_t{colour.r} << 16U |
                                  std::uint64_t{colour.g} << 8U | colour.b;
        const auto [repeat, isNew] =
            repeats_.emplace(key, static_cast<std::uint32_t>(asset_.positions.size()));
        if (isNew) {
            asset_.positions.push_back(glm::vec3(asset_.positions[index]));
            asset_.colours.push_back(colour);
        }
        return repeat->second;
    }

private:
    Asset& asset_;
    bool painted_; // The vertices have colours of their own.
    std::unordered_map<std::uint64_t, std::uint32_t> repeats_;
};

} // namespace

Result<Asset> readObj(std::string_view bytes, Loading& loading) {
    const Result<std::string> text = decodeText(bytes);
    if (!text) return text.error();
    loading.reach(0.05);
    Result<ObjText> obj = tidyObj(*text);
    if (!obj) return obj.error();

    Asset asset;
    std::istringstream materialText(materialsOf(*obj, loading, asset));
    tinyobj::MaterialStreamReader materialReader(materialText);
    Feeder feeder(obj->text, loading);
    std::istream stream(&feeder);
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    if (!tinyobj::LoadObj(&vertices, &shapes, &materials, &warnings, &errors, &stream, &materialReader, true,
                          false))
        return Error{std::string(trimmed(errors))};
    if (!loading.reach(0.75)) return asset;

    std::vector<Colour> palette{colourOf(plainGrey)};
    for (const tinyobj::material_t& material : materials)
        palette.push_back(colourOf({material.diffuse[0], material.diffuse[1], material.diffuse[2]}));
    Painter painter(asset, vertices);
    for (const tinyobj::shape_t& shape : shapes) {
        const std::vector<tinyobj::index_t>& corners = shape.mesh.indices;
        for (std::size_t face = 0; face < shape.mesh.material_ids.size(); ++face) {
            const Colour colour = palette[static_cast<std::size_t>(shape.mesh.material_ids[face]) + 1];
            asset.triangles.push_back({painter.vertex(corners[3 * face], colour),
                                       painter.vertex(corners[3 * face + 1], colour),
                                       painter.vertex(corners[3 * face + 2], colour)});
        }
    }
    if (asset.triangles.empty())
        return Error{obj->hasLines
                         ? "it holds lines but no faces, so it is no scenery. Import it as a path instead"
                         : "it holds no faces. Export the objects as meshes"};
    if (obj->hasLines)
        asset.notes.emplace_back("Its lines are not drawn. Import the file to get them as paths.");
    return asset;
}

} // namespace arcline::scenery
