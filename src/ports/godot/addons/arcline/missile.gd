@tool
class_name ArclineMissile
extends RefCounted
## Chases a target as a missile track does in the editor. It steers sixty times a second, however long the frames are.

enum State { FLYING, HIT, MISSED }

const RATE := 60.0
const SAME_INSTANT := 1e-9
## A target that strays less than this share of its distance from the origin is taken to go straight. It is a few
## roundings of single precision.
const STRAIGHT_ENOUGH := 1e-6

## May be swapped in flight, as when its clip is reloaded.
var settings: ArclineMissileSettings
var state := State.FLYING
## Seconds of flight. They stop at the instant of the hit.
var time := 0.0
var speed := 0.0
var position := Vector3.ZERO
## A unit vector; zero until it has seen a target, if it is fired at that.
var direction := Vector3.ZERO

var _steps := 0
var _step_origin := Vector3.ZERO
# The target of this frame: a track, or else a straight line.
var _track: ArclineTrack
var _begins := 0.0
var _origin := Vector3.ZERO
var _velocity := Vector3.ZERO
var _last_seen := Vector3.INF
var _pose := ArclinePose.new()


## Fired as the settings say. Give it a track's [member ArclineTrack.missile], or your own.
func _init(given: ArclineMissileSettings) -> void:
	settings = given
	if not given:
		push_error("Arcline: that track is not a missile.")
		settings = ArclineMissileSettings.new()
		settings.duration = 0.0
	_reset(settings.from, settings.direction)


## Begins again from a place, at a target that is now there. A [param heading] replaces the designer's direction.
func fire(from: Vector3, target: Vector3, heading := Vector3.INF) -> void:
	_reset(from, heading if heading.is_finite() else settings.direction)
	advance(0.0, target)


## The target is there at the end of these seconds, having come straight from where it was last. A step of no time
## moves it without that. While it is not finite the missile flies straight on.
func advance(seconds: float, target: Vector3) -> State:
	_track = null
	_begins = time
	_origin = _last_seen if seconds > 0.0 and _last_seen.is_finite() else target
	_velocity = (target - _origin) / seconds if seconds > 0.0 else Vector3.ZERO
	_last_seen = target
	return _fly(seconds)


## The target is a track, read at the missile's own scene time whatever the frames are.
func chase(seconds: float, target: ArclineTrack) -> State:
	_track = target
	return _fly(seconds)


func _reset(from: Vector3, heading: Vector3) -> void:
	state = State.FLYING
	time = 0.0
	speed = settings.speed
	position = from
	direction = heading.normalized()
	_steps = 0
	_step_origin = from
	_last_seen = Vector3.INF


func _fly(seconds: float) -> State:
	if direction == Vector3.ZERO:
		var sight := _target_at(time) - position
		if sight.is_finite():
			direction = sight.normalized()
		if direction == Vector3.ZERO and (sight.is_finite() or seconds > 0.0):
			direction = _front()
	var until := minf(time + seconds if seconds > 0.0 else time, settings.duration)
	while state == State.FLYING and until - time > SAME_INSTANT:
		if time >= _steps / RATE:
			_steer()
		var end := minf(until, _steps / RATE)
		var touch := _first_touch(end)
		if touch < INF:
			state = State.HIT
		time = minf(touch, end)
		position = _position_at(time)
	if state == State.FLYING and not settings.duration - time > SAME_INSTANT:
		state = State.MISSED
	return state


func _front() -> Vector3:
	return Vector3(settings.turn_axis.z, settings.turn_axis.x, settings.turn_axis.y)


func _target_at(seconds: float) -> Vector3:
	if _track:
		return _track.position(settings.start + seconds)
	# Where it was is known even when where it goes is not.
	return _origin if seconds == _begins else _origin + _velocity * (seconds - _begins)


func _position_at(seconds: float) -> Vector3:
	return _step_origin + direction * (speed * (seconds - (_steps - 1) / RATE))


func _gap_at(seconds: float) -> Vector3:
	return _target_at(seconds) - _position_at(seconds)


func _steer() -> void:
	_step_origin = position
	_steps += 1
	if time >= settings.delay - SAME_INSTANT:
		var sight := _target_at(time) - position
		if settings.lead:
			sight += _lead(sight)
		if sight.is_finite() and sight.length_squared() > 0.0:
			_turn_towards(sight.normalized())
	speed = maxf(minf(speed + settings.acceleration / RATE, settings.max_speed), 0.0)


# How far the target goes until they first meet; nothing if they never do.
func _lead(sight: Vector3) -> Vector3:
	# Just after this instant, at which a loop may put the target back to its start.
	var velocity := _track.pose(settings.start + time + 1.5e-4, 0, _pose).velocity if _track else _velocity
	var parting := sight.dot(velocity)
	var squared := sight.length_squared()
	var root := sqrt(parting * parting + (speed * speed - velocity.length_squared()) * squared)
	return velocity * (squared / (root - parting)) if root - parting > 1e-6 * absf(parting) else Vector3.ZERO


func _turn_towards(wanted: Vector3) -> void:
	var most := deg_to_rad(settings.turn_rate) / RATE
	var along := direction.dot(wanted)
	var side := wanted - direction * along
	if atan2(side.length(), along) <= most:
		direction = wanted
		return
	if along < 0.0 and side.length_squared() < 1e-12:
		side = settings.turn_axis.cross(direction)
		if side.length_squared() < 1e-12:
			side = _front().cross(direction)
	direction = (direction * cos(most) + side.normalized() * sin(most)).normalized()


# INF if there is none. It goes by straight pieces, which are halved where the target curves near the missile. A piece
# that is not straight however short it is holds a jump, in which nothing is touched.
func _first_touch(until: float) -> float:
	var from := time
	var span := until - from
	var first := _gap_at(from)
	var straight_enough := STRAIGHT_ENOUGH * (1.0 + position.length())
	var halvings := 0
	while from < until:
		var to := minf(from + span, until)
		var last := _gap_at(to)
		var bend := _gap_at((from + to) / 2.0).distance_to((first + last) / 2.0) if _track else 0.0
		var straight := bend <= straight_enough or halvings > 200
		var share := _entry(first, last, maxf(settings.hit_radius, straight_enough) + (0.0 if straight else 2.0 * bend))
		if share < INF and straight:
			return lerpf(from, to, share)
		if share < INF and to - from > SAME_INSTANT:
			span = (to - from) / 2.0
			halvings += 1
		else:
			span *= 2.0
			from = to
			first = last
	return INF


# The share of a segment after which it is within reach of the origin; INF if it never is.
static func _entry(first: Vector3, last: Vector3, reach: float) -> float:
	var way := last - first
	var squared := way.length_squared()
	var nearest := -first.dot(way) / squared if squared > 0.0 else 0.0
	var room := reach * reach - (first + way * nearest).length_squared()
	var half := sqrt(room / squared) if squared > 0.0 else 1.0
	return maxf(nearest - half, 0.0) if room >= 0.0 and nearest - half <= 1.0 and nearest + half >= 0.0 else INF
