@tool
class_name ArclineGun
extends RefCounted
## Fires an emitter's pattern from a real gunner at a real target. [ArclineGun2D] and [ArclineGun3D] each have one.
##
## Shots in flight are counted from the oldest. Their indices hold until the next [method advance], or the next query
## of all of them.

const Agenda := preload("motion/agenda.gd")
const Chords := preload("motion/chords.gd")
const Keys := preload("motion/keys.gd")
const Leaving := preload("motion/leaving.gd")
const Pattern := preload("motion/pattern.gd")
const Shape := preload("motion/shape.gd")

## Steps that add up to a burst's time, or to a shot's end, may miss it by this much.
const SLACK := 1e-9
## A muzzle or a target this near the designer's is the designer's.
const AS_DESIGNED := 0.01
## Fewer shots of scattered speeds are placed soon enough without chords.
const LEAST_FOR_CHORDS := 1000

var track: ArclineTrack
## The scene time of its first burst, and the seconds since.
var start := INF
var time := 0.0

var _pattern: Pattern
var _frame := ArclineFrame.new()
var _pose := ArclinePose.new()
var _agenda := Agenda.new()
## The scene time.
var _now := 0.0
var _shortest_life := INF
## The copies in flight, oldest first, with those removed since the last sweep.
var _flying := PackedInt32Array()
var _removed := 0
var _past_removed := 0

# For each burst: how often it has fired, and its latest bearing.
var _firings := PackedFloat64Array()
var _leavings: Array[Leaving] = []

# For each copy, which has one flight at a time. One that is not in flight ends at -INF.
var _fired := PackedFloat64Array()
var _ends := PackedFloat64Array()
var _muzzles := PackedVector3Array()
var _turns: Array[Quaternion] = []
## Neighbours of one burst and one speed are always as far along, and share a number.
var _ranks := PackedInt32Array()
## Null unless they help. Then each copy has its muzzle and its turn as a transform too.
var _chords: Chords
var _transforms: Array[Transform3D] = []


## Its clock starts at the first burst. With a track that is not an emitter it logs an error, and never fires.
func _init(emitter: ArclineTrack) -> void:
	track = emitter
	if not emitter.is_emitter():
		push_error("Arcline: the track %s is not an emitter. Play it with a player." % JSON.stringify(emitter.name))
		return
	_pattern = emitter.copies[0].pattern
	for burst_time in _pattern.times:
		start = minf(start, burst_time)
		_leavings.append(Leaving.new())
	for life in _pattern.lives:
		_shortest_life = minf(_shortest_life, life)
	for shot in capacity():
		var abreast := shot % _pattern.count > 0 and _pattern.speeds[shot] == _pattern.speeds[shot - 1]
		_ranks.append(_ranks[-1] if abreast else shot)
	_firings.resize(_leavings.size())
	_fired.resize(capacity())
	_ends.resize(capacity())
	_muzzles.resize(capacity())
	_turns.resize(capacity())
	var plain := _pattern.shapes.size() == 1 and _pattern.sways.is_empty()
	if plain and capacity() >= LEAST_FOR_CHORDS and _pattern.count > 1 and _ranks[-1] == capacity() - 1:
		var chords := Chords.new(_pattern.shapes[0].position, _pattern.shapes[0].duration, _pattern.conversion_factor)
		if not chords.origins.is_empty():
			_chords = chords
			_transforms.resize(capacity())
	restart()


## The most shots that can be in flight at once.
func capacity() -> int:
	return track.copies.size()


## How many are in flight.
func count() -> int:
	return _flying.size() - _removed


## Whether it has fired all, and no shot is left. A pattern that loops finishes only after [method cease_fire].
func is_finished() -> bool:
	return _agenda.next_time() == INF and count() == 0


## No more bursts fire; shots in flight go on.
func cease_fire() -> void:
	_agenda.clear()


## Begins again, with no shots.
func restart() -> void:
	time = 0.0
	_now = start
	_flying.clear()
	_removed = 0
	_past_removed = 0
	_firings.fill(0.0)
	_ends.fill(-INF)
	_agenda.clear()
	for burst in _firings.size():
		if _pattern.hidden[burst] == 0.0:
			_agenda.add(_pattern.times[burst], burst)


