#include "editor/paths/operations.hpp"

#include "document/choices.hpp"
#include "document/text.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/outline.hpp"
#include "editor/paths/shapes.hpp"
#include "editor/paths/shaping.hpp"
#include "editor/rounding.hpp"
#include "editor/track_edits.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::Unit;

Setting number(const doc::FieldInfo& info, double value, double least, double most) {
    return {Setting::Kind::Number, info, value, least, most};
}
// A length whose slider spans a factor of `span` to each side of its first value.
Setting length(std::string_view key, std::string_view label, std::string_view help, double value,
               double span = 10) {
    return number({key, label, help, Unit::Length, {1e-6}}, value, std::max(value / span, 1e-6),
                  value * span);
}
Setting toggle(const doc::FieldInfo& info, bool on) {
    return {Setting::Kind::Switch, info, on ? 1.0 : 0.0};
}
Setting choice(const doc::FieldInfo& info, std::span<const doc::Choice> choices, std::size_t index) {
    return {
        .kind = Setting::Kind::Choice, .info = info, .value = static_cast<double>(index), .choices = choices};
}
Setting onlyIf(Setting setting, std::string_view key, double value) {
    setting.needs = key;
    setting.needed = value;
    return setting;
}

// The selected paths at the moment that a panel opens.
struct Operands {
    std::vector<Id> tracks;
    Selection selection;
    Bounds bounds;
    std::size_t mostPoints = 0;
    double longest = 0;

    explicit Operands(const Editor& editor, std::vector<Id> given)
        : tracks(std::move(given)), selection(editor.session.selection()) {
        for (const Id id : tracks) {
            const motion::Motion& motion = *editor.session.scene().find(id);
            for (const Trace::Vertex& vertex : Trace::of(motion).vertices)
                bounds.add(vertex.position);
            if (const auto* path = motion.track->as<doc::Path>())
                mostPoints = std::max(mostPoints, path->points.size());
            longest = std::max(longest, motion.trajectory->length());
        }
    }
    explicit Operands(const Editor& editor) : Operands(editor, selectedPaths(editor.session)) {}

    /// A round number near this share of the size.
    double share(double part) const {
        const double size = bounds.empty() ? 0 : glm::distance(bounds.low, bounds.high);
        return roundStep(std::max((size > 0 ? size : 1) * part, 1e-5));
    }
    std::string scope(std::string_view onPoints, std::string_view onPaths) const {
        const bool points =
            std::ranges::any_of(tracks, [&](Id id) { return !selection.pointsOf(id).empty(); });
        return std::string(points ? onPoints : onPaths);
    }

    using Change = std::function<double(doc::Track&, const Chosen&, const Settings&)>;
    using Remark = std::string (*)(const doc::Path& before, const doc::Path& after, const Chosen&,
                                   const Settings&);
    /// `change` gives its deviation. The last remark that is made of any path is shown.
    Operation operation(std::string title, std::string help, std::vector<Setting> settings, Change change,
                        Remark remark) const {
        return {std::move(title),
                std::move(help),
                {std::move(settings)},
                tracks,
                [*this, change = std::move(change), remark](doc::Document& document, const Settings& now) {
                    Outcome outcome{0.0};
                    for (const Id id : tracks) {
                        const doc::Path before = *document.find(id)->as<doc::Path>();
                        doc::Track& track = document.edit(id);
                        const Chosen chosen = selection.pointsOf(id);
                        outcome.deviation = std::max(*outcome.deviation, change(track, chosen, now));
                        if (std::string note = remark(before, *track.as<doc::Path>(), chosen, now);
                            !note.empty())
                            outcome.note = std::move(note);
                    }
                    return outcome;
                }};
    }
};

std::string remarkOnKeys(const doc::Path& before, const doc::Path&, const Chosen&, const Settings&) {
    const auto inner = std::ranges::count(Outline(before).keyedPoints(), true) - (before.closed ? 1 : 2);
    return inner > 0 ? concat("Points that stay for their waits, arrival times or other keys: ", inner, ".")
                     : "";
}

constexpr auto mirrorPlanes =
    std::to_array<doc::Choice>({{"", "The origin", "Where that coordinate is 0."},
                                {"", "The centre", "The middle of the selected tracks."},
                                {"", "The start", "Where the first selected track begins."},
                                {"", "A coordinate", "Type where the mirror is."}});
enum class MirrorPlane { Origin, Centre, Start, Typed };

