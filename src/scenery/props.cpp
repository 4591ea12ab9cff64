#include "scenery/props.hpp"

#include "document/model/props.hpp"

namespace arcline::scenery {
namespace {

constexpr double footballRadius = 0.11;
constexpr Colour palePaint{255, 255, 255, 255};
constexpr Colour midPaint{165, 165, 170, 255};
constexpr Colour darkPaint{58, 62, 72, 255};

// In metres, with the front towards +Z.
class PropBuilder {
public:
    /// A box whose top may be smaller than its foot.
    void block(const Vec3& low, const Vec3& high, Colour colour, const Vec2& inset = Vec2(0)) {
        const auto at = [&](int corner, bool top) {
            const Vec2 in = top ? inset : Vec2(0);
            return Vec3(corner % 4 < 2 ? low.x + in.x : high.x - in.x, top ? high.y : low.y,
                        (corner + 1) % 4 < 2 ? low.z + in.y : high.z - in.y);
        };
        for (int corner = 0; corner < 4; ++corner)
            quad({at(corner, false), at(corner + 1, false), at(corner + 1, true), at(corner, true)}, colour);
        for (const bool top : {false, true})
            quad({at(0, top), at(1, top), at(2, top), at(3, top)}, colour);
    }

    /// Spins an outline of distances along an axis, and radii, about that axis.
    void spun(const Vec3& origin, int axis, const std::vector<Vec2>& outline, Colour colour, Colour stripes) {
        constexpr int slices = 16;
        const auto at = [&](const Vec2& point, int slice) {
            Vec3 place = origin;
            place[axis] += point.x;
            place[(axis + 1) % 3] += point.y * std::cos(2 * pi * slice / slices);
            place[(axis + 2) % 3] += point.y * std::sin(2 * pi * slice / slices);
            return place;
        };
        for (std::size_t i = 1; i < outline.size(); ++i) {
            for (int slice = 0; slice < slices; ++slice)
                quad({at(outline[i - 1], slice), at(outline[i - 1], slice + 1), at(outline[i], slice + 1),
                      at(outline[i], slice)},
                     slice / 4 % 2 == 0 ? colour : stripes);
        }
    }

    void ball(const Vec3& centre, double radius, Colour colour, Colour stripes) {
        std::vector<Vec2> outline;
        for (int ring = 0; ring <= 10; ++ring)
            outline.push_back(radius * Vec2(std::cos(pi * ring / 10), std::sin(pi * ring / 10)));
        spun(centre, 0, outline, colour, stripes);
    }

