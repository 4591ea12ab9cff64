@tool
extends RefCounted
## Cubic Hermite keys of one to four numbers, kept as one polynomial a span.

## A time that means a key, such as 0.3 - 0.1, may miss it by this much.
const SLACK := 1e-10

var width: int
var times: PackedFloat64Array
var begins := 0.0
var ends := 0.0
## For each key, four factors of the seconds since it.
var terms := PackedVector4Array()
## The same, where the width is 3.
var vectors := PackedVector3Array()
## The rate at the last call of [method vector].
var rate := Vector3.ZERO


func _init(field: ArclineField, numbers_a_key: int) -> void:
	width = numbers_a_key
	times = field.at("times").times()
	if times.is_empty():
		field.refuse("at least one key")
		return
	begins = times[0]
	ends = times[-1]
	var count := times.size() * width
	_fit(field.at("values").numbers(count), field.at("in").numbers(count), field.at("out").numbers(count))
	if width == 3:
		for term in terms:
			vectors.append(Vector3(term.x, term.y, term.z))


## [param before] chooses the earlier side of a jump or a corner. The value goes straight on for [param drift] seconds.
func sample(time: float, before := false, drift := 0.0) -> Vector4:
	var key := key_at(time, before)
	var t := clampf(time, times[key], ends) - times[key]
	key *= 4
	var value := terms[key] + (terms[key + 1] + (terms[key + 2] + terms[key + 3] * t) * t) * t
	if drift == 0.0:
		return value
	return value + (terms[key + 1] + (terms[key + 2] * 2.0 + terms[key + 3] * (3.0 * t)) * t) * drift


## For keys of three numbers. It also sets [member rate].
func vector(time: float, before := false) -> Vector3:
	var key := key_at(time, before)
	var t := clampf(time, times[key], ends) - times[key]
	key *= 4
	var cubic := vectors[key + 3] * t
	var square := vectors[key + 2] + cubic
	var linear := vectors[key + 1] + square * t
	rate = linear + (square + cubic) * t
	return vectors[key] + linear * t


## The last key at or before a time, or else the first.
func key_at(time: float, before: bool) -> int:
	return maxi(times.bsearch(time - SLACK if before and time < ends else time + SLACK, false) - 1, 0)


# The factors are worked out in double precision, since they are differences of nearly equal numbers.
func _fit(values: PackedFloat64Array, arriving: PackedFloat64Array, leaving: PackedFloat64Array) -> void:
	var last := times.size() - 1
	for key in times.size():
		var span := times[key + 1] - times[key] if key < last else 0.0
		var value := Vector4.ZERO
		var linear := Vector4.ZERO
		var square := Vector4.ZERO
		var cubic := Vector4.ZERO
		for axis in width:
			var i := key * width + axis
			value[axis] = values[i]
			linear[axis] = leaving[i] if key < last else arriving[i]
			if span < SLACK:
				continue
			var slope := (values[i + width] - values[i]) / span
			square[axis] = (3.0 * slope - 2.0 * leaving[i] - arriving[i + width]) / span
			cubic[axis] = (leaving[i] + arriving[i + width] - 2.0 * slope) / (span * span)
		terms.append_array([value, linear, square, cubic])
