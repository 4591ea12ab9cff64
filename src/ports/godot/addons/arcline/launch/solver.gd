@tool
extends RefCounted
## Solves one [ArclineShot].

const Decay := preload("decay.gd")
const Search := preload("search.gd")
const Vertical := preload("vertical.gd")
const Figure := ArclineFlight.Figure
const Miss := ArclineFlight.Miss

const LARGEST := 1e15

var flight := ArclineFlight.new()

var _shot: ArclineShot
var _vertical := flight.vertical
## The later of the given pair, in the order of the figures, and its value.
var _figure := Figure.DURATION
var _given := 0.0
var _gravity := 0.0


func _init(shot: ArclineShot) -> void:
	_shot = shot
	flight.from = shot.from
	flight.wind = Vector3(shot.wind.x, 0.0, shot.wind.z)
	_vertical.fall = shot.fall_gravity
	_vertical.drag = shot.drag
	if not _take_figures():
		_fail(Miss.BAD_SHOT)
	elif not _attempt():
		_confirm_remedy()


# Whether the shot has a pair of figures that fixes an arc.
func _take_figures() -> bool:
	var shot := _shot
	var values := PackedFloat64Array(
		[shot.gravity, shot.duration, shot.upward_velocity, shot.apex, shot.angle, shot.speed, shot.ground_speed]
	)
	var count := 0
	var extent := shot.from.length() + shot.to.length() + shot.target_velocity.length() + shot.wind.length()
	for index in values.size():
		if not is_nan(values[index]):
			count += 1
			extent = maxf(absf(values[index]), extent) if is_finite(extent) else INF
			_figure = index as Figure
			_given = values[index]
	_gravity = 0.0 if is_nan(shot.gravity) else shot.gravity
	var timed := not is_nan(shot.duration) and (_figure == Figure.UPWARD_VELOCITY or _figure == Figure.APEX)
	var sound := shot.fall_gravity > 0.0 and shot.drag >= 0.0 and shot.fall_gravity + shot.drag < LARGEST
	var paired := count == 2 and (timed or not is_nan(shot.gravity))
	return paired and sound and extent < LARGEST and not shot.duration <= 0.0


# Puts the impact where it is for a flight time, and gives the vertical motion the shot's figures.
func _place(duration: float) -> void:
	flight.to = _shot.to + _shot.target_velocity * duration
	flight.way_x = _shot.to.x + _shot.target_velocity.x * duration - _shot.from.x
	flight.rise = _shot.to.y + _shot.target_velocity.y * duration - _shot.from.y
	flight.way_z = _shot.to.z + _shot.target_velocity.z * duration - _shot.from.z
	_vertical.gravity = _gravity
	_vertical.upward = _given


func _fly(duration: float) -> void:
	_place(duration)
	if not is_nan(_shot.gravity):
		_vertical.solve_for_upward(flight.rise, duration)
	elif _figure == Figure.APEX:
		_vertical.solve_for_both(_given, flight.rise, duration)
	else:
		_vertical.solve_for_gravity(flight.rise, duration)
	flight.duration = duration
	var by_velocity := Decay.coasted(duration, _shot.drag)
	var by_wind := Decay.pushed(duration, _shot.drag)
	flight.velocity_x = (flight.way_x - flight.wind.x * by_wind) / by_velocity
	flight.velocity_z = (flight.way_z - flight.wind.z * by_wind) / by_velocity


# How far a flight of this time is from the given figure.
func _miss(time: float) -> float:
	if _figure == Figure.APEX:
		_place(time)
		return _vertical.time_over(_given, flight.rise) - time
	_fly(time)
	return flight.measure(_figure) - _given


func _accepts(time: float) -> bool:
	if _figure != Figure.UPWARD_VELOCITY:
		return true
	_fly(time)
	return _vertical.climb(time) <= 1e-9


func _fail(miss: Miss, nearest := NAN) -> float:
	flight.miss = miss
	flight.nearest_figure = Figure.GRAVITY if miss == Miss.NO_GRAVITY else _figure
	flight.nearest_value = nearest
	if is_nan(nearest):
		flight.nearest_figure = Figure.NONE
		flight.nearest_value = 0.0
	return 0.0


# The flight time, or 0 once the miss is noted.
func _find_time() -> float:
	if not is_nan(_shot.duration):
		return _shot.duration
	if _gravity < 0.0 if _figure == Figure.SPEED else _gravity <= 0.0 and _figure != Figure.GROUND_SPEED:
		return _fail(Miss.NO_GRAVITY, 0.0 if _figure == Figure.SPEED else 9.81)
	return _search_time() if _shot.target_velocity != Vector3.ZERO else _time_to_still_target()


