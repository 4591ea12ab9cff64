// Every key of the format, declared once: key, label, help, unit, range. Defaults are in model.hpp.
#pragma once

#include "document/fields/channel_fields.hpp"
#include "document/fields/choices.hpp"
#include "document/fields/modifier_fields.hpp"
#include "document/fields/parameter_fields.hpp"

namespace arcline::doc {

inline constexpr int formatVersion = 1;
inline constexpr int mostCopies = 100'000;
inline constexpr int mostSamples = 10'000'000;

// clang-format off
template <> struct Fields<Point> {
    static constexpr auto position = field(&Point::position, {"position", "Position",
        "Where the path passes.", Unit::Length, anyNumber, Presence::Required});
    static constexpr auto control = field(&Point::control, {"control", "Control",
        "Pulls the segment that starts at this point.", Unit::Length});
    static constexpr auto in = field(&Point::in, {"in", "In handle",
        "Shapes the curve that arrives here. An offset from the point.", Unit::Length});
    static constexpr auto out = field(&Point::out, {"out", "Out handle",
        "Shapes the curve that leaves here. An offset from the point.", Unit::Length});
    static constexpr auto handles = field(&Point::handles, {"handles", "Handles",
        "How the editor keeps the two handles when one is dragged."});
    static constexpr auto arrive = field(&Point::arrive, {"arrive", "Arrive at",
        "Seconds after the track's start at which this point is reached.", Unit::Seconds, notNegative});
    static constexpr auto wait = field(&Point::wait, {"wait", "Wait",
        "Seconds spent at this point.", Unit::Seconds, notNegative});
    static constexpr auto ease = field(&Point::ease, {"ease", "Ease out of it",
        "Replaces the path's ease for the leg that leaves this point."});
    static constexpr auto roll = field(&Point::roll, {"roll", "Roll",
        "Turns the object about its facing. Blends between points.", Unit::Degrees});
    static constexpr auto scale = field(&Point::scale, {"scale", "Scale",
        "The object's size here. Blends between points."});
    static constexpr auto spread = field(&Point::spread, {"spread", "Spread weight",
        "How much of the copies' spread applies here: 0 gathers them, 1 scatters them fully."});
    static constexpr auto speed = field(&Point::speed, {"speed", "Speed here",
        "How fast it passes this point, or with a drive, how fast at most.", Unit::Speed, notNegative, Presence::Added});
    static constexpr std::tuple all{position, control, in, out, handles, arrive, wait, ease, speed, roll, scale, spread};
};

template <> struct Fields<ClosingPoint> {
    using Base = Fields<Point>;
    static constexpr auto arrive = field(&ClosingPoint::arrive, Base::arrive.info);
    static constexpr auto wait = field(&ClosingPoint::wait, Base::wait.info);
    static constexpr auto roll = field(&ClosingPoint::roll, Base::roll.info);
    static constexpr auto scale = field(&ClosingPoint::scale, Base::scale.info);
    static constexpr auto spread = field(&ClosingPoint::spread, Base::spread.info);
    static constexpr auto speed = field(&ClosingPoint::speed, Base::speed.info);
    static constexpr std::tuple all{arrive, wait, speed, roll, scale, spread};
};

template <> struct Fields<Drive> {
    static constexpr auto acceleration = field(&Drive::acceleration, {"acceleration", "Acceleration",
        "The most speed that it gains in a second.", Unit::Acceleration, positive, Presence::Required});
    static constexpr auto braking = field(&Drive::braking, {"braking", "Braking",
        "The most speed that it loses in a second. Without it, the acceleration.", Unit::Acceleration, positive});
    static constexpr auto cornering = field(&Drive::cornering, {"cornering", "Cornering",
        "The most sideways acceleration in a bend: its grip. Without it, bends cost nothing.", Unit::Acceleration, positive});
    static constexpr std::tuple all{acceleration, braking, cornering};
};

template <> struct Fields<Path> {
    static constexpr Choice type{"path", "Path"};
    static constexpr auto curve = field(&Path::curve, {"curve", "Curve",
        "How the points are joined.", Unit::None, anyNumber, Presence::Written});
    static constexpr auto closed = field(&Path::closed, {"closed", "Closed",
        "Joins the last point back to the first.", Unit::None, anyNumber, Presence::Written});
    static constexpr auto closing = field(&Path::closing, {"closingPoint", "Closing point",
        "The last point is the first one again, with the arrival, wait, roll and scale that the lap ends with.",
        Unit::None, anyNumber, Presence::Added});
    static constexpr auto duration = field(&Path::duration, {"duration", "Duration",
        "Seconds for one pass, waits included.", Unit::Seconds, positive});
    static constexpr auto speed = field(&Path::speed, {"speed", "Speed",
        "Distance a second. The duration then follows from the length.", Unit::Speed, positive});
    static constexpr auto pace = field(&Path::pace, {"pace", "Pace", "How the time is shared along the path."});
    static constexpr auto ease = field(&Path::ease, {"ease", "Ease",
        "How each leg speeds up and slows down. Legs end at arrivals, waits and the path's ends."});
    static constexpr auto overshoot = field(&Path::overshoot, {"overshoot", "Overshoot",
        "Lets a custom ease carry the object beyond its leg and back.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto drive = field(&Path::drive, {"drive", "Drive",
        "Goes as fast as a vehicle could. The speed is then its top speed.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto loop = field(&Path::loop, {"loop", "Loop", "What happens when the pass ends."});
    static constexpr auto facing = field(&Path::facing, facingInfo);
    static constexpr auto up = field(&Path::up, {"up", "Up", "Which way the object's top points."});
    static constexpr auto bank = field(&Path::bank, {"bank", "Bank",
        "Leans into turns: 0 not at all, 1 as far as an aircraft would.", Unit::None, zeroToOne});
    static constexpr auto spin = field(&Path::spin, spinInfo);
    static constexpr auto points = field(&Path::points, {"points", "Points",
        "The waypoints, in order.", Unit::Length, anyNumber, Presence::Required});
    static constexpr std::tuple all{curve, closed, closing, duration, speed, drive, pace, ease, overshoot, loop, facing,
        up, bank, spin, points};
};

template <> struct Fields<Bounces> {
    static constexpr auto count = field(&Bounces::count, {"count", "Bounces",
        "How many times it rebounds. The next contact ends the flight.", Unit::None, {0, 100}, Presence::Written});
    static constexpr auto restitution = field(&Bounces::restitution, {"restitution", "Restitution",
        "The share of the speed into the surface that each bounce keeps.", Unit::None, zeroToOne, Presence::Written});
    static constexpr auto friction = field(&Bounces::friction, {"friction", "Friction",
        "The share of the speed along the surface that each bounce loses.", Unit::None, zeroToOne, Presence::Written});
    static constexpr auto on = field(&Bounces::on, {"on", "Bounces on",
        "What it rebounds from.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto bank = field(&Bounces::bank, {"bank", "Bank heading",
        "It comes off a wall and ends on its target. Of the aims that do, it takes one near this heading, counted from the straight way.",
        Unit::Degrees, {-180, 180}, Presence::Added});
    static constexpr std::tuple all{count, restitution, friction, on, bank};
};

template <> struct Fields<Launch> {
    static constexpr Choice type{"launch", "Launch"};
    static constexpr auto from = field(&Launch::from, {"from", "From",
        "Where it is fired from. A track is read at the moment of firing.", Unit::Length, anyNumber, Presence::Required});
    static constexpr auto to = field(&Launch::to, {"to", "To",
        "Where it lands. A track is read at the moment of impact, so the shot leads it.", Unit::Length});
    static constexpr auto gravity = field(&Launch::gravity, {"gravity", "Gravity",
        "The downward acceleration: 9.81 on Earth, often 20 to 40 in games.", Unit::Acceleration});
    static constexpr auto duration = field(&Launch::duration, {"duration", "Flight time",
        "Seconds from firing to impact.", Unit::Seconds, positive});
    static constexpr auto upwardVelocity = field(&Launch::upwardVelocity, {"upwardVelocity", "Upward velocity",
        "How fast it rises when fired.", Unit::Speed});
    static constexpr auto apex = field(&Launch::apex, {"apex", "Apex",
        "The top's height above the higher end.", Unit::Length, notNegative});
    static constexpr auto angle = field(&Launch::angle, {"angle", "Angle",
        "Degrees above the horizontal when fired.", Unit::Degrees, {-90, 90}});
    static constexpr auto speed = field(&Launch::speed, {"speed", "Speed",
        "How fast it is fired.", Unit::Speed, positive});
    static constexpr auto groundSpeed = field(&Launch::groundSpeed, {"groundSpeed", "Ground speed",
        "How fast its shadow moves.", Unit::Speed, positive});
    static constexpr auto arc = field(&Launch::arc, {"arc", "Arc", "Which flight to take when two fit."});
    static constexpr auto velocity = field(&Launch::velocity, {"velocity", "Velocity",
        "What it is thrown with. Zero drops it.", Unit::Speed});
    static constexpr auto inherit = field(&Launch::inherit, {"inherit", "Inherit",
        "The share of its carrier's velocity that it keeps."});
    static constexpr auto floor = field(&Launch::floor, {"floor", "Floor",
        "The height at which it lands or bounces.", Unit::Length});
    static constexpr auto wind = field(&Launch::wind, {"wind", "Wind",
        "A constant sideways acceleration. The shot allows for it.", Unit::Acceleration});
    static constexpr auto fallGravity = field(&Launch::fallGravity, {"fallGravity", "Fall gravity",
        "A factor on gravity after the top. About 2 gives a platformer's snappy jump.", Unit::None, positive});
    static constexpr auto drag = field(&Launch::drag, {"drag", "Drag",
        "Air resistance, as an engine's linear damping: 0.1 is slight, 2 is a shuttlecock. The shot allows for it.",
        Unit::None, {0, 1000}, Presence::Added});
    static constexpr auto bounces = field(&Launch::bounces, {"bounces", "Hop on landing",
        "Goes on hopping at the level where it landed."});
    static constexpr auto stopAt = field(&Launch::stopAt, {"stopAt", "Stop at",
        "Ends the flight at the first obstacle or solid scenery that it hits."});
    static constexpr auto facing = field(&Launch::facing, facingInfo);
    static constexpr auto spin = field(&Launch::spin, spinInfo);
    static constexpr auto at = field(&Launch::at, firedAtInfo);
    static constexpr std::tuple all{from, at, to, gravity, upwardVelocity, duration, apex, angle, speed, groundSpeed,
        arc, velocity, inherit, floor, wind, fallGravity, drag, bounces, stopAt, facing, spin};
    /// In the order of Known.
    static constexpr std::array figures{gravity, duration, upwardVelocity, apex, angle, speed, groundSpeed};
};

template <> struct Fields<Instance> {
    static constexpr Choice type{"instance", "Instance"};
    static constexpr auto of = field(&Instance::of, {"of", "Source",
        "The track that is replayed. Changing it changes this one too.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto mirror = field(&Instance::mirror, {"mirror", "Mirror",
        "Negates one coordinate, before turning."});
    static constexpr auto rotation = field(&Instance::rotation, {"rotation", "Rotation",
        "Turns it about the origin.", Unit::Degrees});
    static constexpr auto offset = field(&Instance::offset, {"offset", "Offset",
        "Moves it, after turning.", Unit::Length});
    static constexpr auto parent = field(&Instance::parent, {"parent", "Carried by",
        "A track that takes this one along in its own frame."});
    static constexpr auto reverse = field(&Instance::reverse, {"reverse", "Reverse",
        "Plays the pass and its markers backwards."});
    static constexpr auto timeScale = field(&Instance::timeScale, {"timeScale", "Speed",
        "A factor on time: 2 is twice as fast.", Unit::None, timeFactor, Presence::Added});
    static constexpr std::tuple all{of, mirror, rotation, offset, parent, reverse, timeScale};
};

template <> struct Fields<Camera> {
    static constexpr Choice type{"camera", "Camera"};
    static constexpr auto targets = field(&Camera::targets, {"targets", "Targets",
        "The tracks that it keeps in view.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto rotation = field(&Camera::rotation, {"rotation", "Rotation",
        "X tilts it down, and Y turns it.", Unit::Degrees});
    static constexpr auto distance = field(&Camera::distance, {"distance", "Distance",
        "How far back from the centre it stands.", Unit::Length, notNegative});
    static constexpr auto height = field(&Camera::height, {"height", "Height",
        "Of the point that it looks at.", Unit::Length});
    static constexpr auto dampTime = field(&Camera::dampTime, {"dampTime", "Damping",
        "Roughly the time that it takes to catch up.", Unit::Seconds, notNegative});
    static constexpr auto edgeBuffer = field(&Camera::edgeBuffer, {"edgeBuffer", "Edge buffer",
        "Room left between the targets and the top and bottom of the picture.", Unit::Length});
    static constexpr auto minSize = field(&Camera::minSize, {"minSize", "Least size",
        "The closest it zooms in: half the picture's height.", Unit::Length, notNegative});
    static constexpr auto maxSize = field(&Camera::maxSize, {"maxSize", "Greatest size",
        "The farthest it zooms out, even if a target then leaves the picture.", Unit::Length, positive});
    static constexpr auto aspect = field(&Camera::aspect, {"aspect", "Aspect",
        "The picture's width over its height.", Unit::None, positive});
    static constexpr auto fov = field(&Camera::fov, {"fov", "Field of view",
        "Vertical. Makes it a perspective camera, which moves back instead of zooming.", Unit::Degrees, fovRange});
    static constexpr auto duration = field(&Camera::duration, {"duration", "Duration",
        "How long it runs; by default until its last target ends.", Unit::Seconds, positive});
    static constexpr std::tuple all{targets, rotation, distance, height, dampTime, edgeBuffer, minSize, maxSize,
        aspect, fov, duration};
};

template <> struct Fields<Behaviour> {
    static constexpr auto type = field(&Behaviour::type, {"type", "Behaviour",
        "What it steers for.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto enabled = field(&Behaviour::enabled, {"enabled", "On", "Off, it adds no force."});
    static constexpr auto target = field(&Behaviour::target, {"target", "Target",
        "The place or track that it steers by.", Unit::Length});
    static constexpr auto track = field(&Behaviour::track, {"track", "Path", "The path to keep to."});
    static constexpr auto weight = field(&Behaviour::weight, {"weight", "Weight", "A factor on its force."});
    static constexpr auto maxSpeed = field(&Behaviour::maxSpeed, {"maxSpeed", "Its own speed",
        "The speed that this behaviour aims for, in place of the agent's.", Unit::Speed, notNegative});
    static constexpr auto seed = field(&Behaviour::seed, {"seed", "Seed", "The same seed always roams the same way."});
    static constexpr auto range = field(&Behaviour::range, {"range", "Range",
        "Agents nearer than this push it away.", Unit::Length, notNegative});
    static constexpr auto seeAhead = field(&Behaviour::seeAhead, {"seeAhead", "See ahead",
        "The length of its feeler.", Unit::Length, notNegative});
    static constexpr auto gain = field(&Behaviour::gain, {"gain", "Gain",
        "The sideways force when the feeler hits.", Unit::None, notNegative});
    static constexpr auto layers = field(&Behaviour::layers, {"layers", "Layers",
        "The layers of obstacles that it avoids; none means all."});
    static constexpr std::tuple all{type, enabled, target, track, weight, maxSpeed, seed, range, seeAhead, gain, layers};
};

template <> struct Fields<Agent> {
    static constexpr Choice type{"agent", "Agent"};
    static constexpr auto position = field(&Agent::position, {"position", "Position",
        "Where it starts, at rest.", Unit::Length, anyNumber, Presence::Written});
    static constexpr auto heading = field(&Agent::heading, {"heading", "Heading",
        "Which way it faces at first, about Y.", Unit::Degrees});
    static constexpr auto flatHeading = field(&Agent::flatHeading, {"flatHeading", "Heading",
        "Which way it faces at first in an XY document: 0 is right and 90 is up.", Unit::Degrees});
    static constexpr auto duration = field(&Agent::duration, {"duration", "Duration",
        "How long it runs.", Unit::Seconds, positive});
    static constexpr auto maxSpeed = field(&Agent::maxSpeed, {"maxSpeed", "Top speed",
        "It never goes faster.", Unit::Speed, notNegative});
    static constexpr auto maxForce = field(&Agent::maxForce, {"maxForce", "Top force",
        "The limit on the sum of its behaviours.", Unit::None, notNegative});
    static constexpr auto mass = field(&Agent::mass, {"mass", "Mass",
        "Heavier is slower to speed up and to turn.", Unit::None, positive});
    static constexpr auto forceInterval = field(&Agent::forceInterval, {"forceInterval", "Decides every",
        "The time between its decisions.", Unit::Seconds, notNegative});
    static constexpr auto turnBlend = field(&Agent::turnBlend, {"turnBlend", "Turn blend",
        "How quickly its body turns to where it is going: 1 is at once.", Unit::None, zeroToOne});
    static constexpr auto planar = field(&Agent::planar, {"planar", "Stays level", "It never climbs or dives."});
    static constexpr auto stopWhenIdle = field(&Agent::stopWhenIdle, {"stopWhenIdle", "Stops when idle",
        "With no force it stops at once instead of coasting."});
    static constexpr auto behaviours = field(&Agent::behaviours, {"behaviours", "Behaviours",
        "The forces that steer it.", Unit::None, anyNumber, Presence::Written});
    static constexpr std::tuple all{position, heading, flatHeading, duration, maxSpeed, maxForce, mass, forceInterval,
        turnBlend, planar, stopWhenIdle, behaviours};
};

template <> struct Fields<FeedSource> {
    static constexpr auto track = field(&FeedSource::track, {"track", "Track",
        "The track whose position is reported.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto latency = field(&FeedSource::latency, {"latency", "Latency",
        "How late each report arrives.", Unit::Seconds, notNegative});
    static constexpr auto jitter = field(&FeedSource::jitter, {"jitter", "Jitter",
        "How much that lateness varies.", Unit::Seconds, notNegative});
    static constexpr auto loss = field(&FeedSource::loss, {"loss", "Loss",
        "The share of the reports that never arrive.", Unit::None, zeroToOne});
    static constexpr auto noise = field(&FeedSource::noise, {"noise", "Noise",
        "How far a reported position may be off.", Unit::Length, notNegative});
    static constexpr auto seed = field(&FeedSource::seed, {"seed", "Seed", "The same seed always gives the same faults."});
    static constexpr std::tuple all{track, latency, jitter, loss, noise, seed};
};

template <> struct Fields<Feed> {
    static constexpr Choice type{"feed", "Feed"};
    static constexpr auto method = field(&Feed::method, {"method", "Method", "How fixes become movement."});
    static constexpr auto interval = field(&Feed::interval, {"interval", "Interval",
        "The usual time between fixes.", Unit::Seconds, positive});
    static constexpr auto delay = field(&Feed::delay, {"delay", "Delay",
        "How late a buffered feed plays. It should cover the time between fixes.", Unit::Seconds, notNegative});
    static constexpr auto predict = field(&Feed::predict, {"predict", "Predict",
        "When a fix is late, goes on at half speed instead of stopping."});
    static constexpr auto predictLimit = field(&Feed::predictLimit, {"predictLimit", "For at most",
        "How long it goes on guessing.", Unit::Seconds, notNegative});
    static constexpr auto snapDistance = field(&Feed::snapDistance, {"snapDistance", "Jump beyond",
        "It jumps to a fix that is farther off than this; 0 for never.", Unit::Length, notNegative});
    static constexpr auto deadZone = field(&Feed::deadZone, {"deadZone", "Dead zone",
        "A fix nearer than this to the last is ignored.", Unit::Length, notNegative});
    static constexpr auto timeout = field(&Feed::timeout, {"timeout", "Hide after",
        "It is hidden after this long without a fix; 0 for never.", Unit::Seconds, notNegative});
    static constexpr auto faceTarget = field(&Feed::faceTarget, {"faceTarget", "Face the fix",
        "It turns towards where it is going."});
    static constexpr auto walkSpeed = field(&Feed::walkSpeed, {"walkSpeed", "Walks from",
        "Slower than this, its gait is idle.", Unit::Speed, notNegative});
    static constexpr auto runSpeed = field(&Feed::runSpeed, {"runSpeed", "Runs from",
        "Faster than this, its gait is run.", Unit::Speed, notNegative});
    static constexpr auto source = field(&Feed::source, {"source", "Source", "Another track, seen through a poor link."});
    static constexpr auto fixes = field(&Feed::fixes, {"fixes", "Fixes", "Reported positions, each with its time."});
    static constexpr std::tuple all{method, interval, delay, predict, predictLimit, snapDistance, deadZone, timeout,
        faceTarget, walkSpeed, runSpeed, source, fixes};
};

template <> struct Fields<Marker> {
    static constexpr auto name = field(&Marker::name, {"name", "Name",
        "What the game and other tracks call this marker.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto time = field(&Marker::time, {"time", "Time",
        "Seconds after the track's start.", Unit::Seconds});
    static constexpr auto point = field(&Marker::point, {"point", "At point",
        "A place on the path: 1.5 is halfway from point 1 to point 2.", Unit::None, notNegative});
    static constexpr auto offset = field(&Marker::offset, {"offset", "Offset",
        "Fires this much later, or earlier if negative.", Unit::Seconds});
    static constexpr auto data = field(&Marker::data, {"data", "Data", "Any JSON. The game gets it with the event."});
    static constexpr std::tuple all{name, time, point, offset, data};
};

template <> struct Fields<Limits> {
    static constexpr auto speed = field(&Limits::speed, {"speed", "Top speed",
        "Going faster is listed as a problem.", Unit::Speed, notNegative});
    static constexpr auto acceleration = field(&Limits::acceleration, {"acceleration", "Top acceleration",
        "Speeding up, braking or cornering harder is listed as a problem.", Unit::Acceleration, notNegative});
    static constexpr auto turnRate = field(&Limits::turnRate, {"turnRate", "Top turn rate",
        "Turning faster is listed as a problem.", Unit::TurnRate, notNegative});
    static constexpr std::tuple all{speed, acceleration, turnRate};
};

template <> struct Fields<Copies> {
    static constexpr auto count = field(&Copies::count, {"count", "Count",
        "How many objects play this track, itself included.", Unit::None, {1, mostCopies}, Presence::Written});
    static constexpr auto interval = field(&Copies::interval, {"interval", "Interval",
        "Each copy starts this much after the one before.", Unit::Seconds});
    static constexpr auto offsets = field(&Copies::offsets, {"offsets", "Formation",
        "Moves each copy of a path, or where each copy of a launch lands.", Unit::Length});
    static constexpr auto spread = field(&Copies::spread, {"spread", "Spread",
        "Scatters the copies within a radius, or within a box's half-sizes.", Unit::Length, notNegative});
    static constexpr auto seed = field(&Copies::seed, {"seed", "Seed",
        "The same seed always gives the same scatter."});
    static constexpr auto gap = field(&Copies::gap, {"gap", "Gap",
        "Keeps scattered copies at least this far apart.", Unit::Length, notNegative, Presence::Added});
    static constexpr auto vary = field(&Copies::vary, {"vary", "Vary",
        "Gives each copy but the first a start, speed and size of its own.", Unit::None, anyNumber, Presence::Added});
    static constexpr std::tuple all{count, interval, offsets, spread, gap, vary, seed};
};

template <> struct Fields<Track> {
    static constexpr auto name = field(&Track::name, {"name", "Name",
        "What the game asks for.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto group = field(&Track::group, {"group", "Folder",
        "The path of the folder that it is in, such as wave 1/left.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto start = field(&Track::start, {"start", "Start",
        "The scene time at which the first pass begins.", Unit::Seconds});
    static constexpr auto end = field(&Track::end, {"end", "End",
        "The scene time at which the first pass finishes.", Unit::Seconds});
    static constexpr auto color = field(&Track::color, {"color", "Colour", "Its colour in the editor."});
    static constexpr auto visible = field(&Track::visible, {"visible", "Visible", "When the game shows the object."});
    static constexpr auto samples = field(&Track::samples, {"samples", "Dots",
        "The pass is cut into this many equal times, with a dot at each cut and both ends. Export Points writes them.",
        Unit::None, {1, mostSamples}});
    static constexpr auto radius = field(&Track::radius, {"radius", "Body radius",
        "The object's size, for hits on obstacles, scenery and other tracks.", Unit::Length, notNegative});
    static constexpr auto limits = field(&Track::limits, {"limits", "Limits", "What the object can do."});
    static constexpr auto hits = field(&Track::hits, {"hits", "Must not hit",
        "Touching one of these tracks is listed as a problem.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto copies = field(&Track::copies, {"copies", "Copies", "Many objects from this one track."});
    static constexpr auto markers = field(&Track::markers, {"markers", "Markers", "Named instants that fire events."});
    static constexpr auto modifiers = field(&Track::modifiers, {"modifiers", "Modifiers",
        "Waves and noise that are added to the motion.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto channels = field(&Track::channels, {"channels", "Channels",
        "Values that change with time, such as an opacity.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto lens = field(&Track::lens, {"lens", "Lens",
        "Makes it a camera that looks the way it faces.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto data = field(&Track::data, {"data", "Data", "Any JSON, for the game's own use."});
    static constexpr auto part = field(&Track::part, {"part", "Only a part",
        "It is only material for other tracks. Exports and checks leave it out, unless it is asked for by name.",
        Unit::None, anyNumber, Presence::Added});
    static constexpr std::tuple all{name, group, part, color, start, end, visible, samples, radius, limits, hits, copies, markers,
        modifiers, channels, lens, data};
};

template <> struct Fields<Obstacle> {
    static constexpr auto name = field(&Obstacle::name, {"name", "Name",
        "What problems call it.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto group = field(&Obstacle::group, Fields<Track>::group.info);
    static constexpr auto shape = field(&Obstacle::shape, {"shape", "Shape",
        "A cylinder stands upright.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto center = field(&Obstacle::center, {"center", "Centre",
        "Its middle.", Unit::Length, anyNumber, Presence::Written});
    static constexpr auto radius = field(&Obstacle::radius, {"radius", "Radius", "Half its width.", Unit::Length, positive});
    static constexpr auto height = field(&Obstacle::height, {"height", "Height", "Its full height.", Unit::Length, positive});
    static constexpr auto size = field(&Obstacle::size, {"size", "Size", "Its full edge lengths.", Unit::Length, notNegative});
    static constexpr auto rotation = field(&Obstacle::rotation, {"rotation", "Rotation",
        "Turns it about its centre.", Unit::Degrees});
    static constexpr auto layer = field(&Obstacle::layer, {"layer", "Layer", "A group that it belongs to."});
    static constexpr std::tuple all{name, group, shape, center, radius, height, size, rotation, layer};
};

template <> struct Fields<Artwork> {
    static constexpr auto file = field(&Artwork::file, {"file", "File",
        "An OBJ, glTF or GLB mesh, or a PNG or JPEG image, relative to the document."});
    static constexpr auto position = field(&Artwork::position, {"position", "Position",
        "Where a mesh's origin or an image's middle is.", Unit::Length});
    static constexpr auto rotation = field(&Artwork::rotation, {"rotation", "Rotation",
        "Turns it about its position.", Unit::Degrees});
    static constexpr auto scale = field(&Artwork::scale, {"scale", "Scale",
        "A factor on a mesh's size, or the width of one pixel of an image."});
    static constexpr auto order = field(&Artwork::order, {"order", "Draw order",
        "Where images overlap in a 2D document, the higher number is in front.", Unit::None, {-32'768, 32'767}, Presence::Added});
    static constexpr std::tuple all{file, position, rotation, scale, order};
};

template <> struct Fields<SpriteSheet> {
    static constexpr auto columns = field(&SpriteSheet::columns, {"columns", "Columns",
        "How many cells the image has across.", Unit::None, {1, 1024}});
    static constexpr auto rows = field(&SpriteSheet::rows, {"rows", "Rows",
        "How many cells the image has down.", Unit::None, {1, 1024}});
    static constexpr auto frames = field(&SpriteSheet::frames, {"frames", "Cells used",
        "How many cells are played, row by row from the top left. By default all.", Unit::None, {1, 1024 * 1024}});
    static constexpr auto fps = field(&SpriteSheet::fps, {"fps", "Frame rate",
        "Cells a second, from the object's start. A channel named frame chooses the cell instead.", Unit::PerSecond, {0, 1000}});
    static constexpr std::tuple all{columns, rows, frames, fps};
};

template <> struct Fields<Vision> {
    static constexpr auto angle = field(&Vision::angle, {"angle", "Width",
        "The whole angle that it sees, about the way it faces.", Unit::Degrees, {0, 360, true}});
    static constexpr auto range = field(&Vision::range, {"range", "Range",
        "How far it sees, where no obstacle or solid scenery is in the way.", Unit::Length, positive});
    static constexpr auto height = field(&Vision::height, {"height", "Eye height",
        "Above the track. It sees over whatever is lower.", Unit::Length});
    static constexpr std::tuple all{angle, range, height};
};

template <> struct Fields<StandIn> {
    using Base = Fields<Artwork>;
    static constexpr auto shape = field(&StandIn::shape, {"shape", "Drawn as",
        "A built-in shape at its true size, for a stand-in that has no file.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto facing = field(&StandIn::facing, {"facing", "Facing",
        "How a sprite that is drawn facing right shows its heading, as in the players.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto sheet = field(&StandIn::sheet, {"sheet", "Sprite sheet",
        "The image is a grid of frames, which are played in turn.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto vision = field(&StandIn::vision, {"vision", "Cone of vision",
        "Shows what the object sees, as for a guard.", Unit::None, anyNumber, Presence::Added});
    static constexpr std::tuple all{Base::file, shape, Base::position, Base::rotation, Base::scale, Base::order, facing,
        sheet, vision};
};

template <> struct Fields<LaunchHit> {
    static constexpr auto track = field(&LaunchHit::track, {"track", "Track",
        "The launch that stops here.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto copy = field(&LaunchHit::copy, {"copy", "Copy",
        "Which of its copies.", Unit::None, {0, mostCopies}});
    static constexpr auto time = field(&LaunchHit::time, {"time", "Time",
        "Seconds after it was fired.", Unit::Seconds, notNegative, Presence::Required});
    static constexpr auto position = field(&LaunchHit::position, {"position", "Position",
        "Where it stops. A flight that is elsewhere at that time ignores the hit.", Unit::Length, anyNumber,
        Presence::Required});
    static constexpr auto normal = field(&LaunchHit::normal, {"normal", "Normal",
        "Out of the surface, for a launch that rebounds.", Unit::None, {-2, 2}, Presence::Added});
    static constexpr auto duration = field(&LaunchHit::duration, {"duration", "Duration",
        "Of the whole pass, for a launch that rebounds and is placed by its end.", Unit::Seconds, notNegative, Presence::Added});
    static constexpr auto aim = field(&LaunchHit::aim, {"aim", "Aim",
        "Where a banked launch is aimed.", Unit::Length, anyNumber, Presence::Added});
    static constexpr std::tuple all{track, copy, time, position, normal, duration, aim};
};

template <> struct Fields<Scenery> {
    using Base = Fields<Artwork>;
    static constexpr auto opacity = field(&Scenery::opacity, {"opacity", "Opacity",
        "Below 1, what is behind it shows through.", Unit::None, zeroToOne});
    static constexpr auto solid = field(&Scenery::solid, {"solid", "Solid",
        "Collision checks and launches that stop at obstacles meet this mesh."});
    static constexpr auto hidden = field(&Scenery::hidden, {"hidden", "Hidden",
        "The editor does not draw it. It stays solid."});
    static constexpr auto launchHits = field(&Scenery::launchHits, {"launchHits", "Launch hits",
        "Written at every save, so that a game stops launches at this mesh without loading it."});
    static constexpr std::tuple all{Base::file, Base::position, Base::rotation, Base::scale, Base::order, opacity, solid,
        hidden, launchHits};
};

template <> struct Fields<Document> {
    static constexpr auto handedness = field(&Document::handedness, {"handedness", "Handedness",
        "Draws the axes as your engine does. No number changes."});
    static constexpr auto fps = field(&Document::fps, {"fps", "Frame rate",
        "For the timeline's frames and snapping. Motion does not depend on it.", Unit::PerSecond, {0, 10'000, true}});
    static constexpr auto plane = field(&Document::plane, {"plane", "2D plane",
        "For a 2D game. In XY, objects turn about Z only and +X is their front."});
    static constexpr auto gravity = field(&Document::statedGravity, {"gravity", "Gravity",
        "For every launch and throw that has none of its own: 9.81 on Earth, or about 980 in pixels.",
        Unit::Acceleration, notNegative, Presence::Added});
    static constexpr auto parameters = field(&Document::parameters, {"parameters", "Parameters",
        "Named numbers. Any number of a track or an obstacle may be a formula of them, such as =4*beat.",
        Unit::None, anyNumber, Presence::Added});
    static constexpr auto variants = field(&Document::variants, {"variants", "Variants",
        "Named sets of other values for the parameters, such as easy and hard.", Unit::None, anyNumber, Presence::Added});
    static constexpr auto physics = field(&Document::physics, {"physics", "Physics engine",
        "What flies launches in the game. Velocities are then corrected for its steps and its damping.",
        Unit::None, anyNumber, Presence::Added});
    static constexpr auto physicsStep = field(&Document::physicsStep, {"physicsStep", "Physics step",
        "The engine's fixed time step, if the game changes it. Type 1/120 for 120 a second.", Unit::Seconds, {1e-5, 1}, Presence::Added});
    static constexpr auto tracks = field(&Document::tracks, {"tracks", "Tracks",
        "The moving objects.", Unit::None, anyNumber, Presence::Required});
    static constexpr auto obstacles = field(&Document::obstacles, {"obstacles", "Obstacles", "Solid shapes."});
    static constexpr auto scenery = field(&Document::scenery, {"scenery", "Scenery", "Meshes and images to draw against."});
    static constexpr auto exports = field(&Document::exports, {"exports", "Exports", "Files written at every save."});
    static constexpr auto data = field(&Document::data, {"data", "Data", "Any JSON, for the game's own use."});
    static constexpr auto editor = field(&Document::editor, {"editor", "Editor", "The editor's own state."});
    static constexpr std::tuple all{handedness, fps, plane, gravity, physics, physicsStep, parameters, variants,
        tracks, obstacles, scenery, exports, data, editor};
};
// clang-format on

constexpr const FieldInfo& infoOf(Known figure) {
    return Fields<Launch>::figures[static_cast<std::size_t>(figure)].info;
}

/// In the order of Body's alternatives.
inline constexpr auto trackTypes = []<class... Types>(std::type_identity<std::variant<Types...>>) {
    return std::array{Fields<Types>::type...};
}(std::type_identity<Body>());

} // namespace arcline::doc
