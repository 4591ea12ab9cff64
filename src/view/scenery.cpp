#include "view/scenery.hpp"

#include "motion/emitter/emitter.hpp"
#include "view/layers.hpp"
#include "view/looks.hpp"
#include "view/sprites.hpp"

#include <glm/matrix.hpp>

#include <map>

namespace arcline::view {
namespace {

using scenery::Placed;

constexpr std::size_t mostSkinnedCopies = 50;

// Gathers instances into one model for each file and place in the order of drawing.
class ModelStack {
public:
    struct Rank {
        bool isImage = false;
        int order = 0;
        int kind = 0;
        double nearness = 0;
        auto operator<=>(const Rank&) const = default;
    };
    enum Kind { Backdrop, SkinBelow, Object, SkinAbove };

    std::vector<render::Model::Instance>& instancesOf(const Placed& placed, const Rank& rank) {
        std::vector<render::Model>& models = ranks_[rank];
        const scenery::Asset& asset = *placed.asset();
        const auto found =
            std::ranges::find(models, &asset, [](const render::Model& model) { return model.owner.get(); });
        if (found != models.end()) return found->instances;
        models.push_back(
            {placed.asset(), asset.positions, asset.colours, asset.triangles, asset.pixels, asset.imageSize});
        return models.back().instances;
    }

    // A sprite that a backdrop may cover is drawn with the scenery, and so under the tracks' lines.
    void moveTo(render::Picture& picture) {
        std::optional<Rank> lastBackdrop;
        for (const auto& entry : ranks_) {
            if (entry.first.kind == Backdrop && entry.first.isImage && picture.stacksImages)
                lastBackdrop = entry.first;
        }
        picture.scenery.clear();
        picture.standIns.clear();
        for (auto& [rank, models] : ranks_) {
            const bool isBehind =
                rank.kind == Backdrop || (rank.isImage && lastBackdrop && rank < *lastBackdrop);
            std::ranges::move(models, std::back_inserter(isBehind ? picture.scenery : picture.standIns));
        }
    }

private:
    std::map<Rank, std::vector<render::Model>> ranks_;
};

class Dresser {
public:
    Dresser(ModelStack& stack, const editor::Editor& editor, const editor::Camera& camera, const Vec3& origin)
        : stack_(stack), editor_(editor), document_(editor.session.document()), camera_(camera),
          view_(camera.axes()), origin_(origin) {}

    void dress(const motion::Motion& motion, const editor::Level::Costume& costume, bool withSkins) {
        const double time = editor_.playback.time;
        const bool stacked = document_.plane && costume.placed->asset()->isImage();
        const auto listOf = [&](int kind) -> auto& {
            return stack_.instancesOf(*costume.placed, {stacked, stacked ? costume.standIn->order : 0, kind});
        };
        // A built-in shape has no colours of its own.
        const Rgba own = colorOf(editor_.session.scene(), motion.track->id).towards(ink::white, 0.15);
        tint_ = costume.standIn->file.empty() ? Vec3(own.r, own.g, own.b) / 255.0 : Vec3(1);
        auto& objects = listOf(ModelStack::Object);
        if (motion.emitter()) {
            std::vector<std::uint32_t> shots;
            std::vector<glm::vec3> places;
            motion.emitter()->addInFlight(time, shots, places);
            for (const std::uint32_t shot : shots)
                add(objects, motion, costume, shot, time, 1);
            return;
        }
        for (std::size_t copy = 0; copy < motion.timing().copies; ++copy)
            add(objects, motion, costume, copy, time, 1);
        if (!withSkins) return;
        auto& skins = listOf(stacked ? ModelStack::SkinBelow : ModelStack::SkinAbove);
        for (std::size_t copy = 0;
             copy < (motion.timing().copies > mostSkinnedCopies ? 1 : motion.timing().copies); ++copy) {
            for (const OnionSkin& skin : onionSkins) {
                if (motion.position(time + skin.seconds, copy) != motion.position(time, copy))
                    add(skins, motion, costume, copy, time + skin.seconds, skin.opacity);
            }
        }
    }

private:
    void add(std::vector<render::Model::Instance>& instances, const motion::Motion& motion,
             const editor::Level::Costume& costume, std::size_t copy, double time, double opacity) const {
        const Pose pose = motion.pose(time, copy);
        // A track that is looked through would see only the inside of its own stand-in.
        if (!pose.visible ||
            (pose.fov > 0 && glm::distance(pose.position, camera_.eye()) < camera_.nearPlane()))
            return;
        const Placed& placed = *costume.placed;
        const Look look = Look::of(motion, time, copy);
        const glm::dmat3 frame = frameOfStandIn(costume, document_, motion, copy, time, pose, view_);
        instances.push_back({frame * placed.axes(), pose.position + frame * placed.origin() - origin_,
                             static_cast<float>(look.opacity * opacity), look.color.value_or(tint_)});
        if (costume.standIn->sheet && placed.asset()->isImage())
            instances.back().cell = cellOf(*costume.standIn->sheet, motion, copy, time);
    }

