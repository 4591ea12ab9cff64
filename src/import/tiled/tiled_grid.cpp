#include "import/tiled/tiled_grid.hpp"

#include "import/job.hpp"
#include "import/members.hpp"

namespace arcline::importer {
namespace {

Vec2 tileSizeOf(const Json& map) {
    return {amountOf(map, "tilewidth"), amountOf(map, "tileheight")};
}

// Rows or columns interlock, and every second one is shifted by half a tile.
std::array<Vec2, 2> staggeredBounds(const Json& map, const Vec2& first, const Vec2& end) {
    const Vec2 tile = 2.0 * glm::floor(tileSizeOf(map) / 2.0);
    const int along = map["staggeraxis"].text == "x" ? 0 : 1;
    const double side = map["orientation"].text == "hexagonal" ? amountOf(map, "hexsidelength") : 0;
    Vec2 step = tile;
    step[along] = std::floor((tile[along] + side) / 2);
    Vec2 overhang = end[along] - first[along] > 1 ? tile / 2.0 : Vec2(0);
    overhang[along] = step[along] - side;
    return {first * step, end * step + overhang};
}

} // namespace

Placement projectionOf(const Json& map) {
    const std::string& orientation = map["orientation"].text;
    if (orientation != "isometric" && orientation != "oblique") return Placement(1);
    const Vec2 tile = tileSizeOf(map);
    if (!(tile.x > 0 && tile.y > 0)) refuse("the map's tiles have no width or no height", map.line);
    if (orientation == "oblique")
        return planar({1, amountOf(map, "skewy") / tile.x}, {amountOf(map, "skewx") / tile.y, 1}, Vec2(0));
    const double across = tile.x / (2 * tile.y);
    return planar({across, 0.5}, {-across, 0.5}, {amountOf(map, "height") * tile.x / 2, 0});
}

std::array<Vec2, 2> boundsOfTiles(const Json& map, const Vec2& first, const Vec2& end) {
    const std::string& orientation = map["orientation"].text;
    if (orientation == "staggered" || orientation == "hexagonal") return staggeredBounds(map, first, end);
    const Vec2 tile = orientation == "isometric" ? Vec2(tileSizeOf(map).y) : tileSizeOf(map);
    std::array bounds{Vec2(infinity), Vec2(-infinity)};
    for (const Vec2& corner : {first, end, Vec2(first.x, end.y), Vec2(end.x, first.y)}) {
        const Vec2 seen(projectionOf(map) * glm::dvec4(corner * tile, 0, 1));
        bounds = {glm::min(bounds[0], seen), glm::max(bounds[1], seen)};
    }
    return bounds;
}

} // namespace arcline::importer
