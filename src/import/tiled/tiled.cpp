// The polylines and polygons of a Tiled map, with its images and its extent.
#include "base/file_limits.hpp"
#include "base/text.hpp"
#include "document/model/artwork.hpp"
#include "import/linked.hpp"
#include "import/members.hpp"
#include "import/tiled/tiled_grid.hpp"
#include "import/tiled/tiled_properties.hpp"
#include "import/tiled/tmx.hpp"
#include "scenery/asset.hpp"

#include <algorithm>
#include <map>

namespace arcline::importer {
namespace {

class TiledReader {
public:
    explicit TiledReader(Job& job)
        : job_(job), files_(job), map_(parseTiled(job, "map")), projection_(projectionOf(map_)) {}

    void run() {
        readLayers(map_, {});
        if (job_.tracks.empty() && lacksTemplates_)
            refuse("the Tiled map holds no path without its templates. Put them where the map expects them");
        if (job_.tracks.empty())
            refuse("the Tiled map holds no path: it has no polyline or polygon. Draw one on an object layer");
        if (!isSet(map_, "infinite"))
            tiles_ = {Vec2(0), Vec2(amountOf(map_, "width"), amountOf(map_, "height"))};
        if (tiles_[0].x < tiles_[1].x && tiles_[0].y < tiles_[1].y) {
            const auto [low, high] = boundsOfTiles(map_, tiles_[0], tiles_[1]);
            job_.frame = {Vec3(low.x, -high.y, 0), Vec3(high.x, -low.y, 0)};
        }
        job_.setPixels();
    }

private:
    // What a layer has from itself and the groups round it.
    struct Inherited {
        Vec2 offset{0};
        double opacity = 1;
        bool hidden = false;
        bool parallax = false;
    };
    // An object's templates, the furthest first, and then the object.
    using Lineage = std::vector<const Json*>;

    void readLayers(const Json& group, const Inherited& outer) {
        for (const Json& layer : itemsOf(group, "layers")) {
            const Inherited own{outer.offset + Vec2(amountOf(layer, "offsetx"), amountOf(layer, "offsety")),
                                outer.opacity * std::clamp(amountOf(layer, "opacity", 1), 0.0, 1.0),
                                outer.hidden || !isSet(layer, "visible", true),
                                outer.parallax || amountOf(layer, "parallaxx", 1) != 1 ||
                                    amountOf(layer, "parallaxy", 1) != 1};
            readLayers(layer, own);
            for (const Json& object : itemsOf(layer, "objects"))
                readObject(object, layer["name"].text, own);
            for (const Json& chunk : itemsOf(layer, "chunks")) {
                const Vec2 corner(xyzOf(chunk));
                const Vec2 size(amountOf(chunk, "width"), amountOf(chunk, "height"));
                tiles_ = {glm::min(tiles_[0], corner), glm::max(tiles_[1], corner + size)};
            }
            if (layer["type"].text == "imagelayer") readImage(layer, own);
            if (layer["type"].text == "tilelayer")
                job_.skip("Tile layers, which an image exported from Tiled can show as a backdrop");
        }
    }

    void readImage(const Json& layer, const Inherited& inherited) {
        const std::string& name = layer["image"].text;
        const auto file = name.empty() ? std::nullopt : files_.find(name, job_.options.folder, layer.line);
        if (!file) return;
        const auto [known, isNew] = imageSizes_.try_emplace(*file);
        if (isNew) known->second = scenery::imageSizeOf(*file);
        if (!known->second)
            return job_.skip(
                Message("The image {0}, which is neither PNG nor JPEG", inQuotes(printable(name, 200))),
                layer.line);
        if (isSet(layer, "repeatx") || isSet(layer, "repeaty"))
            job_.skip("The repeats of image layers", layer.line);
        noteParallax(inherited);
        // Before Tiled 0.15, an image was placed by x and y.
        const Vec2 middle = inherited.offset + Vec2(xyzOf(layer)) + Vec2(*known->second) / 2.0;
        doc::Scenery& backdrop = job_.backdrops.emplace_back();
        doc::setFile(backdrop, *file);
        backdrop.position = {middle.x, -middle.y, 0};
        backdrop.opacity = inherited.opacity;
        backdrop.hidden = inherited.hidden;
    }