// Adds the settings of a mirror, and gives the function that reads its coordinate from them.
auto addMirrorSettings(std::vector<Setting>& settings, const Editor& editor, const Operands& operands,
                       MirrorPlane plane) {
    const Vec3 centre = operands.bounds.empty() ? Vec3(0)
                                                : rounded((operands.bounds.low + operands.bounds.high) / 2.0,
                                                          decimalsFor(operands.share(1e-3)));
    const motion::Motion& first = *editor.session.scene().find(operands.tracks.front());
    const Vec3 start = tidied(first.position(first.clock().start));
    const double reach = glm::length(centre) + operands.share(1);
    const std::span<const doc::Choice> axes = doc::Choices<doc::Axis>::all;
    settings = {choice({"axis", "Direction", "The coordinate that changes sign."},
                       axes.first(editor.session.document().plane == doc::Plane::XY ? 2 : 3), 0),
                choice({"about", "Mirror at", "Where the mirror stands."}, mirrorPlanes,
                       static_cast<std::size_t>(plane)),
                onlyIf(number({"at", "Coordinate", "Where the mirror crosses that axis.", Unit::Length}, 0,
                              -reach, reach),
                       "about", static_cast<double>(MirrorPlane::Typed))};
    return [=](const Settings& now) {
        const auto axis = static_cast<int>(now["axis"]);
        return std::array{0.0, centre[axis], start[axis], now["at"]}[static_cast<std::size_t>(now["about"])];
    };
}

doc::Axis axisOf(const Settings& settings) {
    return static_cast<doc::Axis>(settings["axis"]);
}

constexpr auto shapePlanes = std::to_array<doc::Choice>(
    {{"", "XZ (the ground)"}, {"", "XY (upright, from the front)"}, {"", "ZY (upright, from the side)"}});

shapes::Frame frameOf(std::size_t plane, const Vec3& centre) {
    return std::array<shapes::Frame, 3>{
        {{centre, unitX, unitZ, unitY}, {centre, unitX, unitY, unitZ}, {centre, unitZ, unitY, unitX}}}[plane];
}