    void quad(const std::array<Vec3, 4>& corners, Colour colour) {
        const auto first = static_cast<unsigned>(asset_.positions.size());
        asset_.positions.insert(asset_.positions.end(), corners.begin(), corners.end());
        asset_.colours.insert(asset_.colours.end(), 4, colour);
        asset_.triangles.insert(asset_.triangles.end(),
                                {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
    }

    /// `sideOn` turns the front to +X, for the XY plane.
    std::shared_ptr<const Asset> finish(bool sideOn) {
        for (glm::vec3& position : asset_.positions) {
            if (sideOn) std::swap(position.x, position.z);
        }
        asset_.bvh = Bvh(asset_.positions, asset_.triangles);
        return std::make_shared<const Asset>(std::move(asset_));
    }

private:
    Asset asset_;
};

void buildPerson(PropBuilder& made) {
    constexpr double height = doc::heightOf(doc::Prop::Person);
    for (const double side : {-1.0, 1.0}) {
        const double leg = 0.1 * side;
        const double arm = 0.275 * side;
        made.block({leg - 0.075, 0.08, -0.08}, {leg + 0.075, 0.88, 0.08}, midPaint);
        made.block({leg - 0.075, 0, -0.09}, {leg + 0.075, 0.09, 0.19}, darkPaint);
        made.block({arm - 0.05, 0.8, -0.055}, {arm + 0.05, 1.47, 0.055}, palePaint);
    }
    made.block({-0.21, 0.86, -0.12}, {0.21, 1.5, 0.12}, palePaint);
    made.block({-0.05, 1.5, -0.05}, {0.05, 1.58, 0.05}, midPaint);
    made.ball({0, height - 0.125, 0}, 0.125, palePaint, palePaint);
    made.block({-0.1, height - 0.15, 0.04}, {0.1, height - 0.08, 0.15}, darkPaint);
}

void buildCrate(PropBuilder& made) {
    made.block({-0.47, 0.03, -0.47}, {0.47, 0.97, 0.47}, midPaint);
    for (int edge = 0; edge < 12; ++edge) {
        Vec3 low(-0.5, 0, -0.5);
        Vec3 size(0.1);
        size[edge / 4] = 1;
        low[(edge / 4 + 1) % 3] += edge % 2 == 0 ? 0 : 0.9;
        low[(edge / 4 + 2) % 3] += edge % 4 < 2 ? 0 : 0.9;
        made.block(low, low + size, palePaint);
    }
}

void buildCar(PropBuilder& made) {
    constexpr double height = doc::heightOf(doc::Prop::Car);
    made.block({-0.88, 0.25, -2.2}, {0.88, 0.88, 2.2}, palePaint, {0.03, 0.08});
    made.block({-0.82, 0.88, -1.75}, {0.82, height - 0.05, 0.95}, darkPaint, {0.12, 0.55});
    made.block({-0.71, height - 0.05, -1.22}, {0.71, height, 0.42}, palePaint);
    for (const double x : {-0.9, 0.68}) {
        for (const double z : {-1.35, 1.35})
            made.spun({x, 0.33, z}, 0, {{0, 0}, {0, 0.33}, {0.22, 0.33}, {0.22, 0}}, darkPaint, darkPaint);
    }
}

void buildArrow(PropBuilder& made) {
    made.spun(Vec3(0), 2, {{0, 0}, {-0.11, 0.032}, {-0.11, 0}}, midPaint, midPaint);
    made.spun(Vec3(0), 2, {{-0.1, 0.01}, {-0.8, 0.01}, {-0.8, 0}}, palePaint, palePaint);
    for (const Vec3& out : {unitX, -unitX, unitY, -unitY})
        made.quad({unitZ * -0.6, out * 0.05 - unitZ * 0.68, out * 0.05 - unitZ * 0.8, unitZ * -0.76},
                  palePaint);
}

std::shared_ptr<const Asset> buildProp(doc::Prop shape, bool sideOn) {
    PropBuilder made;
    switch (shape) {
    case doc::Prop::Dart: return nullptr;
    case doc::Prop::Person: buildPerson(made); break;
    case doc::Prop::Ball: made.ball(Vec3(0), 1, palePaint, midPaint); break;
    case doc::Prop::Crate: buildCrate(made); break;
    case doc::Prop::Car: buildCar(made); break;
    case doc::Prop::Arrow: buildArrow(made); break;
    }
    return made.finish(sideOn);
}

} // namespace

std::optional<Placed> placeProp(const doc::Document& document, const doc::Track& track) {
    constexpr auto shapes = static_cast<std::size_t>(doc::Prop::Arrow) + 1;
    static const auto assets = [] {
        std::array<std::array<std::shared_ptr<const Asset>, 2>, shapes> all;
        for (std::size_t i = 0; i < shapes; ++i)
            all[i] = {buildProp(static_cast<doc::Prop>(i), false),
                      buildProp(static_cast<doc::Prop>(i), true)};
        return all;
    }();
    if (!track.standIn || track.standIn->shape == doc::Prop::Dart) return std::nullopt;
    const doc::StandIn& standIn = *track.standIn;
    const double metre = doc::metreIn(document);
    const double radius = track.bodyRadius() > 0 ? track.bodyRadius() : footballRadius * metre;
    const doc::Artwork placement{
        .position = standIn.position,
        .rotation = standIn.rotation,
        .scale = {standIn.scale.value * (standIn.shape == doc::Prop::Ball ? radius : metre)}};
    // As for a right-handed document, so that it is not mirrored as a file's mesh would be.
    return Placed(assets[static_cast<std::size_t>(standIn.shape)][document.plane == doc::Plane::XY ? 1 : 0],
                  placement, doc::Handedness::Right, document.plane);
}

} // namespace arcline::scenery
