// What a move, a turn or a scaling acts on: the selected handles, or else the selected items whole.
#pragma once

#include "editor/viewport/handles.hpp"
#include "editor/viewport/tool_settings.hpp"

#include <glm/mat3x3.hpp>

namespace arcline::editor {

/// Takes a point p to pivot + linear * (p - pivot) + shift.
struct Affine {
    Vec3 pivot{0};
    glm::dmat3 linear{1};
    Vec3 shift{0};
    Quat turn = noRotation; ///< What of `linear` is a rotation, for things that have an orientation.

    static Affine moving(const Vec3& shift) { return {.shift = shift}; }
    static Affine turning(const Vec3& pivot, const Vec3& unitAxis, double degrees);
    static Affine scaling(const Vec3& pivot, const Vec3& factors);
    /// Onto the plane through `pivot`.
    static Affine flattening(const Vec3& pivot, const Vec3& unitNormal);

    bool onlyMoves() const { return linear == glm::dmat3(1); }
    /// The change to a track that looks like this one when the track is shown so placed.
    Affine before(const motion::Placement& placement) const;
    /// Axes that do not change keep their digits, and the others are tidied.
    Vec3 ofPoint(const Vec3& point) const;
    Vec3 ofOffset(const Vec3& offset) const;
};

struct TransformSet {
    struct Part {
        Handle handle; ///< Of the kind Whole for a whole item, whose position is its centre.
        Vec3 position;
        double weight = 1; ///< Below 1 for a point that soft selection takes along.
    };
    /// Those of one item stand together.
    std::vector<Part> parts;
    Bounds bounds;            ///< Of what is selected outright.
    Vec3 active{0};           ///< What was selected last.
    std::size_t selected = 0; ///< How many parts are selected outright.
    bool onlyTurns = false;   ///< It holds only follow cameras, whose targets say where they stand.
    InPlace inPlace{};        ///< Positions and changes are as they are shown.

    /// `placed` are the handles of the selected items. Locked tracks and attached ends are left out.
    /// With a `softRadius`, the other points of the selected paths within it come along.
    static TransformSet of(const SolvedScene& scene, const Selection& selection,
                           const std::vector<PlacedHandle>& placed, double softRadius = 0,
                           const InPlace& inPlace = {});

    bool empty() const { return parts.empty(); }
    bool whole() const { return !empty() && parts.front().handle.kind == Handle::Kind::Whole; }
    Vec3 centre() const { return (bounds.low + bounds.high) / 2.0; }
    Vec3 pivot(Pivot kind) const;

    /// `document` is a copy of the scene's that this was made from.
    void apply(doc::Document& document, const SolvedScene& scene,
               const std::function<Affine(const Part&)>& changeOf) const;
};

/// Whether a handle is a place in the scene, as opposed to a direction or a figure, so that a box selects it.
bool isPlace(const Handle& handle);
/// 1 at a selected point, falling smoothly to 0 at the radius.
double falloff(double distance, double radius);

} // namespace arcline::editor
