@tool
extends RefCounted
## Something that is done to the pose that the keys give.

enum Kind { LOOK, SPIN, PLACE, RIDE, TURN, SHIFT, AXES, ADD }

const Keys := preload("keys.gd")
const RotationKeys := preload("rotation_keys.gd")

var kind: Kind
## What it looks at, rides on or adds.
var part: ArclineCopy
var by_pass: bool
var delay: float
var rate: float
var offset: Vector3
## Degrees a second, in double precision because hours multiply them.
var spin := PackedFloat64Array([0.0, 0.0, 0.0])
var factor: float
var turn: Quaternion
var twist: Quaternion
var flat: bool
var roll: RotationKeys
var shift: Keys
## It acts only between these times into the pass.
var from: float
var until: float


## [param parts] has the copies of each part that it may read.
func _init(field: ArclineField, duration: float, parts: Array[Array]) -> void:
	field.at("do").text()
	kind = field.at("do").choice(["look", "spin", "place", "ride", "turn", "shift", "axes", "add"]) as Kind
	if kind in [Kind.LOOK, Kind.RIDE, Kind.AXES, Kind.ADD]:
		var index := field.at("part").whole(0, 1_000_000_000)
		if index < parts.size():
			part = parts[index][0]
		else:
			field.at("part").refuse("the index of a part before this")
	by_pass = field.at("byPass").flag()
	delay = field.at("delay").number_or(0.0)
	rate = field.at("rate").number_or(1.0)
	offset = field.at("offset").vector()
	if field.has("spin"):
		spin = field.at("spin").numbers(3)
	factor = field.at("factor").number_or(1.0)
	turn = field.at("turn").rotation()
	twist = field.at("twist").rotation()
	flat = field.at("flat").flag()
	roll = RotationKeys.new(field.at("roll"), field.at("rollBack"), field.at("rollAgain"), duration)
	shift = Keys.new(field.at("shift"), 3) if field.has("shift") else null
	from = field.at("from").number_or(-INF)
	until = field.at("until").number_or(INF)


## The turn after some seconds of motion: about Z first, then X, then Y.
func spun(seconds: float) -> Quaternion:
	var radians := deg_to_rad(delay + rate * seconds)
	return Quaternion.from_euler(
		Vector3(fmod(spin[0] * radians, TAU), fmod(spin[1] * radians, TAU), fmod(spin[2] * radians, TAU))
	)
