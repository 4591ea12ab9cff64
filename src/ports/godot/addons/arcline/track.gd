@tool
class_name ArclineTrack
extends RefCounted
## One object's motion as a function of scene time. Tracks come from an [ArclineClip].
##
## It rests in its first pose before its start, and in its last after its end. A copy counts from 0, the track itself;
## one past the last means the last.

const Keys := preload("motion/keys.gd")

var name := ""
## The designer's JSON as text; empty when there is none.
var data := ""
## Each has its [code]start[/code], [code]duration[/code], [code]loop[/code] and [code]markers[/code].
var copies: Array[ArclineCopy]
## The anchors to which its start and its end are tied, if any.
var from_anchor: ArclineAnchor
var to_anchor: ArclineAnchor
## For an [ArclineMissile]; null unless the track is one.
var missile: ArclineMissileSettings

var _frame := ArclineFrame.new()
# Copy 0's first pass, where its keys are all that it takes. GDScript reads its own members several times as fast.
var _start: float
var _keyed_from := INF
var _keyed_until: float
var _offset: Vector3
var _times: PackedFloat64Array
var _terms: PackedVector3Array


func _init(given: Array[ArclineCopy] = []) -> void:
	copies = given
	if copies.is_empty() or copies[0].pattern or not copies[0].steps.is_empty():
		return
	var keys := copies[0].shape.position
	_start = copies[0].start
	_keyed_from = maxf(keys.begins, 0.0)
	_keyed_until = minf(keys.ends, copies[0].duration) - 2.0 * Keys.SLACK
	_offset = copies[0].offset
	_times = keys.times
	_terms = keys.vectors


func copy_at(copy := 0) -> ArclineCopy:
	return copies[clampi(copy, 0, copies.size() - 1)]


## Whether an [ArclineGun] can fire it.
func is_emitter() -> bool:
	return copies[0].pattern != null


## The cheapest query.
func position(time: float, copy := 0) -> Vector3:
	var local := time - _start
	if copy == 0 and local > _keyed_from and local < _keyed_until:
		var key := _times.bsearch(local + Keys.SLACK, false) - 1
		var t := local - _times[key]
		key *= 4
		return _offset + _terms[key] + (_terms[key + 1] + (_terms[key + 2] + _terms[key + 3] * t) * t) * t
	var own := copy_at(copy)
	_frame.wind(own, time)
	if own.pattern or not own.steps.is_empty():
		_frame.compose(own)
		return _frame.position
	return own.offset + own.shape.position.vector(_frame.time, _frame.before)


## Of every copy, shown or not.
func positions(time: float) -> PackedVector3Array:
	var all := PackedVector3Array()
	for copy in copies.size():
		all.append(position(time, copy))
	return all


## Without [param out] a new pose is made.
func pose(time: float, copy := 0, out: ArclinePose = null) -> ArclinePose:
	var own := copy_at(copy)
	var filled := out if out else ArclinePose.new()
	_frame.wind(own, time)
	_frame.fill(own, filled)
	return filled


## Of the values that it carries, such as "opacity".
func channel_names() -> PackedStringArray:
	return copies[0].shape.channel_names.duplicate()


## A channel at a scene time: a float, a Vector2, a Vector3 or a Vector4. Null, with an error, if there is none.
func value(channel: String, time: float, copy := 0) -> Variant:
	var index := channel_index(channel)
	var own := copy_at(copy)
	_frame.wind(own, time)
	return own.shape.channel_value(index, _frame.time) if index >= 0 else null


## Its place in [method channel_names]; -1, with an error, if there is none.
func channel_index(channel: String) -> int:
	var index := copies[0].shape.channel_names.find(channel)
	if index < 0:
		var words := [JSON.stringify(name), JSON.stringify(channel), JSON.stringify(channel_names())]
		push_error("Arcline: the track %s has no channel named %s. It has %s." % words)
	return index
