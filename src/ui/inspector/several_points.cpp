#include "base/text.hpp"
#include "editor/edits/path_edits.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/inspector/several.hpp"

#include <map>

namespace arcline::ui {
namespace {

using editor::Handle;
using PointFields = doc::Fields<doc::Point>;

// Through the path's own edits, so that handles stay as their modes demand.
void editPoints(doc::Document& document, const std::vector<Handle>& points,
                const Several<doc::Point>::Edit& edit) {
    std::map<doc::Id, doc::Path*> paths;
    for (const Handle& handle : points) {
        doc::Path*& path = paths[handle.owner];
        if (!path) path = document.edit(handle.owner).as<doc::Path>();
        doc::Point& point = path->points[handle.index];
        const doc::Point before = point;
        edit(point);
        if (point.wait != before.wait)
            editor::setWait(*path, handle.index, std::exchange(point.wait, before.wait));
        else if (point.in != before.in)
            editor::setTangent(*path, handle.index, false, point.in);
        else if (point.out != before.out)
            editor::setTangent(*path, handle.index, true, point.out);
        else if (point.handles != before.handles && point.handles != doc::HandleMode::Auto)
            editor::setHandleMode(*path, handle.index, point.handles);
    }
    for (const auto& [track, path] : paths)
        editor::refreshAutoHandles(*path);
}

} // namespace

bool severalPointsSection(editor::Editor& editor, Form& form) {
    const std::shared_ptr<const editor::SolvedScene> scene = editor.session.sharedScene();
    const std::vector<Handle>& handles = remembered("selected points", selectionKey(editor.session), [&] {
        std::vector<Handle> chosen = editor.session.selection().handles();
        std::erase_if(chosen, [](const Handle& handle) { return handle.kind != Handle::Kind::Point; });
        return chosen;
    });
    if (handles.size() < 2) return false;
    if (!section("Points", true, concat(handles.size(), " selected"))) return true;
    const auto trackOf = [&](const Handle& handle) { return scene->find(handle.owner)->track.get(); };
    const auto pointOf = [&](const Handle& handle) -> const doc::Point& {
        return trackOf(handle)->as<doc::Path>()->points[handle.index];
    };
    const auto all = [&](std::string_view name, auto holds) {
        return remembered(name, selectionKey(editor.session),
                          [&] { return std::ranges::all_of(handles, holds, trackOf); });
    };
    const Several<doc::Point> points{
        form, editor.session, pointOf(handles.back()),
        [&](const auto& look) {
            for (const Handle& handle : handles)
                look(pointOf(handle));
        },
        [&](doc::Document& document, const auto& edit) { editPoints(document, handles, edit); }};
    ImGui::PushID("points");
    points.row(PointFields::position);
    if (all("cubic",
            [](const doc::Track* track) { return track->as<doc::Path>()->curve == doc::Curve::Cubic; })) {
        points.row(PointFields::in);
        points.row(PointFields::out);
        points.row(PointFields::handles);
    }
    points.row(PointFields::wait);
    points.row(PointFields::ease, "Same as the path");
    if (!isIdleIn2D(points.all("level", [](const doc::Point& point) { return point.roll == 0; })))
        points.row(PointFields::roll);
    points.row(PointFields::scale);
    if (all("copied", [](const doc::Track* track) { return track->copies.has_value(); }))
        points.row(PointFields::spread);
    ImGui::PopID();
    return true;
}

} // namespace arcline::ui
