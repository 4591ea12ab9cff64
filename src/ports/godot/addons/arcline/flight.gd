@tool
class_name ArclineFlight
extends RefCounted
## What [method ArclineShot.solve] found. Times are seconds after firing. The arc is usable only if there is no miss.

enum Miss { NONE, BAD_SHOT, OUT_OF_REACH, NO_GROUND_DISTANCE, NO_GRAVITY }
enum Figure { NONE = -1, GRAVITY, DURATION, UPWARD_VELOCITY, APEX, ANGLE, SPEED, GROUND_SPEED }

const Decay := preload("launch/decay.gd")
const Vertical := preload("launch/vertical.gd")

var miss := Miss.NONE
## For a miss: the figure that gives a solution when it is changed to [member nearest_value], if any does.
var nearest_figure := Figure.NONE
var nearest_value := 0.0
var from := Vector3.ZERO
## The point of impact.
var to := Vector3.ZERO
var wind := Vector3.ZERO
var duration := 0.0
var vertical := Vertical.new()

# In double precision, which the solver's search needs: the way to the impact, and the level velocity at time 0.
var way_x := 0.0
var rise := 0.0
var way_z := 0.0
var velocity_x := 0.0
var velocity_z := 0.0


## When it is highest: at an end if the flight has no top.
func apex_time() -> float:
	if vertical.gravity > 0.0:
		return minf(vertical.top_time(), duration)
	return duration if rise > 0.0 else 0.0


## Exactly [member from] up to time 0, and exactly [member to] from [member duration] on.
func position(time: float) -> Vector3:
	if time >= duration or not time > 0.0:
		return to if time >= duration else from
	var level := Vector3(velocity_x, 0.0, velocity_z) * Decay.coasted(time, vertical.drag)
	return from + level + wind * Decay.pushed(time, vertical.drag) + Vector3.UP * vertical.height(time)


## Zero before time 0 and after [member duration].
func velocity(time: float) -> Vector3:
	if not (time >= 0.0 and time <= duration):
		return Vector3.ZERO
	var level := Vector3(velocity_x, 0.0, velocity_z) * Decay.kept(time, vertical.drag)
	return level + wind * Decay.coasted(time, vertical.drag) + Vector3.UP * vertical.climb(time)


## What to give a rigid body with the flight's gravity and that linear damping in all, so that it is on [member to]
## after [member duration]. Godot moves it in steps and damps it, so the arc's own velocity would miss.
func body_velocity(damping: float, step := 1.0 / Engine.physics_ticks_per_second) -> Vector3:
	# The steps add up as a geometric series, which is a decay that counts steps for seconds.
	var kept := maxf(1.0 - damping * step, 1e-30)
	var rate := -log(kept)
	var one := Decay.coasted(1.0, rate)
	var steps := duration / step
	var by_velocity := 0.0
	var by_gravity := 0.0
	for count: float in [floorf(steps), floorf(steps) + 1.0]:
		var share := 1.0 - absf(steps - count)
		var sum_of_sums := (Decay.pushed(count, rate) - count * Decay.pushed(1.0, rate)) / (one * one)
		by_velocity += share * step * kept * Decay.coasted(count, rate) / one
		by_gravity += share * step * step * (kept * sum_of_sums + count)
	return Vector3(way_x, rise + vertical.gravity * by_gravity, way_z) / by_velocity


## Any of the figures, whether it was given or derived.
func measure(figure: Figure) -> float:
	var level := sqrt(velocity_x * velocity_x + velocity_z * velocity_z)
	var value := duration
	match figure:
		Figure.GRAVITY:
			value = vertical.gravity
		Figure.UPWARD_VELOCITY:
			value = vertical.upward
		Figure.APEX:
			value = maxf(vertical.height(apex_time()) - maxf(rise, 0.0), 0.0)
		Figure.ANGLE:
			value = rad_to_deg(atan2(vertical.upward, level))
		Figure.SPEED:
			value = sqrt(level * level + vertical.upward * vertical.upward)
		Figure.GROUND_SPEED:
			value = ground_distance() / duration if duration > 0.0 else 0.0
	return value


func ground_distance() -> float:
	return sqrt(way_x * way_x + way_z * way_z)