## Bursts that fall due read these places, and the gunner's direction if the pattern is relative. What is left out or
## not finite is as the designer had it. A burst inside the step is already on its way at the step's end.
func advance(seconds: float, from := Vector3.INF, aim := Vector3.INF, facing := Vector3.INF) -> void:
	if not _pattern or not (seconds >= 0.0 and time + seconds < INF):
		return
	time += seconds
	_now = start + time
	_sweep()
	while _agenda.next_time() <= _now + SLACK:
		var due := _agenda.next_time()
		var burst := _agenda.take()
		var period := _pattern.periods[burst]
		# Of a long step, only the last firing can still be in flight.
		var last := floorf((_now + SLACK - _pattern.times[burst]) / period) if period > 0.0 else 0.0
		if last <= _firings[burst]:
			_fire(burst, due, _take_aim(burst, from, aim, facing))
		_firings[burst] = _firings[burst] + 1.0 if last <= _firings[burst] else last
		var next := _pattern.times[burst] + _firings[burst] * period
		if next > due:
			_agenda.add(next, burst)


## Of each shot in flight.
func positions() -> PackedVector3Array:
	if _removed > 0:
		_sweep()
	if _flying.is_empty():
		return PackedVector3Array()
	if _chords:
		return _positions_on_chords()
	if _pattern.shapes.size() == 1 and _pattern.sways.is_empty():
		return _positions_along(_pattern.shapes[0].position)
	var all := PackedVector3Array()
	for shot in _flying:
		var seconds := _seconds_of(shot)
		var shape := _pattern.shape_of[shot]
		var way := _pattern.shapes[shape].position.vector(seconds) * _pattern.conversion_factor
		var sway := _pattern.sways[shape].position.vector(seconds) if _pattern.sways else Vector3.ZERO
		all.append(_muzzles[shot] + _turns[shot] * way + _pattern.conversion.basis * sway)
	return all


## Puts each shot's turn and scale in [param bases], and its [member ArclinePose.tint] in [param tints].
func looks(bases: Array[Basis], tints: PackedColorArray) -> void:
	if _removed > 0:
		_sweep()
	bases.resize(_flying.size())
	tints.resize(_flying.size())
	if _flying.is_empty():
		return
	if _pattern.shapes.size() == 1 and _pattern.sways.is_empty() and not _pattern.flattens:
		_looks_along(_pattern.shapes[0], bases, tints)
		return
	for index in _flying.size():
		bases[index] = pose(index, _pose).transform().basis
		tints[index] = _pose.tint


## That shot hit something.
func remove(index: int) -> void:
	if _has(index):
		_ends[_flying[index]] = -INF
		_removed += 1
		_past_removed = maxi(_past_removed, index + 1)


## Which of the track's copies that shot is. It stays the same while the shot flies, and no other has it.
func copy_of(index: int) -> int:
	return _flying[index] if index >= 0 and index < _flying.size() else 0


## With what the channels do to it. Not visible if there is no such shot. Without [param out] a new pose is made.
func pose(index: int, out: ArclinePose = null) -> ArclinePose:
	var filled := out if out else ArclinePose.new()
	if _has(index):
		var shot := _flying[index]
		_frame.time = _seconds_of(shot)
		_frame.before = _now - _fired[shot] >= _pattern.wholes[shot]
		_frame.leaving = _leavings[_pattern.burst_of(shot)]
		_frame.fill(track.copies[shot], filled)
	filled.visible = _has(index)
	return filled


## A shot's value for one of the track's channels; null if there is no such shot. See [method ArclineTrack.value].
func value(channel: String, index: int) -> Variant:
	var found := track.channel_index(channel)
	if found < 0 or not _has(index):
		return null
	return track.copies[_flying[index]].shape.channel_value(found, _seconds_of(_flying[index]))


func _has(index: int) -> bool:
	return index >= 0 and index < _flying.size() and _ends[_flying[index]] > -INF


# Into its keys.
func _seconds_of(shot: int) -> float:
	return clampf(_now - _fired[shot], 0.0, _pattern.wholes[shot]) * _pattern.speeds[shot]


# A rank of shots shares one place on the way. Nothing of the add-on's is called for a shot, since a call costs
# GDScript more than all the rest.
func _positions_along(way: Keys) -> PackedVector3Array:
	var all := PackedVector3Array()
	all.resize(_flying.size())
	var speeds := _pattern.speeds
	var factor := _pattern.conversion_factor
	var times := way.times
	var terms := way.vectors
	var begins := way.begins
	var ends := way.ends
	var rank := -1
	var muzzle := Vector3.ZERO
	var place := Vector3.ZERO
	var index := 0
	for shot in _flying:
		if _ranks[shot] != rank:
			rank = _ranks[shot]
			var seconds := (_now - _fired[shot]) * speeds[shot]
			var t := clampf(seconds, begins, ends)
			var key := times.bsearch(t + Keys.SLACK, false) - 1
			t -= times[key]
			key *= 4
			place = (terms[key] + (terms[key + 1] + (terms[key + 2] + terms[key + 3] * t) * t) * t) * factor
			muzzle = _muzzles[shot]
		all[index] = muzzle + _turns[shot] * place
		index += 1
	return all


