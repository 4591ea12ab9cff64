#include "base/encoding.hpp"
#include "base/text.hpp"
#include "scenery/readers.hpp"

#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

#include <algorithm>
#include <istream>
#include <unordered_map>
#include <utility>

namespace arcline::scenery {
namespace {

constexpr char keptSpace = '\x1F'; // The library ends a name at a space.

// The limit on the library's input. It reads what it does not understand as 0, so it is handed one line at a
// time, only those that scenery needs, and none after a fault or a cancellation.
class Feeder final : public std::streambuf {
public:
    Feeder(std::string_view text, const Loading* loading)
        : size_(text.size()), rest_(text), loading_(loading) {}

    std::optional<Failure> fault;
    bool hasLines = false;

protected:
    int_type underflow() override {
        for (line_.clear(); line_.empty() && !fault;) {
            const double share = 1 - static_cast<double>(rest_.size()) / static_cast<double>(size_);
            if (rest_.empty() || (loading_ && !loading_->reach(0.05 + 0.65 * share))) {
                checkIndices();
                return traits_type::eof();
            }
            pass(takeStatement());
        }
        if (fault) return traits_type::eof();
        line_ += '\n';
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_[0]);
    }

private:
    // A backslash continues a line.
    std::string_view takeStatement() {
        for (statement_.clear(); !rest_.empty(); statement_.back() = ' ') {
            const std::string_view line(
                rest_.begin(), std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }));
            rest_.remove_prefix(line.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
            ++number_;
            statement_ += line;
            if (!line.ends_with('\\') || line.starts_with('#')) break;
        }
        return statement_;
    }

    static std::string_view takeWord(std::string_view& text) {
        const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
        const auto begins = std::ranges::find_if_not(text, isBlank);
        const std::string_view word(begins, std::find_if(begins, text.end(), isBlank));
        text = {begins + std::ssize(word), text.end()};
        return word.starts_with('#') ? text = {} : word;
    }

    void pass(std::string_view rest) {
        const std::string_view keyword = takeWord(rest);
        hasLines = hasLines || keyword == "l";
        if (keyword == "v" || keyword == "V" || keyword == "Kd")
            passNumbers(keyword == "Kd" ? "Kd" : "v", rest);
        if (keyword == "f" || keyword == "F") passNumbers("f", rest);
        if (keyword == "usemtl") checkIndices(); // The faces so far are cut into triangles now.
        if (keyword != "usemtl" && keyword != "newmtl" && keyword != "mtllib") return;
        line_ = concat(keyword, " ");
        for (const char c : trimmed(rest)) {
            if (c == ' ' && keyword == "mtllib" && line_.ends_with(".mtl"))
                line_ += "\nmtllib ";
            else
                line_ += c == ' ' || c == '\t' ? keptSpace : c == '\\' ? '/' : c;
        }
        if (keyword == "newmtl") line_ += "\nKd 0.7 0.7 0.7"; // Or one with only a texture would be black.
    }

    void passNumbers(std::string_view keyword, std::string_view rest) {
        const bool face = keyword == "f";
        std::ranges::replace(statement_, ',', '.'); // As scripts write it under a European locale.
        line_ = keyword;
        int count = 0;
        for (std::string_view word; !fault && !(word = takeWord(rest)).empty(); ++count) {
            if (face) word = word.substr(0, word.find('/'));
            line_.append(" ").append(word);
            const std::optional<double> number = parseNumber(word);
            if (!number || (face && word.find_first_of(".eE") != std::string_view::npos))
                fault = {Message(face ? "{0} is not the number of a vertex" : "{0} is not a number",
                                 inQuotes(word.substr(0, 40))),
                         number_};
            else if (face && (*number == 0 || *number < -vertices_ || *number > 1e9))
                fault = noSuchVertex(*number, number_);
            else if (face && *number > highest_.first)
                highest_ = {*number, number_};
        }
        vertices_ += keyword == "v" ? 1 : 0;
        if (!fault && count < 3)
            fault = {face ? Message("a face has at least three corners, not {0}", count)
                          : Message("a vertex has three numbers, not {0}", count),
                     number_};
        if (keyword == "Kd" && std::exchange(fault, std::nullopt)) line_.clear();
    }

    Failure noSuchVertex(double index, int line) const {
        return {Message("a face names vertex {0}, but there are {1}, counted from 1. The file may be cut "
                        "short; export it again",
                        index, vertices_),
                line};
    }
    void checkIndices() {
        if (!fault && highest_.first > vertices_) fault = noSuchVertex(highest_.first, highest_.second);
    }

    std::size_t size_;
    std::string_view rest_;
    const Loading* loading_;
    std::string statement_;
    std::string line_;
    int number_ = 0;
    double vertices_ = 0;
    std::pair<double, int> highest_{}; // The highest vertex that a face names, with its line.
};

class MaterialFiles final : public tinyobj::MaterialReader {
public:
    MaterialFiles(Loading& loading, Asset& asset) : loading_(loading), asset_(asset) {}

    bool operator()(const std::string& given, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* byName, std::string* warnings, std::string* errors) override {
        std::string name = given;
        std::ranges::replace(name, keptSpace, ' ');
        const Expected<std::string> bytes = loading_.readCompanion(name);
        const Expected<std::string> text = bytes ? decodeText(*bytes) : bytes;
        if (!text) {
            asset_.notes.push_back(Message(
                "Its colours are in {0}, which cannot be read, so it is drawn grey.", inQuotes(name)));
            return true; // So that it is not asked for again.
        }
        Feeder feeder(*text, nullptr);
        std::istream stream(&feeder);
        tinyobj::LoadMtl(byName, materials, &stream, warnings, errors);
        return true;
    }

private:
    Loading& loading_;
    Asset& asset_;
};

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

Expected<Asset> readObj(std::string_view bytes, Loading& loading) {
    const Expected<std::string> text = decodeText(bytes);
    if (!text) return text.error();

    Asset asset;
    MaterialFiles materialFiles(loading, asset);
    Feeder feeder(*text, &loading);
    std::istream stream(&feeder);
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    std::string warnings;
    std::string errors;
    const bool read = tinyobj::LoadObj(&vertices, &shapes, &materials, &warnings, &errors, &stream,
                                       &materialFiles, true, false);
    if (feeder.fault) return *feeder.fault;
    if (!read) return Failure{Message::verbatim(trimmed(errors))};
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
        return Failure{feeder.hasLines
                           ? "it holds lines but no faces, so it is no scenery. Import it as a path instead"
                           : "it holds no faces. Export the objects as meshes"};
    if (feeder.hasLines)
        asset.notes.emplace_back("Its lines are not drawn. Import the file to get them as paths.");
    return asset;
}

} // namespace arcline::scenery
