#include "editor/paths/operations.hpp"

#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"
#include "editor/paths/outline.hpp"
#include "editor/paths/settings.hpp"
#include "editor/paths/shaping.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::Unit;
using namespace setting;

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
    Message scope(const char* onPoints, const char* onPaths) const {
        const bool points =
            std::ranges::any_of(tracks, [&](Id id) { return !selection.pointsOf(id).empty(); });
        return points ? onPoints : onPaths;
    }

    using Change = std::function<double(doc::Track&, const Chosen&, const Settings&)>;
    using Remark = Message (*)(const doc::Path& before, const doc::Path& after, const Chosen&,
                               const Settings&);
    /// `change` gives its deviation. The last remark that is made of any path is shown.
    Operation operation(Message title, Message help, std::vector<Setting> settings, Change change,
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
                        if (Message note = remark(before, *track.as<doc::Path>(), chosen, now); !note.empty())
                            outcome.note = std::move(note);
                    }
                    return outcome;
                }};
    }
};

Message remarkOnKeys(const doc::Path& before, const doc::Path&, const Chosen&, const Settings&) {
    const auto inner = std::ranges::count(Outline(before).keyedPoints(), true) - (before.closed ? 1 : 2);
    return inner > 0 ? "Points with a wait, an arrival time, an ease or a tie are kept." : "";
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
        [](const doc::Path& before, const doc::Path& after, const Chosen&, const Settings& now) -> Message {
            return before == after && now["strength"] > 0
                       ? "Nothing moves: ends stay, and so do points with a wait, a tie or a marker."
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
           const Settings&) -> Message {
            if (cornersOf(before, chosen).empty())
                return "There is no corner to round. One with a wait or a tie stays sharp.";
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
        {choice({"curve", "Convert to", "How the points are joined."}, doc::Choices<doc::Curve>::all,
                static_cast<std::size_t>(isCubic ? doc::Curve::Centripetal : doc::Curve::Cubic)),
         toggle({"keep", "Keep the shape", "Adds points where the new kind of curve would stray."}, true),
         onlyIf(length("tolerance", "Tolerance", "How far the path may move.", operands.share(0.003), 30),
                "keep", 1)},
        [](doc::Track& track, const Chosen&, const Settings& now) {
            return convert(track, static_cast<doc::Curve>(now["curve"]),
                           now["keep"] != 0 ? std::optional(now["tolerance"]) : std::nullopt);
        },
        [](const doc::Path& before, const doc::Path& after, const Chosen&, const Settings&) -> Message {
            return after.pace == doc::Pace::Segment && before.points.size() != after.points.size()
                       ? "The path gives each segment equal time, so new points change its pace."
                       : "";
        });
}

} // namespace arcline::editor
