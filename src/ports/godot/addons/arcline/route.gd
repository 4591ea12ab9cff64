@tool
class_name ArclineRoute
extends RefCounted
## The line that one pass of a track's copy 0 draws, measured by distance, for code that moves things itself.
##
## Make it once. Places are in the clip's axes.

const Stretches := preload("motion/stretches.gd")

## A place on a route.
class Place:
	## Along the route.
	var distance := 0.0
	var position := Vector3.ZERO

var length: float

var _stretches: Stretches
var _count: int
var _start: Vector3
var _closed := false
var _wraps := false
# A tree of boxes. Each holds the box that its contents name and the next one, or else the stretch ~contents.
var _lows := PackedVector3Array()
var _highs := PackedVector3Array()
var _contents := PackedInt32Array()
# Of the search that is going on. Gaps that differ by less than _alike are equal.
var _point: Vector3
var _alike: float
var _least_gap: float
var _found_gap: float
var _nearest_start: int


func _init(track: ArclineTrack) -> void:
	_stretches = Stretches.new(track)
	_count = _stretches.distances.size() - 1
	length = _stretches.distances[-1]
	_start = track.position(track.copy_at().start)
	if _count == 0:
		return
	var gap := _stretches.at(_count - 1, 1.0).distance_to(_start)
	_closed = gap <= minf(1e-3 + Stretches.blur_at(_start), 1e-3 * length)
	_wraps = _closed and track.copy_at().loop == ArclineCopy.Loop.REPEAT
	_lows.resize(2 * _count)
	_highs.resize(2 * _count)
	_contents.resize(2 * _count)
	_fill(0, _sorted_keys(), 0, _count - 1, 1 << 61)


## The distance is clamped, or wrapped if the track is closed and repeats.
func position(distance: float) -> Vector3:
	if _count == 0:
		return _start
	var lapped := fposmod(distance, length) if _wraps and is_finite(distance) else distance
	var into := minf(lapped, length) if lapped > 0.0 else 0.0
	var index := mini(_stretches.distances.bsearch(into, false), _count) - 1
	into -= _stretches.distances[index]
	var u := into / _stretches.length_to(index, 1.0)
	for step in 2:
		u += (into - _stretches.length_to(index, u)) / _stretches.slope(index, u).length()
	return _stretches.at(index, u)


## The nearest place of all. Of places equally near, the one at the least distance.
func nearest(point: Vector3) -> Place:
	var found := Place.new()
	found.position = _start
	if _count == 0 or not is_finite(point.length_squared()):
		return found
	_point = point
	_alike = 2.0 * Stretches.blur_at(point)
	_least_gap = INF
	_found_gap = INF
	_search(0, found)
	# Seen from the centre of a bend, the gap can turn twice within one stretch, unnoticed.
	if _found_gap > _least_gap + _alike:
		_offer(_nearest_start, 0.0, found)
	return found


# Goes down into the nearer box of each two, and then into the farther if that may still hold a better place.
func _search(box: int, found: Place) -> void:
	while _contents[box] >= 0:
		box = _contents[box]
		var nearer := _point.distance_to(_point.clamp(_lows[box], _highs[box]))
		var farther := _point.distance_to(_point.clamp(_lows[box + 1], _highs[box + 1]))
		if minf(nearer, farther) > _least_gap + _alike:
			return
		if farther < nearer:
			box += 1
			farther = nearer
		if farther <= _least_gap + _alike:
			_search(box, found)
			if farther > _least_gap + _alike:
				return
			box ^= 1
	_search_stretch(~_contents[box], found)


# How fast the gap to the point grows along a stretch.
func _growth(index: int, u: float) -> float:
	return (_stretches.at(index, u) - _point).dot(_stretches.slope(index, u))


# Only where the gap stops shrinking, or a place just short of the nearest would count as equally near.
func _search_stretch(index: int, found: Place) -> void:
	var gap := _point.distance_to(_stretches.terms[4 * index])
	if gap < _least_gap:
		_least_gap = gap
		_nearest_start = index
	var at_start := _growth(index, 0.0)
	var at_end := _growth(index, 1.0)
	if at_start >= 0.0 and (index == 0 or _growth(index - 1, 1.0) <= 0.0):
		if index > 0 or not _closed or _growth(_count - 1, 1.0) <= 0.0:
			_offer(index, 0.0, found)
	if at_end <= 0.0 and index == _count - 1 and not _closed:
		_offer(index, 1.0, found)
	if not (at_start < 0.0 and at_end > 0.0):
		return
	# False position: on so even a stretch the growth is nearly a straight line.
	var low := 0.0
	var high := 1.0
	var u := at_start / (at_start - at_end)
	for attempt in 20:
		var growth := _growth(index, u)
		if growth < 0.0:
			low = u
			at_start = growth
		else:
			high = u
			at_end = growth
		var earlier := u
		u = lerpf(low, high, at_start / (at_start - at_end))
		if absf(u - earlier) < 1e-5:
			break
	_offer(index, u, found)


func _offer(index: int, u: float, found: Place) -> void:
	var place := _stretches.at(index, u)
	var gap := place.distance_to(_point)
	if gap > _least_gap + _alike:
		return
	_least_gap = minf(_least_gap, gap)
	var distance := _stretches.distances[index] + _stretches.length_to(index, u)
	if _closed and distance > length - _alike:
		distance = 0.0
	if _found_gap > _least_gap + _alike or distance < found.distance:
		found.distance = distance
		found.position = place
		_found_gap = gap


# Each is a stretch's cell in Morton's order above its index, so that neighbours come together even where the route
# crosses itself.
func _sorted_keys() -> PackedInt64Array:
	var bounds := AABB(_start, Vector3.ZERO)
	for index in _count:
		bounds = bounds.expand(_stretches.terms[4 * index])
	var spread := PackedInt64Array([0])
	for cell in range(1, 1024):
		spread.append(spread[cell >> 1] << 3 | cell & 1)
	var cells_a_unit := 1023.0 / maxf(bounds.get_longest_axis_size(), 1e-6)
	var keys := PackedInt64Array()
	for index in _count:
		var cell := Vector3i((_stretches.at(index, 0.5) - bounds.position) * cells_a_unit).clampi(0, 1023)
		keys.append((spread[cell.x] << 2 | spread[cell.y] << 1 | spread[cell.z]) << 32 | index)
	keys.sort()
	return keys


# Makes a box of the keys from first to last, which agree in all that is above a bit.
func _fill(box: int, keys: PackedInt64Array, first: int, last: int, bit: int) -> void:
	if first == last:
		# A cubic lies within its four Bezier points.
		var index := keys[first] & 0xFFFFFFFF
		var from := _stretches.terms[4 * index]
		var to := _stretches.at(index, 1.0)
		var leaving := from + _stretches.terms[4 * index + 1] / 3.0
		var arriving := to - _stretches.slope(index, 1.0) / 3.0
		_lows[box] = from.min(to).min(leaving.min(arriving))
		_highs[box] = from.max(to).max(leaving.max(arriving))
		_contents[box] = ~index
		return
	while (keys[first] ^ keys[last]) & bit == 0:
		bit >>= 1
	var middle := keys.bsearch(keys[last] & -bit)
	var inner := 2 * middle
	_contents[box] = inner
	_fill(inner, keys, first, middle - 1, bit >> 1)
	_fill(inner + 1, keys, middle, last, bit >> 1)
	_lows[box] = _lows[inner].min(_lows[inner + 1])
	_highs[box] = _highs[inner].max(_highs[inner + 1])