func _time_to_still_target() -> float:
	_place(0.0)
	var ground := flight.ground_distance()
	if ground == 0.0 and (_figure == Figure.ANGLE or _figure == Figure.GROUND_SPEED):
		return _fail(Miss.NO_GROUND_DISTANCE)
	if _figure == Figure.GROUND_SPEED:
		return ground / _given
	if _figure == Figure.APEX or _figure == Figure.UPWARD_VELOCITY:
		return _by_height(flight.rise, maxf(ground / 4.0, 1.0))
	if flight.wind != Vector3.ZERO or _shot.fall_gravity != 1.0 or _shot.drag > 0.0:
		return _search_time()
	return _by_angle(flight.rise, ground) if _figure == Figure.ANGLE else _by_speed(flight.rise, ground)


func _by_height(rise: float, modest: float) -> float:
	var by_apex := _figure == Figure.APEX
	var time := _vertical.time_over(_given, rise) if by_apex else _vertical.time_down_to(rise)
	if time > 0.0:
		return time
	return _fail(Miss.OUT_OF_REACH, modest if by_apex else _vertical.reach(rise if rise > 0.0 else modest))


func _by_angle(rise: float, ground: float) -> float:
	var squared := 2.0 * (ground * tan(deg_to_rad(_given)) - rise) / _gravity
	if absf(_given) < 90.0 and squared > 1e-14 * ground / _gravity:
		return sqrt(squared)
	# The line of sight itself would take endless speed, so the remedy keeps clear of it.
	var sight := rad_to_deg(atan2(rise, ground))
	var margin := minf(5.0, (90.0 - sight) / 2.0)
	return _fail(Miss.OUT_OF_REACH, 90.0 - margin if _given >= 90.0 else sight + margin)


# The square of the launch speed is a quadratic in the square of the flight time.
func _by_speed(rise: float, ground: float) -> float:
	var squared := _given * _given
	var distance := sqrt(rise * rise + ground * ground)
	if _gravity == 0.0:
		return distance / _given
	var least := _gravity * (rise + distance)
	if squared < least * (1.0 - 1e-12):
		return _fail(Miss.OUT_OF_REACH, sqrt(least))
	var middle := squared - _gravity * rise
	var sum := middle + sqrt(maxf(squared - least, 0.0) * (middle + _gravity * distance))
	return sqrt(2.0 * sum) / _gravity if _shot.high_arc or distance == 0.0 else distance * sqrt(2.0 / sum)


func _search_time() -> float:
	var search := Search.new(_miss, _accepts, 2 if _shot.high_arc else 1, 1.0 + absf(_given))
	if search.count > 0:
		return search.root
	if search.nearest == 0.0:
		return _fail(Miss.OUT_OF_REACH)
	_fly(search.nearest)
	var value := flight.measure(_figure)
	var away := -1.0 if value < _given else 1.0
	if _figure == Figure.ANGLE:
		value += away * minf(5.0, (90.0 - away * value) / 2.0)
	return _fail(Miss.OUT_OF_REACH, value)


func _is_in_range() -> bool:
	if _figure == Figure.ANGLE:
		return absf(_given) <= 90.0
	return _given >= 0.0 if _figure == Figure.APEX else _figure == Figure.UPWARD_VELOCITY or _given > 0.0


func _attempt() -> bool:
	_fail(Miss.NONE)
	var time := _find_time() if _is_in_range() else _fail(Miss.BAD_SHOT)
	if flight.miss != Miss.NONE:
		return false
	if time > 0.0 and time < LARGEST:
		_fly(time)
		if is_finite(flight.measure(Figure.SPEED) * _vertical.gravity):
			return true
	_fail(Miss.OUT_OF_REACH)
	return false


# A remedy is a number to show and to type, so it is rounded, and only offered once it has worked.
func _confirm_remedy() -> void:
	var miss := flight.miss
	var figure := flight.nearest_figure
	if figure == Figure.NONE:
		return
	var cents := roundf(flight.nearest_value * 100.0)
	for value: float in [cents / 100.0, (cents + 1.0) / 100.0, (cents - 1.0) / 100.0, flight.nearest_value]:
		if figure == Figure.GRAVITY:
			_gravity = value
		else:
			_given = value
		if _attempt():
			_fail(miss, value)
			return
	_fail(miss)