    ModelStack& stack_;
    const editor::Editor& editor_;
    const doc::Document& document_;
    const editor::Camera& camera_;
    editor::Camera::Axes view_;
    Vec3 origin_;
    Vec3 tint_{1};
};

// The sun's view of all the meshes, with a little to spare.
std::optional<glm::mat4> sunViewOf(const std::vector<editor::Level::Shown>& rows, const Vec3& sun,
                                   const Vec3& origin) {
    const Vec3 across = glm::normalize(glm::cross(unitY, sun));
    const glm::dmat3 turn = glm::transpose(glm::dmat3(across, glm::cross(sun, across), -sun));
    editor::Bounds bounds;
    for (const editor::Level::Shown& row : rows) {
        if (row.placed.asset()->isImage()) continue;
        for (const Vec3& corner : row.placed.corners())
            bounds.add(turn * (corner - origin));
    }
    if (bounds.empty() || bounds.low == bounds.high) return std::nullopt;
    const Vec3 half = (bounds.high - bounds.low) / 2.0 + glm::distance(bounds.low, bounds.high) / 100;
    glm::dmat4 view(glm::dmat3(turn[0] / half, turn[1] / half, turn[2] / half));
    view[3] = glm::dvec4(-(bounds.low + bounds.high) / 2.0 / half, 1);
    return view;
}

} // namespace

void composeModels(render::Picture& picture, const editor::Editor& editor, const editor::Camera& camera,
                   const Vec3& origin) {
    const std::optional<doc::Plane> plane = editor.session.document().plane;
    picture.stacksImages = plane.has_value();
    picture.antialiased = editor.overlays.antialiasing;
    picture.toSun = editor.overlays.shadows && plane != doc::Plane::XY
                        ? sunViewOf(editor.level->shown(), Vec3(picture.sun), origin)
                        : std::nullopt;
    ModelStack stack;
    for (const editor::Level::Shown& row : editor.level->shown()) {
        const bool isImage = row.placed.asset()->isImage();
        const doc::Scenery* image = isImage ? editor.session.document().findScenery(row.id) : nullptr;
        const double nearness = isImage && plane ? -glm::dot(row.placed.origin(), camera.axes().forward) : 0;
        stack.instancesOf(row.placed, {isImage, image ? image->order : 0, ModelStack::Backdrop, nearness})
            .push_back({row.placed.axes(), row.placed.origin() - origin, static_cast<float>(row.opacity)});
    }
    Dresser dresser(stack, editor, camera, origin);
    for (const auto& motion : editor.session.scene().motions) {
        const editor::Level::Costume* costume = editor.level->costumeOf(motion->track->id);
        if (costume && costume->placed && isActing(editor, *motion))
            dresser.dress(*motion, *costume, !picture.solid && showsOnionSkins(editor, *motion));
    }
    stack.moveTo(picture);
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
