#include "motion/camera/camera.hpp"

#include "base/text.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/numbers.hpp"
#include "ui/inspector/sections.hpp"
#include "ui/widgets/lists.hpp"
#include "view/layers.hpp"

namespace arcline::ui {
namespace {

using CameraFields = doc::Fields<doc::Camera>;

void targetRows(const Inspected& inspected, const doc::Camera& camera) {
    visibleRows(camera.targets.size(), ImGui::GetFrameHeightWithSpacing(), [&](std::size_t row) {
        const doc::Id target = camera.targets[row];
        const doc::Track& track = *inspected.scene.find(target)->track;
        ImGui::PushID(static_cast<int>(target));
        ImGui::BeginDisabled(camera.targets.size() == 1);
        if (iconButton(icon::close, "Remove target")) editor::toggleTarget(inspected.editor.session, target);
        ImGui::EndDisabled();
        ImGui::PopID();
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        text(verbatim(track.name), view::colorOf(inspected.scene, target));
    });
    if (doc::Id chosen = doc::Id::None;
        trackChooser(inspected, "targets", chosen, labelWidth() - px(6), "Add…"))
        editor::toggleTarget(inspected.editor.session, chosen);
    ImGui::SameLine();
    actionButton(inspected.editor, "tool.pick");
}

} // namespace

void inspect(const Inspected& inspected, const doc::Camera& /*camera*/) {
    const Bound<doc::Camera> camera = inspected.body<doc::Camera>();
    if (inspected.alone() && section("Targets", true, concat(camera.value.targets.size())))
        targetRows(inspected, camera.value);
    const bool open = section("Picture");
    if (open) {
        if (const std::optional<double> aspect = screenShapeRow(camera.value.aspect))
            camera.change(CameraFields::aspect.info.label,
                          [&](doc::Camera& edited) { edited.aspect = *aspect; });
        camera.row(CameraFields::aspect);
        camera.row(CameraFields::edgeBuffer);
        camera.row(CameraFields::minSize);
        camera.row(CameraFields::maxSize, "no limit");
        camera.row(CameraFields::fov, "none: orthographic");
    }
    if (inspected.alone() && open) {
        if (const auto frame = motion::cameraAt(inspected.motion, inspected.editor.playback.time))
            readoutRow("Size now", measured(frame->size, doc::Unit::Length),
                       "Half the picture's height at the playhead.");
        Row::of({"buttons", "", ""});
        actionButton(inspected.editor, "view.through");
        Row::of({"buttons", "", ""});
        actionButton(inspected.editor, "view.alignCamera");
    }
    if (!section("Rig")) return;
    camera.row(CameraFields::dampTime);
    camera.row(CameraFields::rotation);
    if (!camera.value.fov) camera.row(CameraFields::distance);
    camera.derivedRow(
        {"height", "Height", "Of the point that it looks at. Empty follows the targets' mean height.",
         doc::Unit::Length},
        [](const doc::Camera& each) {
            return each.height.follow ? std::nullopt : std::optional(each.height.value);
        },
        [](doc::Camera& each, std::optional<double> height) {
            each.height = {height.value_or(0), !height};
        },
        "follows the targets");
    anchorRows(inspected);
    camera.row(CameraFields::duration, "until its targets end");
}

} // namespace arcline::ui