struct ShapeRecipe {
    std::string title;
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
        return {"Add helix", flat ? "spiral" : "helix",
            {radius, number({"endRadius", "End radius", "The radius at the end.", Unit::Length, doc::notNegative}, (flat ? 1 : 4) * unit, 0, 20 * unit), rise,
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

std::vector<Id> selectedPaths(const Session& session) {
    std::vector<Id> paths;
    for (const Id item : session.selection().items) {
        const motion::Motion* motion = session.scene().find(item);
        if (motion && motion->track->as<doc::Path>() && !motion->track->locked) paths.push_back(item);
    }
    return paths;
}

Operation mirrorOperation(const Editor& editor) {
    const Operands operands(editor);
    std::vector<Setting> settings;
    const auto coordinate = addMirrorSettings(settings, editor, operands, MirrorPlane::Centre);
    return {"Mirror",
            "Flips the selected paths where they are.",
            {settings},
            operands.tracks,
            [=](doc::Document& document, const Settings& now) {
                for (const Id id : operands.tracks)
                    mirror(document.edit(id), axisOf(now), coordinate(now), document.plane);
                return Outcome{};
            }};
}

Operation mirroredCopyOperation(const Editor& editor) {
    std::vector<Id> paths = editor.session.selection().items;
    std::erase_if(paths, [&](Id id) {
        return !editor.session.scene().find(id) || !editor.session.scene().find(id)->course();
    });
    const Operands operands(editor, paths);
    std::vector<Setting> settings;
    const auto coordinate = addMirrorSettings(settings, editor, operands, MirrorPlane::Origin);
    settings.push_back(toggle({"linked", "Keep linked",
                               "The copy is an instance, which follows every later change to the original."},
                              true));
    return {"Mirrored copy",
            "Adds a mirror image of each selected path.",
            {settings},
            {},
            [=](doc::Document& document, const Settings& now) {
                Outcome outcome{.added = duplicate(document, paths)};
                for (std::size_t i = 0; i < paths.size(); ++i) {
                    const std::string name = freeName(document, document.find(paths[i])->name + " mirrored");
                    doc::Track& copy = document.edit(outcome.added[i]);
                    copy.name = name;
                    copy.locked = false;
                    if (now["linked"] == 0) {
                        mirror(copy, axisOf(now), coordinate(now), document.plane);
                        continue;
                    }
                    doc::Instance instance{.of = paths[i], .mirror = axisOf(now)};
                    instance.offset[static_cast<int>(now["axis"])] = 2 * coordinate(now);
                    copy = {.id = copy.id,
                            .name = name,
                            .body = instance,
                            .start = doc::Time{0, paths[i]},
                            .color = copy.color,
                            .visible = copy.visible,
                            .radius = copy.radius};
                }
                return outcome;
            }};
}

Operation resampleOperation(const Editor& editor) {
    static constexpr auto ways = std::to_array<doc::Choice>({{"", "Number of points"}, {"", "Spacing"}});
    const Operands operands(editor);
    const auto count =
        static_cast<double>(std::min<std::size_t>(std::max<std::size_t>(2 * operands.mostPoints, 8), 50));
    return operands.operation(
        "Resample", "Spreads new points evenly along the selected paths.",
        {choice({"by", "By", "What you want to be even."}, ways, 0),
         onlyIf({Setting::Kind::Whole,
                 {"count", "Points", "For each path.", Unit::None, {2, mostMadePoints}},
                 count,
                 2,
                 500},
                "by", 0),
         onlyIf(length("spacing", "Spacing", "Along the path, as nearly as its length allows.",
                       roundStep(std::max(operands.longest / count, 1e-5))),
                "by", 1),
         toggle({"corners", "Keep corners", "Points where the path turns by more than 30° stay."}, true)},
        [](doc::Track& track, const Chosen&, const Settings& now) {
            const doc::Path& path = *track.as<doc::Path>();
            const double points =
                now["by"] == 0
                    ? now["count"]
                    : std::round(Outline(path).spline().length() / now["spacing"]) + (path.closed ? 0 : 1);
            return resample(track, static_cast<int>(std::clamp<double>(points, 2, mostMadePoints)),
                            now["corners"] != 0);
        },
        remarkOnKeys);
}

Operation simplifyOperation(const Editor& editor) {
    const Operands operands(editor);
    return operands.operation(
        "Simplify",
        operands.scope("Removes those of the selected points that the shape can do without.",
                       "Removes the points that the shape can do without."),
        {length("tolerance", "Tolerance", "How far the path may move.", operands.share(0.003), 30),
         toggle(
             {"refit", "Refit as Bezier", "Fits a cubic Bezier with new points, which takes fewer of them."},
             false)},
        [](doc::Track& track, const Chosen& chosen, const Settings& now) {
            return (now["refit"] != 0 ? refit : simplify)(track, chosen, now["tolerance"]);
        },
        remarkOnKeys);
}

Operation smoothOperation(const Editor& editor) {
    const Operands operands(editor);
    return operands.operation(
        "Smooth",
        operands.scope("Draws the selected points into line with their neighbours.",
                       "Draws every point into line with its neighbours."),
        {number({"strength",
                 "Strength",
                 "1 takes each point halfway to the line between its neighbours.",
                 Unit::None,
                 {0, 1000}},
                operands.mostPoints > 30 ? 2 : 0.5, 0.05, 100)},
        [](doc::Track& track, const Chosen& chosen, const Settings& now) {
            return smooth(track, chosen, now["strength"]);
        },
        [](const doc::Path& before, const doc::Path& after, const Chosen&,
           const Settings& now) -> std::string {
            return before == after && now["strength"] > 0
                       ? "Nothing moves: ends stay, and so do points with a wait or a marker."
                       : "";
        });
}

Operation roundCornersOperation(const Editor& editor) {
    const Operands operands(editor);
    return operands.operation(
        "Round corners",
        operands.scope("Turns the selected corners into circular arcs.",
                       "Turns every corner into a circular arc."),
        {length("radius", "Radius", "An arc is smaller where its neighbours leave no room.",
                operands.share(0.04), 20)},
        [](doc::Track& track, const Chosen& chosen, const Settings& now) {
            return roundCorners(track, chosen, now["radius"]);
        },
        [](const doc::Path& before, const doc::Path& after, const Chosen& chosen,
           const Settings&) -> std::string {
            if (cornersOf(before, chosen).empty())
                return "There is no corner to round. One with a wait stays sharp.";
            return before.curve != after.curve ? "The path becomes a cubic Bezier." : "";
        });
}

Operation convertOperation(const Editor& editor) {
    const Operands operands(editor);
    const bool isCubic =
        editor.session.document().find(operands.tracks.back())->as<doc::Path>()->curve == doc::Curve::Cubic;
    return operands.operation(
        "Convert curve",
        "Any curve becomes a cubic Bezier exactly. Other kinds need more points to come close.",
        {choice({"curve", "To", "How the points are joined."}, doc::Choices<doc::Curve>::all,
                static_cast<std::size_t>(isCubic ? doc::Curve::Centripetal : doc::Curve::Cubic)),
         toggle({"keep", "Keep the shape", "Adds points where the new kind of curve would stray."}, true),
         onlyIf(length("tolerance", "Tolerance", "How far the path may move.", operands.share(0.003), 30),
                "keep", 1)},
        [](doc::Track& track, const Chosen&, const Settings& now) {
            return convert(track, static_cast<doc::Curve>(now["curve"]),
                           now["keep"] != 0 ? std::optional(now["tolerance"]) : std::nullopt);
        },
        [](const doc::Path& before, const doc::Path& after, const Chosen&, const Settings&) -> std::string {
            return after.pace == doc::Pace::Segment && before.points.size() != after.points.size()
                       ? "The path gives each segment equal time, so new points change its pace."
                       : "";
        });
}

Operation shapeOperation(const Editor& editor, PathShape shape) {
    const Camera& camera = editor.viewport.camera;
    const std::optional<doc::Plane> fixed = editor.session.document().plane;
    const std::size_t plane = fixed                        ? (fixed == doc::Plane::XY ? 1 : 0)
                              : camera.view == View::Front ? 1
                              : camera.view == View::Side  ? 2
                                                           : 0;
    const double unit = roundStep(camera.distance / 36);
    Vec3 centre = glm::round(camera.pivot / unit) * unit;
    if (fixed) centre[fixed == doc::Plane::XY ? 2 : 1] = 0;

    ShapeRecipe recipe = recipeOf(shape, unit, fixed.has_value());
    std::vector<Setting>& settings = recipe.settings;
    settings.push_back(
        number({"turn", "Turn", "Turns the shape within its plane.", Unit::Degrees}, 0, -180, 180));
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
