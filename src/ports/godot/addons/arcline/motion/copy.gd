@tool
class_name ArclineCopy
extends "clock.gd"
## One object that plays a track, or a part that a track rides on, looks at or adds.

const Pattern := preload("pattern.gd")
const Shape := preload("shape.gd")
const Step := preload("step.gd")

var shape: Shape
var offset := Vector3.ZERO
## How much later it starts than the first copy that shares its keys.
var lag := 0.0
var steps: Array[Step] = []
## A part moves it: one that it rides on, or adds.
var rides := false
## False when its scale is always 1.
var has_scale := false
## How deep its parts are nested, and the steps that one pose takes in all.
var depth := 0
var cost := 0
var only_during := false
## The times at which it vanishes, comes back, vanishes again and so on.
var hidden := PackedFloat64Array()
## Of an emitter, with this copy's place in it.
var pattern: Pattern
var shot := 0


func clone() -> ArclineCopy:
	var other := ArclineCopy.new()
	other.start = start
	other.duration = duration
	other.loop = loop
	other.loop_from = loop_from
	other.period = period
	other.markers = markers
	other.shape = shape
	other.steps = steps
	other.rides = rides
	other.has_scale = has_scale
	other.depth = depth
	other.cost = cost
	other.only_during = only_during
	other.hidden = hidden
	return other