    void noteParallax(const Inherited& inherited) {
        if (inherited.parallax) job_.assume("Layers with parallax are placed as if they had none.");
    }

    const Json& templateIn(const std::filesystem::path& file) {
        const auto [entry, isNew] = templates_.try_emplace(file);
        Json& object = entry->second;
        if (isNew) {
            files_.read(file, [&](Job& other) {
                object = parseTiled(other, "template")["object"];
                if (!object.is(Json::Kind::Object)) refuse("it is no template, since it holds no object");
            });
        }
        return object;
    }

    Lineage lineageOf(const Json& object) {
        Lineage lineage{&object};
        std::optional<std::filesystem::path> folder = job_.options.folder;
        while (true) {
            const std::string& name = (*lineage.front())["template"].text;
            const auto file = name.empty() ? std::nullopt : files_.find(name, folder, object.line);
            if (!file) return lineage;
            const Json* further = &templateIn(*file);
            if (std::ranges::count(lineage, further) > 0 || lineage.size() > deepestNesting)
                refuse(Message("its templates name each other in a cycle, through {0}. Detach one of them",
                               inQuotes(printable(name, 200))),
                       object.line);
            lineage.insert(lineage.begin(), further);
            folder = file->parent_path();
        }
    }

    // The nearest that gives one of the keys, or else the object. Empty text is left to the template.
    static const Json& giverOf(const Lineage& lineage, std::initializer_list<std::string_view> keys) {
        for (auto object = lineage.rbegin(); object != lineage.rend(); ++object) {
            for (const std::string_view key : keys) {
                const Json& value = (**object)[key];
                if (value.present() && !(value.is(Json::Kind::String) && value.text.empty())) return **object;
            }
        }
        return *lineage.back();
    }

    void readObject(const Json& object, std::string_view layer, const Inherited& inherited) {
        job_.checkStop();
        const Lineage lineage = lineageOf(object);
        const Json& shape =
            giverOf(lineage, {"polyline", "polygon", "ellipse", "point", "text", "capsule", "gid"});
        doc::Path path{.curve = doc::Curve::Linear, .closed = shape["polygon"].present()};
        const std::vector<Json>& points = itemsOf(shape, path.closed ? "polygon" : "polyline");
        if (points.empty() && !(*lineage.front())["template"].text.empty()) { // That has been reported.
            lacksTemplates_ = true;
            return;
        }
        if (points.empty()) return job_.skip("Objects that are neither polylines nor polygons", object.line);
        job_.countPoints(points.size());
        for (const Json& point : points)
            path.points.push_back({.position = Vec3(Vec2(xyzOf(point)), 0)});
        const Vec2 origin(xyzOf(object));
        const Vec2 pivot(projection_ * glm::dvec4(origin, 0, 1));
        const double turn = toRadians(amountOf(giverOf(lineage, {"rotation"}), "rotation"));
        const Placement turned =
            planar({std::cos(turn), std::sin(turn)}, {-std::sin(turn), std::cos(turn)}, pivot) *
            shifting(-pivot);
        place(path, yUpwards * shifting(inherited.offset) * turned * projection_ * shifting(origin));
        noteParallax(inherited);

        const Json& classed = giverOf(lineage, {"type", "class"});
        std::string_view name = giverOf(lineage, {"name"})["name"].text;
        for (const std::string_view other :
             {std::string_view(classed["type"].text), std::string_view(classed["class"].text), layer}) {
            if (trimmed(name).empty()) name = other;
        }
        job_.add(name, std::move(path), object["id"].text);
        job_.setData(dataOfObjects(lineage));
    }

    Job& job_;
    LinkedFiles files_;
    Json map_;
    Placement projection_;
    std::array<Vec2, 2> tiles_{Vec2(infinity), Vec2(-infinity)};
    std::map<std::filesystem::path, Json> templates_;
    bool lacksTemplates_ = false;
    std::map<std::filesystem::path, std::optional<glm::ivec2>> imageSizes_;
};

} // namespace

void readTiled(Job& job) {
    TiledReader(job).run();
}

} // namespace arcline::importer
