// A document as plain data: what the designer authored and nothing derived. fields.hpp says what each member
// means and how it is saved.
#pragma once

#include "document/model/channels.hpp"
#include "document/model/modifiers.hpp"
#include "document/model/parameters.hpp"
#include "document/model/values.hpp"
#include "document/types/anchor.hpp"
#include "document/types/emitter.hpp"
#include "document/types/missile.hpp"
#include "document/types/sequence.hpp"

#include <arcline/agent.hpp>
#include <arcline/ballistics.hpp>
#include <arcline/camera.hpp>
#include <arcline/feed.hpp>
#include <arcline/markers.hpp>
#include <arcline/physics.hpp>

#include <memory>
#include <span>
#include <string_view>
#include <variant>

namespace arcline::doc {

enum class Curve { Linear, Uniform, Centripetal, Chordal, Quadratic, Cubic };
enum class Pace { Distance, Segment };
enum class Up { Level, Carried };
enum class HandleMode { Free, Aligned, Mirrored, Auto };
enum class Visible { Always, During };
enum class Axis { X, Y, Z };
enum class BounceOn { Level, Obstacles };
enum class Shape { Sphere, Cylinder, Box };
enum class Handedness { Left, Right };
enum class Plane { XY, XZ };
enum class Prop { Dart, Person, Ball, Crate, Car, Arrow };
enum class SpriteFacing { Angle, Flip, FlipAndTilt, None };

inline constexpr double defaultPathDuration = 5;
inline constexpr double earthGravity = 9.81;

struct Point {
    Vec3 position{0};
    Id id = Id::None;
    HandleMode handles = HandleMode::Free;
    std::optional<Vec3> control{};
    Vec3 in{0};
    Vec3 out{0};
    std::optional<double> arrive{};
    double wait = 0;
    std::optional<Ease> ease{};
    double roll = 0;
    Size scale{Vec3(1)};
    double spread = 1;
    std::optional<double> speed{};
    Extras extras{};
    bool operator==(const Point&) const = default;
};

/// The first point of a closed path as the lap ends on it, where that is not as it began. What is not given
/// is the first point's.
struct ClosingPoint {
    std::optional<double> arrive{};
    double wait = 0;
    std::optional<double> roll{};
    std::optional<Size> scale{};
    std::optional<double> spread{};
    std::optional<double> speed{};
    Extras extras{};
    bool operator==(const ClosingPoint&) const = default;
};

struct Drive {
    double acceleration = 1;
    std::optional<double> braking{};   ///< Without it, the acceleration.
    std::optional<double> cornering{}; ///< Without it, bends cost nothing.
    Extras extras{};
    bool operator==(const Drive&) const = default;
};

/// What a point of a path is tied to. The file has it as the point's `position`.
struct Tie {
    Id point = Id::None;
    Place place{};
    bool operator==(const Tie&) const = default;
};

struct Path {
    Curve curve = Curve::Centripetal;
    bool closed = false;
    std::optional<double> duration{};
    std::optional<double> speed{};
    Pace pace = Pace::Distance;
    Ease ease{};
    bool overshoot = false;
    std::optional<Drive> drive{};
    Loop loop = Loop::Once;
    Facing facing{};
    Up up = Up::Level;
    double bank = 0;
    Vec3 spin{0};
    std::vector<Point> points{};
    std::optional<ClosingPoint> closing{}; ///< Only on a closed path. The file has it as the last point.
    /// Sorted by point, and kept beside the points so that a plain path pays nothing. The build puts a tied
    /// point's `position` where its tie is, and drops the ties of points that are gone.
    std::vector<Tie> ties{};

    /// Null if that point is not tied.
    const Place* tieOf(std::size_t point) const;
    /// A place that is not linked unties the point, which stays where it is.
    void setTie(std::size_t point, Place place);
    bool isCatmullRom() const;
    /// Whether it is timed by its points' speeds or a drive, and not by arrivals and eases.
    bool variesSpeed() const;
    /// 0 for a single point.
    std::size_t segmentCount() const;
    /// The point at which a segment ends.
    std::size_t after(std::size_t point) const { return (point + 1) % points.size(); }
    /// A quadratic segment's control point, given or not.
    Vec3 controlOf(std::size_t segment) const;
    /// The point on which a closed path's last segment ends. A lap that has rolled a full turn does not
    /// unwind.
    Point lapEnd() const;
    bool operator==(const Path&) const = default;
};

struct Bounces {
    int count = 1;
    double restitution = 0.5;
    double friction = 0;
    BounceOn on = BounceOn::Level;
    std::optional<double> bank{}; ///< The heading at which the search for an aim begins, in degrees.
    Extras extras{};
    bool operator==(const Bounces&) const = default;
};

struct Launch {
    Place from{};
    std::optional<Place> to{};       ///< Without it the object is thrown.
    std::optional<double> gravity{}; ///< Without it, it is derived from two other figures, or the document's.
    std::optional<double> duration{};
    std::optional<double> upwardVelocity{};
    std::optional<double> apex{};
    std::optional<double> angle{};
    std::optional<double> speed{};
    std::optional<double> groundSpeed{};
    Arc arc = Arc::Low;
    Vec3 velocity{0};
    double inherit = 1;
    double floor = 0;
    Vec3 wind{0};
    double fallGravity = 1;
    std::optional<double> drag{}; ///< 0 also asks a physics engine for no damping.
    std::optional<Bounces> bounces{};
    std::optional<StopAt> stopAt{};
    Facing facing{};
    Vec3 spin{0};
    std::optional<std::string> at{};

