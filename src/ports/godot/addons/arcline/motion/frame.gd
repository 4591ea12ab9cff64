@tool
class_name ArclineFrame
extends "moment.gd"
## Works out a copy's place and rotation at its moment: the keys, and then the steps.

const Keys := preload("keys.gd")
const Leaving := preload("leaving.gd")
const Step := preload("step.gd")

## Nearer than this, a target gives no direction.
const ON_TARGET := 1e-3
## Half the seconds over which a carried velocity is measured. Less would drown in single precision.
const MEASURED_OVER := 1e-3
## A move of more than LEAST_JUMP within BESIDE seconds is a jump.
const BESIDE := 1e-6
const LEAST_JUMP := 1e-3

var position := Vector3.ZERO
var rotation := Quaternion.IDENTITY
## The velocity as if it were not at rest. After [method compose] it lacks what parts add.
var travel := Vector3.ZERO
## The product of the scales of the parts that are added.
var added_scale := Vector3.ONE
## For a shot that a game has fired from its own places.
var leaving: Leaving

## For the parts that it reads.
var _inner: ArclineFrame


func compose(own: ArclineCopy) -> void:
	var keys := own.shape.position
	position = keys.vector(time, before) + own.offset + keys.rate * drift
	travel = -keys.rate if backward else keys.rate
	rotation = own.shape.rotation.read(self)
	added_scale = Vector3.ONE
	if own.pattern:
		_fire(own)
	if own.steps.is_empty():
		return
	var probe := time - Keys.SLACK if before else time + Keys.SLACK
	var axes := Quaternion.IDENTITY
	for step in own.steps:
		var along := axes
		axes = Quaternion.IDENTITY
		if probe < step.from or probe >= step.until:
			continue
		if step.part:
			_wind_part(own, step)
			_inner.compose(step.part)
		match step.kind:
			Step.Kind.PLACE:
				_place(step)
			Step.Kind.LOOK:
				_look(step, _inner.position + _inner.rotation * step.offset - position)
			Step.Kind.SPIN:
				rotation *= step.spun(elapsed if resting else elapsed + nudge)
			Step.Kind.RIDE:
				position = _inner.position + _inner.rotation * position
				travel = _inner.rotation * travel
				rotation = _inner.rotation * rotation
			Step.Kind.AXES:
				axes = _inner.rotation
			Step.Kind.ADD:
				_add(step.part, along)
			Step.Kind.TURN, Step.Kind.SHIFT:
				_shift(step)
	rotation = rotation.normalized()


## Fills a pose at the moment to which it is wound.
func fill(own: ArclineCopy, pose: ArclinePose) -> void:
	var shape := own.shape
	compose(own)
	pose.position = position
	pose.rotation = rotation
	pose.scale = shape.scale.vector(time) * added_scale if shape.scale else added_scale
	pose.size = shape.size.sample(time).x if shape.size else 0.0
	pose.fov = shape.fov.sample(time).x if shape.fov else 0.0
	pose.aspect = shape.changing_aspect.sample(time).x if shape.changing_aspect else shape.aspect
	pose.gait = ArclinePose.Gait.IDLE
	if shape.gait and not resting:
		pose.gait = clampi(roundi(shape.gait.sample(time).x), 0, 2) as ArclinePose.Gait
	pose.tint = Color.WHITE if shape.channels.is_empty() else shape.tint(time)
	pose.visible = own.hidden.bsearch(time, false) % 2 == 0 and not (own.only_during and resting)
	if own.rides:
		_measure_travel(own)
	pose.velocity = Vector3.ZERO if resting and not own.rides else travel


# What a carrier adds depends on how it turns, so the velocity is a central difference. At a corner it is that of just
# after, or of just before at the end of a pass; at a jump, that of the side on which the object is.
func _measure_travel(own: ArclineCopy) -> void:
	var now := scene
	var here := position
	var aside := -BESIDE if before != backward else BESIDE
	if _measure_at(own, now + aside).distance_to(here) > LEAST_JUMP:
		_measure_at(own, now - aside)
	wind(own, now)


# Sets the travel, and gives the position.
func _measure_at(own: ArclineCopy, scene_time: float) -> Vector3:
	wind(own, scene_time, -MEASURED_OVER)
	compose(own)
	var earlier := position
	wind(own, scene_time, MEASURED_OVER)
	compose(own)
	travel = (position - earlier) / (2.0 * MEASURED_OVER)
	return (position + earlier) / 2.0


func _wind_part(own: ArclineCopy, step: Step) -> void:
	if not _inner:
		_inner = ArclineFrame.new()
	if step.by_pass:
		_inner.wind(step.part, own.lag + (step.delay + step.rate * time), step.rate * drift)
	else:
		_inner.wind(step.part, step.delay + step.rate * scene, step.rate * nudge)


func _fire(own: ArclineCopy) -> void:
	var pattern := own.pattern
	var from := leaving if leaving else pattern.designed(pattern.burst_of(own.shot), firing)
	var turn := pattern.turn_of(own.shot, from)
	position = from.muzzle + turn * position
	travel = turn * (travel * own.speed)
	rotation = turn * rotation
	if pattern.sways.is_empty():
		return
	var sway := pattern.sways[pattern.shape_of[own.shot]]
	position += sway.position.vector(time, before) + sway.position.rate * drift
	travel += sway.position.rate * own.speed
	rotation = sway.rotation.read(self) * rotation


func _add(part: ArclineCopy, axes: Quaternion) -> void:
	position += axes * _inner.position
	rotation = axes * _inner.rotation * axes.inverse() * rotation
	if part.shape.scale:
		added_scale *= part.shape.scale.vector(_inner.time)


func _shift(step: Step) -> void:
	rotation *= step.roll.read(self)
	if step.shift:
		position += step.shift.vector(time, before) + step.shift.rate * drift
		travel += -step.shift.rate if backward else step.shift.rate


func _place(step: Step) -> void:
	position = step.turn * position * step.factor + step.offset
	travel = step.turn * travel * step.factor
	rotation = step.turn * rotation * step.twist
	if step.flat:
		rotation = _facing_flat(rotation * Vector3.RIGHT)


# Leaves the rotation alone if the target is too near to tell.
func _look(step: Step, sight: Vector3) -> void:
	if step.flat:
		sight.z = 0.0
	if not sight.length() > ON_TARGET:
		return
	var level := Vector2(sight.x, sight.z).length()
	if step.flat:
		rotation = _facing_flat(sight)
	elif level > ON_TARGET:
		rotation = Quaternion.from_euler(Vector3(atan2(-sight.y, level), atan2(sight.x, sight.z), 0.0))
	else:
		# Right above or below it, the right side stays as near to +X as it can.
		var yaw := atan2(sight.x, Vector2(sight.y, sight.z).length())
		rotation = Quaternion(Vector3.RIGHT, atan2(-sight.y, sight.z)) * Quaternion(Vector3.UP, yaw)
	rotation *= step.roll.read(self)


# About Z, turning +X towards the front.
static func _facing_flat(front: Vector3) -> Quaternion:
	return Quaternion(Vector3.BACK, 0.0 if front.x == 0.0 and front.y == 0.0 else atan2(front.y, front.x))
