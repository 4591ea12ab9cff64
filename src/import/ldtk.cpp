// The routes that the point fields of LDtk's entities describe.
#include "base/text.hpp"
#include "import/linked.hpp"
#include "import/members.hpp"
#include "import/placement.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace arcline::importer {
namespace {

class LdtkReader {
public:
    explicit LdtkReader(Job& job) : job_(job), files_(job), root_(job.takeJson()) {}

    void run() {
        for (const Json& entity : itemsOf(root_["defs"], "entities")) {
            entities_.emplace(entity["uid"].text, &entity);
            for (const Json& field : itemsOf(entity, "fieldDefs"))
                modes_.emplace(field["uid"].text, field["editorDisplayMode"].text);
        }
        if (root_["layerInstances"].present()) {
            job_.assume(
                "A level alone has no definitions, so its routes are open and start at their entities' "
                "centres. Import the .ldtk project to have them.");
            readLevel(root_, root_, Vec2(0));
        }
        readWorld(root_);
        for (const Json& world : itemsOf(root_, "worlds"))
            readWorld(world);
        if (job_.tracks.empty() && lacksLevels_)
            refuse("the LDtk project holds no path without its levels' files. Put their folder beside it");
        if (job_.tracks.empty())
            refuse(
                "the LDtk file holds no path: no entity has a field of points. Give one an array of points");
        job_.setPixels();
    }

private:
    void readWorld(const Json& world) {
        const std::string& layout = world["worldLayout"].text;
        const bool placed = layout == "Free" || layout == "GridVania";
        int levels = 0;
        for (const Json& level : itemsOf(world, "levels")) {
            const Vec2 corner = placed ? Vec2(amountOf(level, "worldX"), amountOf(level, "worldY")) : Vec2(0);
            const std::size_t before = job_.tracks.size();
            if (level["layerInstances"].is(Json::Kind::Array))
                readLevel(level, level, corner);
            else
                readExternal(level, corner);
            if (job_.tracks.size() > before && ++levels == 2 && !placed)
                job_.assume(
                    "The world's layout is linear, so each level's routes count from its own corner.");
        }
    }

    void readExternal(const Json& level, const Vec2& corner) {
        const std::string& name = level["externalRelPath"].text;
        const auto file = name.empty() ? std::nullopt : files_.find(name, job_.options.folder, level.line);
        lacksLevels_ |= !file && !name.empty();
        if (!file) return;
        if (!read_.insert(*file).second) return job_.skip("Levels that name the file of another", level.line);
        files_.read(*file, [&](Job& other) {
            const Json content = other.takeJson();
            if (!content["layerInstances"].is(Json::Kind::Array))
                refuse("it is no level, since it has no layers");
            readLevel(level, content, corner);
        });
    }

    void readLevel(const Json& level, const Json& content, const Vec2& corner) {
        const std::size_t before = job_.tracks.size();
        for (const Json& layer : itemsOf(content, "layerInstances")) {
            const Vec2 offset(amountOf(layer, "__pxTotalOffsetX", amountOf(layer, "pxOffsetX")),
                              amountOf(layer, "__pxTotalOffsetY", amountOf(layer, "pxOffsetY")));
            const double cell = amountOf(layer, "__gridSize");
            for (const Json& entity : itemsOf(layer, "entityInstances"))
                readEntity(entity, level["identifier"].text, cell, yUpwards * shifting(corner + offset));
        }
        if (job_.tracks.size() == before) return;
        const Vec3 low(corner.x, -corner.y - amountOf(level, "pxHei"), 0);
        const Vec3 high(corner.x + amountOf(level, "pxWid"), -corner.y, 0);
        const auto [lowest, highest] = job_.frame.value_or(std::array{low, high});
        job_.frame = {glm::min(lowest, low), glm::max(highest, high)};
    }

    Vec2 startOf(const Json& entity, double cell) const {
        const Vec2 size(amountOf(entity, "width"), amountOf(entity, "height"));
        const Vec2 centre = pairOf(entity["px"]) + (0.5 - pairOf(entity["__pivot"])) * size;
        const auto definition = entities_.find(entity["defUid"].text);
        if (definition == entities_.end()) return centre;
        const Vec2 inCell = (pairOf(entity["__grid"]) + 0.5) * cell;
        return {isSet(*definition->second, "resizableX") ? centre.x : inCell.x,
                isSet(*definition->second, "resizableY") ? centre.y : inCell.y};
    }

    std::string_view modeOf(const Json& field) const {
        const auto found = modes_.find(field["defUid"].text);
        return found == modes_.end() ? std::string_view() : found->second;
    }

    static bool isPointList(const Json& field) { return field["__type"].text == "Array<Point>"; }

    // None unless the field is a route.
    std::vector<const Json*> cellsOf(const Json& field, bool besideList) {
        std::vector<const Json*> cells;
        const Json& value = field["__value"];
        if (field["__type"].text == "Point" && !besideList) cells.push_back(&value);
        for (std::size_t i = 0; isPointList(field) && i < value.items.size(); ++i)
            cells.push_back(&value.items[i]);
        std::erase_if(cells, [](const Json* cell) { return !cell->is(Json::Kind::Object); });
        if (cells.empty() || !isPointList(field) || modeOf(field) != "PointStar") return cells;
        job_.skip("Arrays of points that are shown as a star, and so are no route");
        return {};
    }

    void readEntity(const Json& entity, std::string_view level, double cell, const Placement& placement) {
        job_.checkStop();
        const std::vector<Json>& fields = itemsOf(entity, "fieldInstances");
        const bool hasList = std::ranges::any_of(fields, isPointList);
        std::vector<std::pair<const Json*, std::vector<const Json*>>> routes;
        Json data = Json::object();
        std::set<std::string_view> names;
        for (const Json& field : fields) {
            if (std::vector<const Json*> cells = cellsOf(field, hasList); !cells.empty())
                routes.emplace_back(&field, std::move(cells));
            else if (names.insert(field["__identifier"].text).second)
                data.add(field["__identifier"].text, field["__value"]);
        }
        if (routes.empty()) return job_.skip("Entities without a route");
        for (const auto& [field, cells] : routes) {
            job_.countPoints(cells.size() + 1);
            doc::Path path{.curve = doc::Curve::Linear, .closed = modeOf(*field) == "PointPathLoop"};
            path.points.push_back({.position = Vec3(startOf(entity, cell), 0)});
            for (const Json* at : cells)
                path.points.push_back(
                    {.position = Vec3(amountOf(*at, "cx") + 0.5, amountOf(*at, "cy") + 0.5, 0) * cell});
            place(path, placement);
            const std::string& iid = entity["iid"].text;
            job_.add(concat(level, "/", entity["__identifier"].text, ".", (*field)["__identifier"].text),
                     std::move(path), iid.empty() ? "" : concat(iid, "/", (*field)["defUid"].text));
            job_.setData(data);
        }
    }

    Job& job_;
    LinkedFiles files_;
    Json root_;
    std::unordered_map<std::string_view, const Json*> entities_;   // Their definitions, by uid.
    std::unordered_map<std::string_view, std::string_view> modes_; // How each field is shown, by uid.
    std::set<std::filesystem::path> read_;
    bool lacksLevels_ = false;
};

} // namespace

void readLdtk(Job& job) {
    LdtkReader(job).run();
}

} // namespace arcline::importer