    bool rebounds() const { return bounces && bounces->on == BounceOn::Obstacles; }
    /// Whether it comes off a wall to end on `to`, in place of being aimed there.
    bool banks() const { return to && rebounds() && bounces->bank; }
    /// Whether obstacles and solid scenery change its flight.
    bool meetsSolids() const { return stopAt || rebounds(); }
    bool usesDocumentGravity() const;
    /// The same launch, with that gravity spelt out if it uses the document's.
    Launch under(double documentGravity) const;
    bool operator==(const Launch&) const = default;
};

struct Instance {
    Id of = Id::None;
    std::optional<Axis> mirror{};
    Vec3 rotation{0};
    Vec3 offset{0};
    Id parent = Id::None;
    bool reverse = false;
    double timeScale = 1;
    bool operator==(const Instance&) const = default;
};

struct Camera : CameraSettings {
    std::vector<Id> targets{};
    std::optional<double> duration{};
    bool operator==(const Camera&) const = default;
};

struct Behaviour : BehaviourSettings {
    std::optional<Place> target{};
    Id track = Id::None; ///< The path to follow.
    Extras extras{};

    bool needsTarget() const { return type <= Steering::Evade; }
    bool operator==(const Behaviour&) const = default;
};

struct Agent : AgentBody {
    double duration = 20;
    std::vector<Behaviour> behaviours{};
    Place tie{}; ///< If it is linked, the file has it as the `position`, which the build then sets.
    bool operator==(const Agent&) const = default;
};

/// Another track, as a network or a tracker would report it.
struct FeedSource {
    Id track = Id::None;
    double latency = 0;
    double jitter = 0;
    double loss = 0;
    double noise = 0;
    std::uint64_t seed = 0;
    Extras extras{};
    bool operator==(const FeedSource&) const = default;
};

struct Feed : FeedSettings {
    std::vector<FeedFix> fixes{};
    std::optional<FeedSource> source{};
    bool operator==(const Feed&) const = default;
};

struct Marker {
    std::string name{};
    std::optional<double> time{};
    std::optional<double> point{};
    double offset = 0;
    Json data{};
    Extras extras{};
    bool operator==(const Marker&) const = default;
};

struct Limits {
    std::optional<double> speed{};
    std::optional<double> acceleration{};
    std::optional<double> turnRate{};
    Extras extras{};
    bool operator==(const Limits&) const = default;
};

struct Copies {
    int count = 1;
    double interval = 0;
    std::vector<Vec3> offsets{};
    Size spread{};
    double gap = 0;
    Vary vary{};
    std::uint64_t seed = 0;
    Extras extras{};
    bool operator==(const Copies&) const = default;
};

/// A mesh or an image in a file of its own, placed in the world or in a track's frame.
struct Artwork {
    std::string file{};
    /// Never saved: the folder that `file` is relative to, which Save As and undo leave alone.
    std::string folder{};
    Vec3 position{0};
    Vec3 rotation{0};
    Size scale{Vec3(1)};
    int order = 0;
    Extras extras{}; ///< Also known keys whose values could not be read.
    bool operator==(const Artwork&) const = default;
};

struct SpriteSheet {
    int columns = 1;
    int rows = 1;
    std::optional<int> frames{}; ///< Without it, every cell.
    double fps = 12;
    Extras extras{};
    bool operator==(const SpriteSheet&) const = default;
};

struct Vision {
    double angle = 90;
    double range = 8;
    double height = 0;
    Extras extras{};
    bool operator==(const Vision&) const = default;
};

/// How the editor draws a track's objects: as its file, or without one as its `shape`.
struct StandIn : Artwork {
    Prop shape = Prop::Dart;
    std::optional<SpriteFacing> facing{}; ///< Without it, whichever keeps a sprite the right way up.
    std::optional<SpriteSheet> sheet{};
    std::optional<Vision> vision{};
    bool operator==(const StandIn&) const = default;
};

/// Where a launch met a mesh when the document was saved, for readers that lack the mesh.
struct LaunchHit {
    Id track = Id::None;
    int copy = 0;
    double time = 0;
    Vec3 position{0};
    std::optional<Vec3> normal{};     ///< For a launch that rebounds, which may have several hits.
    std::optional<double> duration{}; ///< Of its whole pass, if that is placed by its end.
    std::optional<Vec3> aim{};        ///< Of a banked launch, whose first hit is only its start.
    Extras extras{};
    bool operator==(const LaunchHit&) const = default;
};

struct Scenery : Artwork {
    Id id = Id::None;
    double opacity = 1;
    bool solid = true;
    bool hidden = false;
    std::vector<LaunchHit> launchHits{}; ///< As they were read, sorted by track and copy.
    bool operator==(const Scenery&) const = default;
};

using Body = std::variant<Path, Launch, Instance, Camera, Agent, Feed, Anchor, Missile, Sequence, Emitter>;

/// What a track has, for code that need not know its type. Each states it in document/types. No member has
/// a default, so that none can be forgotten. It points into the track, and lasts until that changes.
struct Traits {
    bool hasObject;                 ///< Something that is drawn, can collide and can have a stand-in.
    bool still;                     ///< It marks a place: it has no pass, and nothing to collide with.
    double radius;                  ///< The default.
    std::optional<Visible> visible; ///< The default. Without it, that of the track that it replays.
    const CameraSettings* rig;      ///< Null unless it frames targets.
    const Facing* facing;           ///< Null if it has no such key.
    bool hasGait;
    std::size_t points; ///< How many waypoints or fixes it lists.
    bool allowsCopies;
    std::optional<double> duration; ///< Of its pass, if the document alone fixes that.
    bool stepped;                   ///< Simulated step by step when it is built.
    bool meetsObstacles;            ///< They change its motion.
    bool meetsScenery;
    std::span<const Id> sources; ///< If it has any, it is nothing once all of these tracks are gone.
    Id replays;                  ///< The track whose pass and markers it plays.
    Id carrier;                  ///< The track in whose frame it moves.
};

struct Track {
    Id id = Id::None;
    std::string name{};
    Body body{};
    std::optional<Time> start{};
    std::optional<Time> end{};
    std::optional<Color> color{};
    std::optional<Visible> visible{};
    std::optional<int> samples{};
    std::optional<double> radius{};
    Limits limits{};
    std::vector<Id> hits{};
    std::optional<Copies> copies{};
    std::vector<Marker> markers{};
    std::vector<Modifier> modifiers{};
    std::vector<Channel> channels{};
    std::optional<Lens> lens{};
    Json data{};
    bool part = false;
    std::string group{};              ///< See folders.hpp.
    bool hidden = false;              ///< In the editor only.
    bool locked = false;              ///< In the editor only: it cannot be changed.
    std::optional<StandIn> standIn{}; ///< In the editor only: drawn as the moving object.
    Extras extras{};

