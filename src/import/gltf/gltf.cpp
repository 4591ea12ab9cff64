// The nodes that the animations of a glTF file move.
#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "import/gltf/node_motion.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace arcline::importer {
namespace {

// The file's numbers have single precision, so further digits are noise.
constexpr int gltfDecimals = 6;

Vec3 withoutNoise(const Vec3& vector) {
    return {roundTo(vector.x, gltfDecimals), roundTo(vector.y, gltfDecimals),
            roundTo(vector.z, gltfDecimals)};
}

// Its times are the animation's.
doc::Path pathOfKeys(const scenery::GltfChannel& keys, const Placement& frame) {
    using Blend = scenery::GltfChannel::Blend;
    const bool cubic = keys.blend == Blend::Cubic;
    doc::Path path{.curve = cubic ? doc::Curve::Cubic : doc::Curve::Linear,
                   .pace = cubic ? doc::Pace::Segment : doc::Pace::Distance};
    const std::vector<double>& times = keys.times;
    for (std::size_t i = 0; i < times.size(); ++i) {
        doc::Point point{.position = Vec3(keys.value(i)), .arrive = times[i]};
        const double before = i > 0 ? times[i] - times[i - 1] : 0;
        const double after = i + 1 < times.size() ? times[i + 1] - times[i] : 0;
        if (cubic) point.in = Vec3(keys.in(i)) * (-before / 3);
        if (cubic) point.out = Vec3(keys.out(i)) * (after / 3);
        if (keys.blend == Blend::Step && after > 0) point.wait = after - jumpBefore(keys, i + 1);
        path.points.push_back(point);
    }
    place(path, frame);
    return path;
}

bool goesAnywhere(const doc::Path& path) {
    const Vec3& first = path.points[0].position;
    const double noise = 1e-5 + 1e-6 * glm::length(first);
    return std::ranges::any_of(path.points, [&](const doc::Point& point) {
        return glm::distance(point.position, first) + glm::length(point.in) + glm::length(point.out) > noise;
    });
}

// Makes the path last from `start` to at least `end`, and counts its times from there.
void fitToSpan(doc::Path& path, double start, double end) {
    doc::Point& first = path.points.front();
    first.wait += *std::exchange(first.arrive, std::nullopt) - start;
    path.points.back().wait += std::max(end - path.points.back().arrive.value_or(end), 0.0);
    for (doc::Point& point : path.points) {
        if (point.arrive) point.arrive = roundTo(*point.arrive - start, gltfDecimals);
        point.wait = roundTo(point.wait, gltfDecimals);
        for (Vec3* vector : {&point.position, &point.in, &point.out})
            *vector = withoutNoise(*vector);
    }
}

class GltfReader {
public:
    GltfReader(Job& job, const scenery::GltfAnimations& file) : job_(job), file_(file) {}

    void run() {
        for (std::size_t index = 0; index < file_.animations.size(); ++index) {
            job_.reach(0.5 + 0.5 * static_cast<double>(index) / static_cast<double>(file_.animations.size()));
            const scenery::GltfAnimation& animation = file_.animations[index];
            readAnimation(animation, animation.name.empty() ? concat("animation ", index) : animation.name);
        }
        if (job_.tracks.empty())
            refuse("the glTF file holds no path: no animation moves a node. Add it in the editor as scenery");
        job_.handedness = job_.options.handedness.value_or(doc::Handedness::Right);
        job_.mirrorsX = true;
        if (file_.hasMeshes) job_.note("It has meshes too. As scenery, those that move stand still.");
    }

private:
    struct Found {
        doc::Path path;
        std::vector<Turn> turns;
    };

    void spend(std::size_t steps) {
        job_.checkStop();
        if ((steps_ += steps) > 30'000'000)
            refuse("its animations are too many or too deeply nested to follow. Export only those that you "
                   "need");
    }

