#include "view/scenery.hpp"

#include "curves/rotation.hpp"
#include "editor/scenery/level.hpp"
#include "view/layers.hpp"
#include "view/looks.hpp"

#include <glm/gtc/quaternion.hpp>

namespace arcline::view {
namespace {

using scenery::Placed;

std::vector<render::Model::Instance>& instancesOf(std::vector<render::Model>& models, const Placed& placed) {
    const scenery::Asset& asset = *placed.asset();
    const auto found =
        std::ranges::find(models, &asset, [](const render::Model& model) { return model.owner.get(); });
    if (found != models.end()) return found->instances;
    models.push_back(
        {placed.asset(), asset.positions, asset.colours, asset.triangles, asset.pixels, asset.imageSize});
    return models.back().instances;
}

// Turns a stand-in's own frame into the document's.
glm::dmat3 frameOf(const Pose& pose, const Placed& standIn, const doc::Document& document,
                   const editor::Camera::Axes& view) {
    glm::dmat3 frame = glm::mat3_cast(pose.rotation);
    if (standIn.asset()->isImage() && !document.plane)
        frame = {view.right, view.up, view.forward};
    else if (standIn.asset()->isImage() && document.plane == doc::Plane::XZ &&
             document.handedness == doc::Handedness::Right)
        frame = {-frame[0], frame[1],
                 -frame[2]}; // So that the top of the image leads, as it does when left-handed.
    return {frame[0] * pose.scale.x, frame[1] * pose.scale.y, frame[2] * pose.scale.z};
}

} // namespace

void composeModels(render::Picture& picture, const editor::Editor& editor, const editor::Camera& camera,
                   const Vec3& origin) {
    picture.scenery.clear();
    for (const editor::Level::Shown& row : editor.level->shown())
        instancesOf(picture.scenery, row.placed)
            .push_back({row.placed.axes(), row.placed.origin() - origin, static_cast<float>(row.opacity)});
    picture.standIns.clear();
    const editor::Camera::Axes view = camera.axes();
    for (const auto& motion : editor.session.scene().motions) {
        const Placed* standIn = editor.level->standInOf(motion->track->id);
        if (!standIn || !isActing(editor, *motion)) continue;
        auto& instances = instancesOf(picture.standIns, *standIn);
        for (std::size_t copy = 0; copy < motion->timing().copies; ++copy) {
            const Pose pose = motion->pose(editor.playback.time, copy);
            // A track that is looked through would see only the inside of its own stand-in.
            if (!pose.visible ||
                (pose.fov > 0 && glm::distance(pose.position, camera.eye()) < camera.nearPlane()))
                continue;
            const Look look = Look::of(*motion, editor.playback.time, copy);
            const glm::dmat3 frame = frameOf(pose, *standIn, editor.session.document(), view);
            instances.push_back({frame * standIn->axes(), pose.position + frame * standIn->origin() - origin,
                                 static_cast<float>(look.opacity), look.color.value_or(Vec3(1))});
        }
    }
}

void drawSceneryGuides(Pen& pen, const editor::Editor& editor) {
    const doc::Scenery* selected = editor.level->selected();
    for (const editor::Level::Shown& row : editor.level->shown()) {
        if (!selected || row.id != selected->id) continue;
        const std::array<Vec3, 8> corners = row.placed.corners();
        for (unsigned corner = 0; corner < corners.size(); ++corner) {
            for (const unsigned axis : {1U, 2U, 4U})
                pen.fade(corners[corner], glm::mix(corners[corner], corners[corner ^ axis], 0.2),
                         ink::white.faded(0.8), ink::white.faded(0.1), 1.5);
        }
    }
    const std::vector<Vec3>& ends = editor.level->ruler.ends();
    for (const Vec3& end : ends)
        pen.dot(end, 5, ink::warning, ink::background);
    if (ends.size() == 2) pen.line(ends[0], ends[1], ink::warning, 2);
    if (const auto& next = editor.viewport.hover().newPoint; next && ends.size() == 1)
        pen.line(ends[0], next->position, ink::warning, 2);
}

} // namespace arcline::view
