@tool
extends RefCounted
## Reads a clip's parts and tracks into copies.

const Pattern := preload("../motion/pattern.gd")
const Shape := preload("../motion/shape.gd")
const Step := preload("../motion/step.gd")

## GDScript allows 1,024 nested calls, and a level of parts takes up to four.
const DEEPEST_PARTS := 200
const MOST_STEPS := 20_000
const MOST_SHOTS := 500_000

## What this player cannot play in a sound clip; empty if there is nothing.
var excess := ""

## The copies of each.
var _parts: Array[Array] = []
var _shots := 0


func _init(root: ArclineField) -> void:
	for entry in root.at("parts").optional_items():
		var copies := read(entry)
		if copies.is_empty():
			return
		_parts.append(copies)


## None once anything has failed.
func read(entry: ArclineField) -> Array[ArclineCopy]:
	var first := _read_first(entry)
	var copies: Array[ArclineCopy] = []
	if entry.has("pattern"):
		var pattern := Pattern.new(entry.at("pattern"), first, _parts)
		_shots += pattern.lives.size()
		if _shots > MOST_SHOTS:
			_exceed(entry, "the clip has more than %d shots" % MOST_SHOTS)
		if not entry.failed():
			copies = pattern.shots_of(first)
	elif entry.has("copies"):
		copies = _spread(first, entry.at("copies"))
	else:
		copies.append(first)
	if not entry.failed() and copies[0].cost > MOST_STEPS:
		entry.fail("its parts are nested too deeply")
	if not entry.failed() and copies[0].depth > DEEPEST_PARTS:
		_exceed(entry, "its parts are nested more than %d deep" % DEEPEST_PARTS)
	if entry.failed():
		copies.clear()
	return copies


## Whether an entry "name#k" can be the next copy of the track before it.
static func follows(group: Array[ArclineCopy], added: Array[ArclineCopy], index: int) -> bool:
	if group.size() != index or added.size() != 1 or added[0].pattern or group[0].pattern:
		return false
	return _loop_of(added[0]) == _loop_of(group[0]) and added[0].shape.channel_heads() == group[0].shape.channel_heads()


static func _loop_of(copy: ArclineCopy) -> int:
	return ArclineCopy.Loop.ONCE if copy.period > 0.0 else copy.loop


func _exceed(entry: ArclineField, what: String) -> void:
	if not entry.failed():
		entry.fail(what)
		excess = entry.cause()


func _read_first(entry: ArclineField) -> ArclineCopy:
	var copy := ArclineCopy.new()
	copy.start = entry.at("start").number()
	copy.shape = Shape.new(entry)
	copy.duration = copy.shape.duration
	copy.markers = copy.shape.markers
	copy.loop_from = entry.at("loopFrom").number_or(0.0)
	if copy.loop_from < 0.0 or (copy.loop_from > 0.0 and copy.loop_from >= copy.duration):
		entry.at("loopFrom").refuse("a time in the pass")
	copy.period = entry.at("period").number_or(0.0, 0.0)
	copy.loop = entry.at("loop").choice(["once", "repeat", "pingpong"]) as ArclineCopy.Loop
	if copy.period > 0.0:
		copy.loop = ArclineCopy.Loop.REPEAT
	copy.only_during = entry.at("visible").choice(["always", "during"]) == 1
	if entry.has("hidden"):
		copy.hidden = entry.at("hidden").times()
	copy.has_scale = copy.shape.scale != null
	for field in entry.at("steps").optional_items():
		var step := Step.new(field, copy.duration, _parts)
		copy.steps.append(step)
		copy.cost += 1
		if step.part:
			copy.cost += step.part.cost
			copy.depth = maxi(copy.depth, step.part.depth + 1)
			copy.rides = copy.rides or step.kind in [Step.Kind.RIDE, Step.Kind.ADD]
			copy.has_scale = copy.has_scale or (step.kind == Step.Kind.ADD and step.part.has_scale)
	return copy


func _spread(first: ArclineCopy, field: ArclineField) -> Array[ArclineCopy]:
	var count := field.at("count").whole(1)
	var interval := field.at("interval").number()
	var offsets := field.at("offsets").numbers(3 * count)
	var copies: Array[ArclineCopy] = []
	for index in 0 if field.failed() else count:
		var copy := first.clone()
		copy.lag = index * interval
		copy.start += copy.lag
		copy.offset = Vector3(offsets[3 * index], offsets[3 * index + 1], offsets[3 * index + 2])
		copies.append(copy)
	return copies