    void readAnimation(const scenery::GltfAnimation& animation, const std::string& name) {
        using Part = scenery::GltfChannel::Part;
        const std::size_t count = file_.nodes.size();
        spend(count / 8);
        std::vector<PosedNode> posed(count);
        for (const scenery::GltfChannel& channel : animation.channels) {
            PosedNode& target = posed[channel.node];
            (channel.part == Part::Translation ? target.translation
             : channel.part == Part::Rotation  ? target.rotation
                                               : target.scale) = &channel;
        }
        if (animation.hasOthers) job_.skip("Animations of morph weights, materials and lenses");
        std::vector<bool> carried(count); // An ancestor changes.
        std::vector<bool> covered(count); // It has a track, or an ancestor has.
        std::map<std::size_t, Found> found;
        for (const std::size_t index : file_.parentsFirst) {
            PosedNode& own = posed[index];
            own.node = &file_.nodes[index];
            if (const std::optional<std::size_t> parent = own.node->parent) {
                carried[index] = carried[*parent] || posed[*parent].changes();
                covered[index] = covered[*parent];
            }
            if (!carried[index] && !own.changes()) continue;
            if (own.node->isJoint) {
                job_.skip("The joints of skins");
            } else if (covered[index] && !own.translation) {
                job_.skip("Nodes that only ride on one that has a track");
            } else if (std::optional<Found> track = follow(motionOf(posed, index), own)) {
                found.emplace(index, std::move(*track));
                covered[index] = true;
            } else if (own.changes()) {
                job_.skip("Nodes that only turn or change size");
            }
        }
        for (auto& [index, track] : found)
            add(std::move(track), name, index);
    }

    NodeMotion motionOf(const std::vector<PosedNode>& posed, std::size_t index) {
        std::vector<PosedNode> lineage;
        for (std::optional<std::size_t> at = index; at; at = file_.nodes[*at].parent)
            lineage.push_back(posed[*at]);
        spend(lineage.size());
        std::ranges::reverse(lineage);
        return NodeMotion(lineage);
    }

    // Calls `keep` at each break, and between them until `strays` finds the blend of two neighbours close
    // enough.
    template <class Evaluate, class Strays, class Keep>
    void sample(const NodeMotion& motion, const std::vector<double>& breaks, Evaluate at, Strays strays,
                Keep keep) {
        double from = breaks.front();
        auto value = at(from);
        keep(from, value);
        for (std::vector<double> ahead(breaks.rbegin(), breaks.rend() - 1); !ahead.empty();) {
            spend(4 * motion.cost());
            const double to = ahead.back();
            const auto next = at(to);
            const auto straysAt = [&](double share) {
                return strays(value, next, share, at(std::lerp(from, to, share)));
            };
            if (to - from > 2e-5 && std::ranges::any_of(std::array{0.5, 0.2, 0.8}, straysAt)) {
                ahead.push_back(roundTo((from + to) / 2, gltfDecimals));
                continue;
            }
            keep(from = to, value = next);
            ahead.pop_back();
        }
    }

    doc::Path sampledPath(const NodeMotion& motion) {
        doc::Path path{.curve = doc::Curve::Linear};
        const std::vector<double> breaks = motion.positionBreaks();
        const double tolerance = 0.0007 / std::max(job_.options.scale, 1.0);
        sample(
            motion, breaks, [&](double time) { return motion.positionAt(time); },
            [&](const Vec3& from, const Vec3& to, double share, const Vec3& exact) {
                return glm::distance(glm::mix(from, to, share), exact) > tolerance;
            },
            [&](double time, const Vec3& position) {
                job_.countPoints();
                path.points.push_back({.position = position, .arrive = time});
            });
        return path;
    }

