@tool
extends RefCounted
## Walks through one copy's marker crossings. They are ordered by time, then lap, then rank, and no query changes that
## order, so none is missed or told twice.

const Clock := preload("clock.gd")

## Beyond this a number cannot tell laps apart.
const MOST_LAPS := float(1 << 50)

## Null once there are no more.
var marker: ArclineMarker
var time := 0.0

var _clock: Clock
var _way: int
var _lap: int
var _rank := 0


## Goes to the first crossing after [param from], or at it if [param inclusive]. [param way] is 1 or -1.
func _init(clock: Clock, from: float, way: int, inclusive: bool) -> void:
	_clock = clock
	_way = way
	time = from
	_lap = -1 if (way > 0) == inclusive else 1 << 60
	next()


func next() -> void:
	var length := _end_of_pass() - _clock.loop_from
	var last := 0
	if _clock.loop != Clock.Loop.ONCE and length > 0.0:
		# A marker at a ping-pong's turn is crossed every other lap, and rounding may cost one more.
		last = int(clampf((time - _clock.start - _clock.loop_from) / length, 0.0, MOST_LAPS)) + 3
	var current := [time, _lap, _rank]
	marker = null
	_search(0, current)
	for lap in range(maxi(1 - last, -6), 1):
		_search(last + lap, current)


func _end_of_pass() -> float:
	return _clock.period if _clock.period > 0.0 else _clock.duration


# Bisects a lap's markers, in the order of play, for a nearer crossing than any so far. Arrays compare as words do.
func _search(lap: int, current: Array) -> void:
	var markers := _clock.markers
	var loop_from := _clock.loop_from
	var duration := _end_of_pass()
	var length := duration - loop_from
	var turns := _clock.loop == Clock.Loop.PINGPONG
	var backward := turns and lap % 2 == 1
	var end := (lap + 1) * length
	var low := 0
	var high := markers.size()
	while low < high:
		var middle := (low + high) >> 1
		var rank := markers.size() - 1 - middle if backward else middle
		var at := markers[rank].time
		var within := duration - at if backward else at - loop_from
		var later := false
		if lap > 0 and (at < loop_from or at > duration):
			later = (at < loop_from) == backward  # A marker outside the loop comes only once.
		elif lap == 0 or not turns or within != 0.0:  # The turn belongs to the lap before.
			var looped := end if within == length else minf(lap * length + within, end)
			var crossed_at := _clock.start + (at if lap == 0 else loop_from + looped)
			var candidate := [crossed_at, lap, -1 - rank if backward else rank]
			var ahead := _precedes(current, candidate)
			later = ahead == (_way > 0)
			if ahead and (not marker or _precedes(candidate, [time, _lap, _rank])):
				time = candidate[0]
				_lap = lap
				_rank = candidate[2]
				marker = markers[rank]
		if later:
			high = middle
		else:
			low = middle + 1


func _precedes(one: Array, other: Array) -> bool:
	return one < other if _way > 0 else other < one
