@tool
extends RefCounted
## Finds the shortest flight times at which a miss is zero. Steps from 0.1 ms to 10,000 s by 2%, bisects each change of
## sign, and looks into each dip for a pair of roots or a touch.

const GOLDEN := 0.6180339887498949

var count := 0
## The last root found.
var root := 0.0
## The acceptable time with the smallest miss; 0 if there was none.
var nearest := 0.0

var _miss: Callable
var _accepts: Callable
var _wanted: int
var _scale: float
var _smallest := INF


## Stops at [param wanted] roots. [param scale] is a usual size of a miss.
func _init(miss: Callable, accepts: Callable, wanted: int, scale: float) -> void:
	_miss = miss
	_accepts = accepts
	_wanted = wanted
	_scale = scale
	var old := 1e-4
	var older := old
	var at_old: float = miss.call(old)
	var at_older := at_old
	while count < wanted and old < 1e4:
		var now := old + maxf(0.02 * old, minf(old, 0.01))
		var at_now: float = miss.call(now)
		var size := absf(at_old)
		if (at_old < 0.0) != (at_now < 0.0):
			_bisect(old, now)
		elif (at_older < 0.0) == (at_old < 0.0) and size < absf(at_older) and size <= absf(at_now):
			var could_reach_zero := size < 2.0 * (absf(at_older) + absf(at_now) - 2.0 * size)
			if could_reach_zero or (count == 0 and size <= _smallest):
				_look_into_dip(older, now, -1.0 if at_old < 0.0 else 1.0)
		_note(now, at_now)
		older = old
		at_older = at_old
		old = now
		at_old = at_now


func _note(time: float, miss: float) -> void:
	if count == 0 and absf(miss) < _smallest and _accepts.call(time):
		_smallest = absf(miss)
		nearest = time


func _keep(time: float) -> void:
	if count < _wanted and absf(_miss.call(time)) <= 1e-6 * _scale and _accepts.call(time):
		root = time
		count += 1


func _bisect(early: float, late: float) -> void:
	var ends_below: bool = _miss.call(late) < 0.0
	for step in 44:
		var middle := (early + late) / 2.0
		if (_miss.call(middle) < 0.0) == ends_below:
			late = middle
		else:
			early = middle
	_keep(late)


func _look_into_dip(early: float, late: float, side: float) -> void:
	var low := early
	var high := late
	for step in 48:
		var left := high - GOLDEN * (high - low)
		var right := low + GOLDEN * (high - low)
		if side * _miss.call(left) < side * _miss.call(right):
			high = right
		else:
			low = left
	var lowest := (low + high) / 2.0
	var miss: float = _miss.call(lowest)
	_note(lowest, miss)
	if absf(miss) <= 1e-11 * _scale:
		_keep(lowest)
	elif side * miss < 0.0:
		_bisect(early, lowest)
		_bisect(lowest, late)