    // Without the rests before the first turn and after the last.
    std::vector<Turn> sampledTurns(const NodeMotion& motion, double otherwise) {
        std::vector<double> breaks = motion.rotationBreaks();
        if (breaks.empty()) breaks.push_back(otherwise);
        std::vector<Turn> turns;
        sample(
            motion, breaks, [&](double time) { return motion.rotationAt(time); },
            [](const Quat& from, const Quat& to, double share, const Quat& exact) {
                return curves::angleBetween(glm::slerp(from, to, share), exact) > toRadians(0.02);
            },
            [&](double time, const Quat& rotation) {
                turns.push_back({time, rotation});
            });
        const auto differsFrom = [](const Turn& end) {
            return
                [&end](const Turn& turn) { return curves::angleBetween(turn.rotation, end.rotation) > 1e-5; };
        };
        const auto first = std::ranges::find_if(turns, differsFrom(turns.front()));
        if (first == turns.end()) return {{otherwise, turns.front().rotation}};
        const auto last = std::find_if(turns.rbegin(), turns.rend(), differsFrom(turns.back()));
        return {first - 1, last.base() < first ? turns.end() : last.base() + 1};
    }

    std::optional<Found> follow(const NodeMotion& motion, const PosedNode& own) {
        if (!motion.rides() && !(own.translation && own.translation->changes)) return std::nullopt;
        const std::size_t before = job_.report.points;
        if (!motion.rides()) job_.countPoints(own.translation->times.size());
        Found found{motion.rides() ? sampledPath(motion) : pathOfKeys(*own.translation, motion.frameAt(0)),
                    {}};
        if (!goesAnywhere(found.path)) {
            job_.report.points = before;
            return std::nullopt;
        }
        job_.report.hasLines = true;
        if (motion.rides()) job_.note("Nodes under an animated parent are followed to within 1 mm.");
        if (own.scale && own.scale->changes) job_.skip("The changing scale of nodes");
        found.turns = sampledTurns(motion, *found.path.points.front().arrive);
        return found;
    }

    // Our own export gave its cameras the half turn, so taking it back restores their tracks.
    Cameras settleCameras() {
        const Options& options = job_.options;
        const Cameras cameras = options.cameras.value_or(file_.isOwn ? Cameras::Lens : options.usualCameras);
        job_.report.cameras = cameras;
        if (cameras == Cameras::Lens)
            job_.note("Cameras get a lens, and half a turn, since glTF's look along -z.");
        else if (!options.cameras)
            job_.assume("Cameras keep the rotation of their nodes, and get no lens.", "To look through them",
                        Setting::Cameras);
        return cameras;
    }

    void add(Found found, const std::string& animation, std::size_t index) {
        const scenery::GltfNode& node = file_.nodes[index];
        const double start = std::min(*found.path.points.front().arrive, found.turns.front().time);
        fitToSpan(found.path, start, found.turns.back().time);
        found.path.facing.mode = doc::Facing::Mode::Fixed;
        const bool looks = node.lens && settleCameras() == Cameras::Lens;
        for (Turn& turn : found.turns) {
            turn.time = roundTo(turn.time - start, gltfDecimals);
            if (looks) turn.rotation *= curves::aboutAxis(unitY, pi);
        }
        const std::string name = node.name.empty() ? concat("node ", index) : node.name;
        const std::string whole = concat(animation, "/", name);
        job_.turns[job_.tracks.size()] = std::move(found.turns);
        doc::Track& track =
            job_.add(file_.animations.size() > 1 ? whole : name, std::move(found.path), whole);
        if (start != 0) track.start = doc::Time{roundTo(start, gltfDecimals)};
        if (looks) track.lens = node.lens;
    }

    Job& job_;
    const scenery::GltfAnimations& file_;
    std::size_t steps_ = 0;
};

} // namespace

void readGltf(Job& job) {
    scenery::Loading loading;
    if (job.options.folder) loading.file = *job.options.folder / "animation.gltf"; // Only its folder counts.
    const Expected<scenery::GltfAnimations> file = scenery::readGltfAnimations(job.text, loading);
    // Its meshes may be sound even if its animations are not, so the editor offers both.
    job.report.hasFaces = !file || file->hasMeshes;
    job.report.hasLines = !file;
    if (!file) throw Refusal{file.error()};
    GltfReader(job, *file).run();
}

} // namespace arcline::importer
