// Where one animation of a glTF file puts a node in the world.
#pragma once

#include "import/job.hpp"
#include "import/placement.hpp"
#include "scenery/gltf_animation.hpp"

namespace arcline::importer {

/// A node, with those of its channels that the animation has.
struct PosedNode {
    const scenery::GltfNode* node = nullptr;
    const scenery::GltfChannel* translation = nullptr;
    const scenery::GltfChannel* rotation = nullptr;
    const scenery::GltfChannel* scale = nullptr;

    bool changes() const;
};

/// How long before its key a `STEP` begins to jump.
double jumpBefore(const scenery::GltfChannel& channel, std::size_t key);

class NodeMotion {
public:
    /// `lineage` runs from the root down to the node.
    explicit NodeMotion(std::span<const PosedNode> lineage);

    /// Whether an ancestor changes.
    bool rides() const { return !carriers_.empty(); }
    /// The parent's transform in the world.
    Placement frameAt(double time) const;
    Vec3 positionAt(double time) const;
    Quat rotationAt(double time) const;
    /// The rising times between which it is smooth. None if nothing bears on it that changes.
    std::vector<double> positionBreaks() const { return breaksWith(own_.translation, true); }
    std::vector<double> rotationBreaks() const { return breaksWith(own_.rotation, false); }
    /// How many nodes an evaluation takes.
    std::size_t cost() const { return carriers_.size() + 1; }

private:
    struct Carrier {
        Placement before; // The still nodes between it and the carrier above.
        PosedNode posed;
    };
    std::vector<double> breaksWith(const scenery::GltfChannel* own, bool translations) const;

    std::vector<Carrier> carriers_;
    Placement still_{1}; // Those below the last carrier.
    PosedNode own_;
};

} // namespace arcline::importer
