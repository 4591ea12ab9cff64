@tool
extends RefCounted
## One pass of a track's copy 0 as cubics of 0 to 1, each so nearly straight and even that a few steps of Newton's
## method find any place on it. None has a length of 0, and a jump is a straight one.

const MOST := 1_000_000
## How far a stretch's slope may be from its chord, as a share of that.
const UNEVEN := 0.2
# Where a cubic through the thirds of a span is held against the track. The outer two notice a turn near an end.
const PROBES: Array[float] = [0.01, 0.5, 0.99]

## Four factors for each stretch.
var terms := PackedVector3Array()
## The distance at which each begins, and then the whole length.
var distances := PackedFloat64Array([0.0])

var _track: ArclineTrack


func _init(track: ArclineTrack) -> void:
	_track = track
	var own := track.copy_at()
	# At its very end, a repeating track is back at its start.
	var last := maxf(own.duration - (1e-8 if own.loop == ArclineCopy.Loop.REPEAT else 0.0), 0.0)
	var times := PackedFloat64Array([own.start])
	for time in own.shape.position.times:
		if time > 0.0 and time < last:
			times.append(own.start + time)
	times.append(own.start + last)
	# What a player adds to the keys has no times of its own.
	var parts := 1 if own.steps.is_empty() else maxi(floori(64.0 / times.size()), 1)
	var begins := own.start
	var from := track.position(begins)
	for key in times.size() - 1:
		for part in parts:
			var ends := lerpf(times[key], times[key + 1], (part + 1.0) / parts)
			var to := track.position(ends)
			_cover(begins, from, ends, to, 0)
			begins = ends
			from = to


## Below this, single precision tells nothing apart at a place.
static func blur_at(place: Vector3) -> float:
	return 2e-5 + 5e-7 * place.length()


## Along a stretch, by Gauss and Legendre's rule for three points.
func length_to(index: int, u: float) -> float:
	var linear := terms[4 * index + 1]
	var square := terms[4 * index + 2] * (2.0 * u)
	var cubic := terms[4 * index + 3] * (3.0 * u * u)
	var early := (linear + (square + cubic * 0.1127016654) * 0.1127016654).length()
	var late := (linear + (square + cubic * 0.8872983346) * 0.8872983346).length()
	return u * (5.0 * (early + late) + 8.0 * (linear + (square + cubic * 0.5) * 0.5).length()) / 18.0


func at(index: int, u: float) -> Vector3:
	index *= 4
	return terms[index] + (terms[index + 1] + (terms[index + 2] + terms[index + 3] * u) * u) * u


func slope(index: int, u: float) -> Vector3:
	index *= 4
	return terms[index + 1] + (terms[index + 2] * 2.0 + terms[index + 3] * (3.0 * u)) * u


func _cover(begins: float, from: Vector3, ends: float, to: Vector3, depth: int) -> void:
	var chord := to - from
	var blur := blur_at(from) + blur_at(to)
	if depth == 24 or distances.size() > MOST:
		_add(from, chord)
		return
	var first := _track.position(lerpf(begins, ends, 1.0 / 3.0)) - from
	var second := _track.position(lerpf(begins, ends, 2.0 / 3.0)) - from
	var linear := first * 9.0 - second * 4.5 + chord
	var cubic := (first - second) * 13.5 + chord * 4.5
	var square := chord - linear - cubic
	for u in PROBES:
		var seen := _track.position(lerpf(begins, ends, u)) - from
		if seen.distance_to((linear + (square + cubic * u) * u) * u) > blur:
			var middle := _track.position((begins + ends) / 2.0)
			_cover(begins, from, (begins + ends) / 2.0, middle, depth + 1)
			_cover((begins + ends) / 2.0, middle, ends, to, depth + 1)
			return
	_even_out(from, linear, square, cubic, blur)


func _even_out(from: Vector3, linear: Vector3, square: Vector3, cubic: Vector3, blur: float) -> void:
	var chord := linear + square + cubic
	var last := linear + square * 2.0 + cubic * 3.0
	var uneven := maxf(maxf(linear.distance_to(chord), last.distance_to(chord)), cubic.length())
	if not uneven > blur or distances.size() > MOST:
		_add(from, chord)
	elif uneven <= UNEVEN * chord.length():
		_add(from, linear, square, cubic)
	else:
		var half := linear / 2.0 + square / 4.0 + cubic / 8.0
		_even_out(from, linear / 2.0, square / 4.0, cubic / 8.0, blur)
		_even_out(from + half, (linear + square + cubic * 0.75) / 2.0, square / 4.0 + cubic * 0.375, cubic / 8.0, blur)


func _add(from: Vector3, linear: Vector3, square := Vector3.ZERO, cubic := Vector3.ZERO) -> void:
	if linear.length() > 1e-9:
		terms.append_array([from, linear, square, cubic])
		distances.append(distances[-1] + length_to(distances.size() - 1, 1.0))
