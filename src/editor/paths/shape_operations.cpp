// The settings of each shape, and where a new one is put.
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/operations.hpp"
#include "editor/paths/outline.hpp"
#include "editor/paths/settings.hpp"
#include "editor/paths/shapes.hpp"

namespace arcline::editor {
namespace {

using doc::Unit;
using namespace setting;

constexpr auto shapePlanes = std::to_array<doc::Choice>(
    {{"", "XZ (the ground)"}, {"", "XY (upright, from the front)"}, {"", "ZY (upright, from the side)"}});

shapes::Frame frameOf(std::size_t plane, const Vec3& centre) {
    return std::array<shapes::Frame, 3>{
        {{centre, unitX, unitZ, unitY}, {centre, unitX, unitY, unitZ}, {centre, unitZ, unitY, unitX}}}[plane];
}

struct ShapeRecipe {
    Message title;
    std::string name;
    std::vector<Setting> settings;
    doc::Path (*make)(const shapes::Frame&, const Settings&);
};

// clang-format off
ShapeRecipe recipeOf(PathShape shape, double unit, bool flat) {
    using shapes::Frame;
    const Setting radius = length("radius", "Radius", "From the centre to the path.", 4 * unit);
    const Setting span = length("length", "Length", "From one end to the other, in a straight line.", 10 * unit);
    const Setting width = length("width", "Width", "From side to side.", 10 * unit);
    const Setting height = length("height", "Height", "Across the width.", 5 * unit);
    switch (shape) {
    case PathShape::Line:
        return {"Add line", "line", {span}, [](const Frame& f, const Settings& s) { return shapes::line(f, s["length"]); }};
    case PathShape::Arc:
        return {"Add arc", "arc",
            {radius, number({"sweep", "Sweep", "How far round it goes. Negative goes the other way.", Unit::Degrees, {-3600, 3600}}, 180, -360, 360)},
            [](const Frame& f, const Settings& s) { return shapes::arc(f, s["radius"], s["sweep"]); }};
    case PathShape::Circle:
        return {"Add circle", "circle", {radius}, [](const Frame& f, const Settings& s) { return shapes::circle(f, s["radius"]); }};
    case PathShape::Rectangle:
        return {"Add rectangle", "rectangle",
            {width, height, number({"corner", "Corner radius", "0 keeps the corners sharp.", Unit::Length, doc::notNegative}, 0, 0, 5 * unit)},
            [](const Frame& f, const Settings& s) { return shapes::rectangle(f, s["width"], s["height"], s["corner"]); }};
    case PathShape::Helix: {
        Setting rise = number({"rise", "Rise", "How far it climbs in all. 0 gives a flat spiral.", Unit::Length}, flat ? 0 : 6 * unit, -20 * unit, 20 * unit);
        if (flat) rise = onlyIf(rise, "turns", infinity);
        return {flat ? "Add spiral" : "Add helix", flat ? "spiral" : "helix",
            {radius, number({"endRadius", "End radius", "The radius at the end.", Unit::Length, doc::notNegative}, (flat ? 1 : 4) * unit, 0, 40 * unit), rise,
             number({"turns", "Turns", "How often it goes round. Negative goes the other way.", Unit::None, {-1000, 1000}}, 3, -10, 10)},
            [](const Frame& f, const Settings& s) { return shapes::helix(f, s["radius"], s["endRadius"], s["rise"], s["turns"]); }};
    }
    case PathShape::FigureEight:
        return {"Add figure eight", "figure eight", {width, height},
            [](const Frame& f, const Settings& s) { return shapes::figureEight(f, s["width"], s["height"]); }};
    case PathShape::Wave:
        break;
    }
    return {"Add wave", "wave",
        {span, number({"amplitude", "Amplitude", "How far it swings to each side.", Unit::Length}, unit, -10 * unit, 10 * unit),
         number({"cycles", "Cycles", "How often it swings to both sides.", Unit::None, {0.01, 1000}}, 2, 0.5, 20)},
        [](const Frame& f, const Settings& s) { return shapes::wave(f, s["length"], s["amplitude"], s["cycles"]); }};
}
// clang-format on

} // namespace

Operation shapeOperation(const Editor& editor, PathShape shape) {
    const Camera& camera = editor.viewport.camera;
    const std::optional<doc::Plane> fixed = editor.session.document().plane;
    const std::size_t plane = fixed                        ? (fixed == doc::Plane::XY ? 1 : 0)
                              : camera.view == View::Front ? 1
                              : camera.view == View::Side  ? 2
                                                           : 0;
    const double unit = roundStep(camera.distance / 36);
    Vec3 centre = glm::round(camera.pivot / unit) * unit;
    if (fixed || camera.flat()) centre[std::array{1, 2, 0}[plane]] = 0;

    ShapeRecipe recipe = recipeOf(shape, unit, fixed.has_value());
    std::vector<Setting>& settings = recipe.settings;
    settings.push_back(
        number({"turn", "Rotation", "Turns the shape within its plane.", Unit::Degrees}, 0, -180, 180));
    if (!fixed)
        settings.push_back(choice({"plane", "Plane", "The plane that it lies in."}, shapePlanes, plane));
    settings.push_back({.kind = Setting::Kind::Position,
                        .info = {"centre", "Centre", "The middle of the shape.", Unit::Length},
                        .position = tidied(centre)});
    const Id id = doc::newId(); // The same through all previews, so that the view and the lists hold still.
    return {recipe.title,
            "It becomes an ordinary path, with points to drag.",
            {settings},
            {},
            [=](doc::Document& document, const Settings& now) {
                const shapes::Frame frame = frameOf(fixed ? plane : static_cast<std::size_t>(now["plane"]),
                                                    now.at("centre").position);
                const Id added = addTrack(
                    document, {.name = recipe.name, .body = recipe.make(frame.turned(now["turn"]), now)});
                document.edit(added).id = id;
                return Outcome{.added = {id}};
            }};
}

} // namespace arcline::editor