func _positions_on_chords() -> PackedVector3Array:
	var all := PackedVector3Array()
	all.resize(_flying.size())
	var speeds := _pattern.speeds
	var origins := _chords.origins
	var velocities := _chords.velocities
	var per_second := _chords.per_second
	var index := 0
	for shot in _flying:
		var seconds := (_now - _fired[shot]) * speeds[shot]
		var chord := int(seconds * per_second)
		all[index] = _transforms[shot] * (origins[chord] + velocities[chord] * seconds)
		index += 1
	return all


# The shots of a rank differ only in their turns.
func _looks_along(shape: Shape, bases: Array[Basis], tints: PackedColorArray) -> void:
	var speeds := _pattern.speeds
	var rank := -1
	var unturned := Basis.IDENTITY
	var tint := Color.WHITE
	var index := 0
	_frame.before = false
	for shot in _flying:
		if _ranks[shot] != rank:
			rank = _ranks[shot]
			var seconds := (_now - _fired[shot]) * speeds[shot]
			_frame.time = seconds
			unturned = Basis(shape.rotation.read(_frame) * _pattern.conversion_twist)
			if shape.scale:
				unturned *= Basis.from_scale(shape.scale.vector(seconds))
			if shape.channels:
				tint = shape.tint(seconds)
		bases[index] = Basis(_turns[shot]) * unturned
		tints[index] = tint
		index += 1


# Drops the shots that have ended. Past those that were removed or are old enough, none can have.
func _sweep() -> void:
	var cutoff := _now - SLACK
	var kept := PackedInt32Array()
	var seen := 0
	for shot in _flying:
		if seen >= _past_removed and _fired[shot] + _shortest_life >= cutoff:
			break
		seen += 1
		if _ends[shot] >= cutoff:
			kept.append(shot)
		else:
			_ends[shot] = -INF
	if kept.size() < seen:
		_flying = kept + _flying.slice(seen)
	_removed = 0
	_past_removed = 0


# Sets a burst's bearing. True if it is as designed, so that its shots meet the obstacles that they met in the preview.
func _take_aim(burst: int, from: Vector3, aim: Vector3, facing: Vector3) -> bool:
	var designed := _pattern.designed(burst, _firings[burst])
	var leaving := _leavings[burst]
	var to_document := _pattern.conversion.affine_inverse()
	leaving.muzzle = to_document * from if from.is_finite() else designed.muzzle
	leaving.target = to_document * aim if aim.is_finite() and _pattern.aim else designed.target
	leaving.facing = designed.facing
	if _pattern.relative and facing.is_finite():
		leaving.facing = _pattern.heading_of((to_document.basis * facing).normalized())
	_pattern.take_aim(leaving)
	return (
		leaving.muzzle.distance_to(designed.muzzle) <= AS_DESIGNED
		and leaving.target.distance_to(designed.target) <= AS_DESIGNED
		and absf(angle_difference(leaving.facing, designed.facing)) <= 1e-3
	)


func _fire(burst: int, fired_at: float, stops: bool) -> void:
	var leaving := _leavings[burst]
	var muzzle := _pattern.conversion * leaving.muzzle
	var lives := _pattern.lives if stops else _pattern.wholes
	var first := burst * _pattern.count
	for shot in range(first, first + _pattern.count):
		# A flight that has only its last instant left gives way to the next.
		if _ends[shot] > -INF:
			_flying.remove_at(_flying.find(shot))
			_ends[shot] = -INF
		if fired_at + lives[shot] < _now - SLACK:
			continue
		_fired[shot] = fired_at
		_ends[shot] = fired_at + lives[shot]
		_muzzles[shot] = muzzle
		_turns[shot] = _pattern.conversion_turn * _pattern.turn_of(shot, leaving)
		if _chords:
			_transforms[shot] = Transform3D(Basis(_turns[shot]) * _pattern.conversion_factor, muzzle)
		_flying.append(shot)