    /// Null when the track is of another type.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&body);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&body);
    }
    Traits traits() const;
    /// Of its own. `Motion::hasLens` also knows of one that comes from a track that it plays.
    bool hasLens() const { return lens || traits().rig; }
    /// Where it stands while it has no solution.
    Place home() const;
    /// Its `radius`, with the default of its type.
    double bodyRadius() const { return radius.value_or(traits().radius); }
    /// Whichever of `start`, `end` and `at` places the track in time.
    Time anchor() const;
    bool operator==(const Track&) const = default;
};

struct Obstacle {
    Id id = Id::None;
    std::string name{};
    Shape shape = Shape::Sphere;
    Vec3 center{0};
    double radius = 1;
    double height = 2;
    Vec3 size{1};
    Vec3 rotation{0};
    Json layer{};
    std::string group{};
    bool hidden = false; ///< In the editor only, as is `locked`.
    bool locked = false;
    Extras extras{};
    bool operator==(const Obstacle&) const = default;
};

/// Copies share their tracks, so a copy is cheap and an edit costs the size of the track it touches.
struct Document {
    Handedness handedness = Handedness::Left;
    double fps = 60;
    std::optional<Plane> plane{};
    std::optional<double> statedGravity{};
    std::optional<PhysicsEngine> physics{};
    std::optional<double> physicsStep{};
    std::vector<std::shared_ptr<const Track>> tracks{};
    std::vector<Obstacle> obstacles{};
    std::vector<Scenery> scenery{};
    Json exports{};
    Json data{};
    Json editor{};
    std::vector<Parameter> parameters{};
    std::vector<Variant> variants{};
    Tuning tuning{}; ///< Never saved: what the numbers that formulas drive have been worked out under.
    Extras extras{};

    double gravity() const { return statedGravity.value_or(earthGravity); }
    /// Null if there is none.
    const Track* find(Id id) const;
    const Track* find(std::string_view name) const;
    const Obstacle* findObstacle(Id id) const;
    const Scenery* findScenery(Id id) const;
    /// A private copy of an existing track, put in its place and ready to change.
    Track& edit(Id id);
    Obstacle& editObstacle(Id id);
    Scenery& editScenery(Id id);
    Id add(Track track);

    bool operator==(const Document& other) const;
};

/// Makes one visitor for std::visit out of a lambda for each type.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace arcline::doc
