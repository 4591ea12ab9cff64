@tool
class_name ArclinePlayer
extends RefCounted
## One playback of a track, with no node. [ArclinePlayer2D] and [ArclinePlayer3D] each have one.
##
## It begins playing at scene time 0, or earlier if the track or a marker is earlier.

## For each marker that [method advance] passes, in the order of play and then of the copies.
signal marker_passed(marker: ArclineMarker, copy: int, time: float)

const Agenda := preload("motion/agenda.gd")
const Crossings := preload("motion/crossings.gd")

## A step tells at most this many markers more than one pass of every copy has, so a tiny loop cannot hang a game.
const MOST_EVENTS := 10_000

var track: ArclineTrack:
	get:
		return _track
## Scene seconds for each second given to [method advance]. Below 0 it plays in reverse, back to its beginning.
var speed := 1.0
var playing := true
## Scene time. Setting it is a [method seek].
var time: float:
	get:
		return _time
	set(scene_time):
		seek(scene_time)

var _track: ArclineTrack
var _frame := ArclineFrame.new()
var _time := 0.0
var _first := 0.0
var _last := 0.0
var _most_events := 0
## A marker at this very time is still to come.
var _fresh := true
## Each copy's next crossing is kept from step to step, while the way stays the same. It is 0 when they are stale.
var _way := 0
var _crossings: Array[Crossings] = []
var _agenda := Agenda.new()

## Where the game wants each end; INF for where the designer put it.
var _from := Vector3.INF
var _to := Vector3.INF
## By the name of each anchor that the game has moved.
var _anchors := {}
var _start_shift := Vector3.ZERO
var _extra_shift := Vector3.ZERO


func _init(played: ArclineTrack) -> void:
	replace(played)
	_time = _first


func play() -> void:
	playing = true


func pause() -> void:
	playing = false


## Whether nothing more will happen in the direction of play. A loop never finishes forwards.
func is_finished() -> bool:
	return _time <= _first if speed < 0.0 else _time >= _last


## Jumps without events, and drops those not yet told. A marker at that very time comes with the next step.
func seek(scene_time: float) -> void:
	if is_finite(scene_time):
		_time = scene_time
		_fresh = true
		_way = 0


## Moves time on unless paused.
func advance(seconds: float) -> void:
	var change := seconds * speed
	var from := _time
	if not playing or not is_finite(from + change):
		return
	# In reverse it sets off at once, however long it has rested at its end.
	_time = from + change if change >= 0.0 else maxf(minf(from, _last) + change, minf(from, _first))
	var way := 1 if _time >= from else -1
	if way != _way:
		_find_crossings(from, way)
	_fresh = false
	var told := 0
	while _way == way and _agenda.next_time() <= _time * way:
		_tell_next()
		told += 1
		if told == _most_events:
			_way = 0


## Swaps in a newer version of the track. The time, speed, pause, retargeting and connections stay, and only markers
## that lie ahead are told.
func replace(newer: ArclineTrack) -> void:
	_track = newer
	_way = 0
	_first = 0.0
	_last = -INF
	_most_events = MOST_EVENTS
	for copy in newer.copies:
		var marked := not copy.markers.is_empty()
		_first = minf(_first, copy.start + minf(copy.markers[0].time if marked else 0.0, 0.0))
		_last = maxf(_last, copy.start + maxf(copy.markers[-1].time if marked else 0.0, copy.duration))
		if copy.loop != ArclineCopy.Loop.ONCE and copy.duration > 0.0:
			_last = INF
		_most_events += copy.markers.size()
	_bend()


## Bends the pass so that copy 0 goes between two places in the same time; other copies bend as much. A plain launch
## becomes the exact arc of the same gravity. What faces its travel turns with it.
func retarget(from: Vector3, to: Vector3) -> void:
	_from = from
	_to = to
	_anchors.clear()
	_bend()


## Retargets each end that is tied to the anchor of that name; the other stays as it is. False if neither is.
func move_anchor(anchor_name: String, position: Vector3) -> bool:
	for anchor: ArclineAnchor in [_track.from_anchor, _track.to_anchor]:
		if anchor and anchor.name == anchor_name:
			_anchors[anchor_name] = position
			_bend()
			return true
	return false


## Without [param out] a new pose is made.
func pose(copy := 0, out: ArclinePose = null) -> ArclinePose:
	return pose_at(_time, copy, out)


## At any scene time, retargeted.
func pose_at(scene_time: float, copy := 0, out: ArclinePose = null) -> ArclinePose:
	var own := _track.copy_at(copy)
	var filled := out if out else ArclinePose.new()
	_frame.wind(own, scene_time)
	_frame.fill(own, filled)
	filled.position += _start_shift
	if _extra_shift == Vector3.ZERO:
		return filled
	if own.duration == 0.0:
		filled.position += _extra_shift
		return filled
	filled.position += _extra_shift * (_frame.time / own.speed / own.duration)
	var travel := _frame.travel + _extra_shift * ((-1.0 if _frame.backward else 1.0) / own.duration)
	if not _frame.resting:
		filled.velocity = travel
	var shape := _track.copies[0].shape
	if shape.front and shape.turn_axis and travel.length_squared() > 1e-12:
		filled.rotation = _steered(filled.rotation, shape.front, travel, shape.turn_axis)
	return filled


## One of its track's channels, now. See [method ArclineTrack.value].
func value(channel: String, copy := 0) -> Variant:
	return _track.value(channel, _time, copy)


func _find_crossings(from: float, way: int) -> void:
	_way = way
	_agenda.clear()
	_crossings.resize(_track.copies.size())
	for copy in _crossings.size():
		if not _track.copies[copy].markers.is_empty():
			_crossings[copy] = Crossings.new(_track.copies[copy], from, way, _fresh)
			_schedule(copy)


func _schedule(copy: int) -> void:
	if _crossings[copy].marker:
		_agenda.add(_crossings[copy].time * _way, copy)


func _tell_next() -> void:
	var copy := _agenda.take()
	var crossings := _crossings[copy]
	var marker := crossings.marker
	var passed_at := crossings.time
	crossings.next()
	_schedule(copy)
	marker_passed.emit(marker, copy, passed_at)


func _bend() -> void:
	var own := _track.copies[0]
	_start_shift = _shift_of(_track.from_anchor, _from, own.start)
	_extra_shift = _shift_of(_track.to_anchor, _to, own.start + own.duration) - _start_shift


func _shift_of(anchor: ArclineAnchor, wanted: Vector3, scene_time: float) -> Vector3:
	if anchor and _anchors.has(anchor.name):
		return _anchors[anchor.name] - anchor.position
	return wanted - _track.position(scene_time) if wanted.is_finite() else Vector3.ZERO


# Makes the front point along the travel: a tilt towards the axis, then a turn about it.
static func _steered(rotation: Quaternion, front: Vector3, travel: Vector3, axis: Vector3) -> Quaternion:
	var facing := rotation * front
	var level_from := facing.slide(axis)
	var level_to := travel.slide(axis)
	var tilt := atan2(travel.dot(axis), level_to.length()) - atan2(facing.dot(axis), level_from.length())
	var heading := level_to if level_from.length() < 1e-4 else level_from
	var side := heading.cross(axis).normalized()
	if not side.is_normalized():
		return rotation
	var turn := atan2(heading.cross(level_to).dot(axis), heading.dot(level_to))
	return Quaternion(axis, turn) * Quaternion(side, tilt) * rotation
