@tool
class_name ArclineMissileSettings
extends RefCounted
## The keys of a missile track, in its clip's axes and units.

var speed := 10.0
## Degrees a second.
var turn_rate := 180.0
## Seconds before it begins to turn.
var delay := 0.0
var acceleration := 0.0
var max_speed := INF
## It heads for where they would first meet.
var lead := false
var hit_radius := 0.5
## Seconds after which it has missed.
var duration := 10.0
var from := Vector3.ZERO
## Zero for straight at the target.
var direction := Vector3.ZERO
## What it turns about when the target is right behind it.
var turn_axis := Vector3.UP
## The scene time of its firing, for a target that is a track.
var start := 0.0


static func read(field: ArclineField) -> ArclineMissileSettings:
	var settings := ArclineMissileSettings.new()
	for key: String in ["speed", "turnRate", "delay", "acceleration", "maxSpeed", "hitRadius", "duration", "start"]:
		if field.has(key):
			settings.set(key.to_snake_case(), field.at(key).number())
	for key: String in ["from", "direction", "turnAxis"]:
		if field.has(key):
			settings.set(key.to_snake_case(), field.at(key).vector())
	settings.lead = field.at("lead").flag()
	return settings
