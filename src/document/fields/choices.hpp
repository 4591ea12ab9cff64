// The words that stand for each enum's values, in the file and in the editor.
#pragma once

#include "document/fields/field.hpp"
#include "document/model/model.hpp"

namespace arcline::doc {

// clang-format off
template <> struct Choices<Curve> {
    static constexpr auto all = std::to_array<Choice>({
        {"linear", "Straight lines", "Straight from point to point."},
        {"uniform", "Smooth (iTween)", "Uniform Catmull-Rom, exactly as iTween plays it. May overshoot between uneven points."},
        {"centripetal", "Smooth", "Centripetal Catmull-Rom: through every point, with no loops or overshoot."},
        {"chordal", "Smooth (wide)", "Chordal Catmull-Rom: through every point, in wide, round turns."},
        {"quadratic", "Quadratic Bezier", "One control point pulls each segment."},
        {"cubic", "Cubic Bezier", "Two handles on each point shape the curve."}});
};
template <> struct Choices<Pace> {
    static constexpr auto all = std::to_array<Choice>({
        {"distance", "Constant speed", "The same distance every second."},
        {"segment", "Equal time per segment", "Faster where points are far apart, as iTween and a plain Bezier are."}});
};
template <> struct Choices<Loop> {
    static constexpr auto all = std::to_array<Choice>({
        {"once", "Once", "Stops at the end."},
        {"repeat", "Repeat", "Starts again from the first point."},
        {"pingpong", "Ping-pong", "Goes back and forth."}});
};
template <> struct Choices<Up> {
    static constexpr auto all = std::to_array<Choice>({
        {"level", "Level", "Wings stay horizontal."},
        {"carried", "Carried", "Twists as little as possible, like a roller coaster."}});
};
template <> struct Choices<HandleMode> {
    static constexpr auto all = std::to_array<Choice>({
        {"free", "Free", "Each handle moves alone, which allows a corner."},
        {"aligned", "Aligned", "The handles stay in line."},
        {"mirrored", "Mirrored", "The handles stay in line and equally long."},
        {"auto", "Automatic", "The handles follow the neighbouring points."}});
};
template <> struct Choices<Facing::Mode> {
    static constexpr auto all = std::to_array<Choice>({
        {"along", "Along the way", "Faces where it is going."},
        {"fixed", "Fixed", "Never turns."},
        {"", "Look at", "Faces a place or another track."}});
};
template <> struct Choices<Ease::Kind> {
    static constexpr auto all = std::to_array<Choice>({
        {"linear", "Linear", "No easing."},
        {"smooth", "Smooth", "Meets every arrival time with no jump in speed."},
        {"inQuad", "In quad"}, {"outQuad", "Out quad"}, {"inOutQuad", "In-out quad"},
        {"inCubic", "In cubic"}, {"outCubic", "Out cubic"}, {"inOutCubic", "In-out cubic"},
        {"inQuart", "In quart"}, {"outQuart", "Out quart"}, {"inOutQuart", "In-out quart"},
        {"inSine", "In sine"}, {"outSine", "Out sine"}, {"inOutSine", "In-out sine"},
        {"inExpo", "In expo"}, {"outExpo", "Out expo"}, {"inOutExpo", "In-out expo"},
        {"inQuint", "In quint"}, {"outQuint", "Out quint"}, {"inOutQuint", "In-out quint"},
        {"inCirc", "In circ"}, {"outCirc", "Out circ"}, {"inOutCirc", "In-out circ"},
        {"inBack", "In back"}, {"outBack", "Out back"}, {"inOutBack", "In-out back"},
        {"inElastic", "In elastic"}, {"outElastic", "Out elastic"}, {"inOutElastic", "In-out elastic"},
        {"inBounce", "In bounce"}, {"outBounce", "Out bounce"}, {"inOutBounce", "In-out bounce"},
        {"", "Custom", "A curve with two handles, as cubic-bezier in CSS."}});
};
template <> struct Choices<Visible> {
    static constexpr auto all = std::to_array<Choice>({{"always", "Always"}, {"during", "While it moves"}});
};
template <> struct Choices<Arc> {
    static constexpr auto all = std::to_array<Choice>({
        {"low", "Low", "The shorter flight."}, {"high", "High", "The longer flight."}});
};
template <> struct Choices<Axis> {
    static constexpr auto all = std::to_array<Choice>({{"x", "Flip X"}, {"y", "Flip Y"}, {"z", "Flip Z"}});
};
template <> struct Choices<StopAt> {
    static constexpr auto all = std::to_array<Choice>({{"obstacles", "Obstacles"}});
};
template <> struct Choices<BounceOn> {
    static constexpr auto all = std::to_array<Choice>({
        {"level", "The level of its impact", "Goes on hopping at the level where it landed."},
        {"obstacles", "Obstacles and the floor", "Rebounds from obstacles, solid scenery and its floor."}});
};
template <> struct Choices<PhysicsEngine> {
    static constexpr auto all = std::to_array<Choice>({
        {"none", "Exact arc", "Your own code flies the arc by its formula."},
        {"unreal", "Unreal", "A projectile movement component, which flies the exact arc."},
        {"unity", "Unity 3D", "A Rigidbody, or any other PhysX body."},
        {"unity2d", "Unity 2D", "A Rigidbody2D."},
        {"godot", "Godot", "A rigid body whose damp mode is Replace, with Godot Physics or Jolt."},
        {"jolt", "Jolt", "Jolt Physics on its own."},
        {"box2d", "Box2D 2", "Also LÖVE and Planck.js."},
        {"box2d3", "Box2D 3", "With four substeps."},
        {"bullet", "Bullet", "Also Ammo.js."},
        {"cannon", "cannon-es", "Also Cannon.js."},
        {"rapier", "Rapier", "With four substeps."},
        {"euler", "Simple steps", "Adds gravity and then moves, as a character controller or Phaser's Arcade does."}});
};
template <> struct Choices<Shape> {
    static constexpr auto all = std::to_array<Choice>({{"sphere", "Sphere"}, {"cylinder", "Cylinder"}, {"box", "Box"}});
};
template <> struct Choices<Handedness> {
    static constexpr auto all = std::to_array<Choice>({
        {"left", "Left (Unity)"}, {"right", "Right (Godot, three.js)"}});
};
template <> struct Choices<Plane> {
    static constexpr auto all = std::to_array<Choice>({{"xy", "XY (side-on)"}, {"xz", "XZ (top-down)"}});
};
template <> struct Choices<Prop> {
    static constexpr auto all = std::to_array<Choice>({
        {"dart", "Dart", "Keeps its size on the screen, and shows facing and roll."},
        {"person", "Person", "1.8 m tall, standing on the track."},
        {"ball", "Ball", "As large as the body radius, or else a football."},
        {"crate", "Crate", "A cube of 1 m, standing on the track."},
        {"car", "Car", "4.4 m long, standing on the track."},
        {"arrow", "Arrow", "0.8 m long, with its point on the track."}});
};
template <> struct Choices<SpriteFacing> {
    static constexpr auto all = std::to_array<Choice>({
        {"angle", "Turn", "Turns all the way round, as a ship seen from above does."},
        {"flip", "Flip", "Stays level, and is mirrored when it heads left."},
        {"flipAndTilt", "Flip and tilt", "Points along its way, and is never upside down."},
        {"none", "Stay as drawn", "Neither turns nor flips."}});
};
template <> struct Choices<Steering> {
    static constexpr auto all = std::to_array<Choice>({
        {"seek", "Seek", "Heads for a target at full speed."},
        {"flee", "Flee", "Heads away from a target."},
        {"arrive", "Arrive", "Heads for a target, and comes to rest on it."},
        {"pursue", "Pursue", "Heads for where a moving target is going to be."},
        {"evade", "Evade", "Heads away from where a moving target is going to be."},
        {"follow", "Follow", "Keeps to a path."},
        {"wander", "Wander", "Roams, the same way for the same seed."},
        {"separate", "Separate", "Keeps its distance from other agents."},
        {"avoid", "Avoid", "Steers round obstacles that its feeler finds."}});
};
template <> struct Choices<FeedMethod> {
    static constexpr auto all = std::to_array<Choice>({
        {"chase", "Chase", "Heads for each new fix at once."},
        {"buffered", "Buffered", "Plays late, on a smooth curve through the fixes."}});
};
template <> struct Choices<Gait> {
    static constexpr auto all = std::to_array<Choice>({{"idle", "Idle"}, {"walk", "Walk"}, {"run", "Run"}});
};
// clang-format on

} // namespace arcline::doc
