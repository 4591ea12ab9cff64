@tool
extends RefCounted
## What [ArclineGun2D] and [ArclineGun3D] share: a gun, when it fires, and the buffer of its MultiMesh.

signal finished

enum State { UNDECIDED, IDLE, FIRING, CEASED }

const TrackChoice := preload("track_choice.gd")

var choice: TrackChoice

var _host: Node
var _flat: bool
var _gun: ArclineGun
var _state := State.UNDECIDED
## Scene time if it fires as the designer timed it; otherwise the seconds since its first burst.
var _time := 0.0
var _as_timed := false
var _complained := false
## As they were last drawn, and as the gun counts them.
var _positions := PackedVector3Array()
var _bases: Array[Basis] = []
var _tints := PackedColorArray()
## For each instance the rows of its transform, of four numbers each, and then its colour.
var _buffer := PackedFloat32Array()
var _stride: int
## The buffer holds no turn, scale or tint.
var _plain := false


func _init(host: Node, flat: bool) -> void:
	_host = host
	_flat = flat
	_stride = 12 if flat else 16
	choice = TrackChoice.new(flat, true)
	choice.reloaded.connect(_on_reloaded)


func choose(json: JSON, track_name: String) -> void:
	choice.choose(json, track_name)
	_gun = null
	_state = State.UNDECIDED
	_complained = false
	_positions.clear()
	_host.set(&"multimesh", null)
	_refresh_editor()


## Null if there is no emitter, which it logs once.
func gun() -> ArclineGun:
	if not _gun and choice.resolve():
		_gun = ArclineGun.new(choice.track)
	elif not _gun and not _complained:
		_complained = true
		push_error("Arcline on %s: %s" % [_host.name, choice.error])
	return _gun


func fire() -> void:
	if _gun and _gun.track != choice.track:
		_gun = null
	if gun():
		_gun.restart()
		_state = State.FIRING
		_time = 0.0
		_as_timed = false
		_positions.clear()


func cease_fire() -> void:
	_state = State.CEASED if _state == State.FIRING or _state == State.CEASED else State.IDLE
	if _gun:
		_gun.cease_fire()


func advance(seconds: float, autoplay: bool, from: Vector3, aim: Vector3, facing: Vector3) -> void:
	if _state == State.UNDECIDED:
		_state = State.FIRING if autoplay else State.IDLE
		_time = minf(_gun.start, 0.0)
		_as_timed = true
	if _state == State.IDLE or not seconds >= 0.0:
		return
	_time += seconds
	var firing_for := _time - _gun.start if _as_timed else _time
	if firing_for < 0.0:
		return
	_gun.advance(maxf(firing_for - _gun.time, 0.0), from, aim, facing)
	_positions = _gun.positions()
	if _gun.is_finished():
		_state = State.IDLE
		finished.emit()


## On a canvas, depth does not count.
func hit(point: Vector3, radius: float) -> int:
	if _positions.is_empty():
		return 0
	var counted := Vector3.ONE - choice.canvas.basis.transposed().z.abs() if _flat else Vector3.ONE
	var before := _gun.count()
	var reach := radius * radius
	var index := 0
	for position in _positions:
		if ((position - point) * counted).length_squared() <= reach:
			_gun.remove(index)
		index += 1
	return before - _gun.count()


func make_multimesh(mesh: Mesh) -> MultiMesh:
	var made := MultiMesh.new()
	made.transform_format = MultiMesh.TRANSFORM_2D if _flat else MultiMesh.TRANSFORM_3D
	made.use_colors = true
	made.mesh = mesh
	return made


func draw(multimesh: MultiMesh, positions_only: bool) -> void:
	var count := _positions.size()
	if count > multimesh.instance_count:
		multimesh.visible_instance_count = 0
		multimesh.instance_count = mini(nearest_po2(count), _gun.capacity())
	if _buffer.size() != _stride * multimesh.instance_count or (positions_only and not _plain):
		_clear_buffer(multimesh.instance_count)
	_write_positions()
	if count > 0 and not positions_only:
		_write_looks()
	multimesh.visible_instance_count = count
	if count > 0:
		multimesh.buffer = _buffer


func _clear_buffer(instances: int) -> void:
	_buffer = PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0] + ([] if _flat else [0, 0, 1, 0]) + [1, 1, 1, 1])
	while _buffer.size() < _stride * instances:
		_buffer += _buffer
	_buffer.resize(_stride * instances)
	_plain = true


func _write_positions() -> void:
	var at := 3
	if _flat:
		for position in choice.canvas * _positions:
			_buffer[at] = position.x
			_buffer[at + 4] = position.y
			at += 12
		return
	for position in _positions:
		_buffer[at] = position.x
		_buffer[at + 4] = position.y
		_buffer[at + 8] = position.z
		at += 16


func _write_looks() -> void:
	_plain = false
	_gun.looks(_bases, _tints)
	if _flat:
		_write_flat_bases()
	else:
		_write_bases()
	var at := _stride - 4
	for tint in _tints:
		_buffer[at] = tint.r
		_buffer[at + 1] = tint.g
		_buffer[at + 2] = tint.b
		_buffer[at + 3] = tint.a
		at += _stride


func _write_bases() -> void:
	var at := 0
	for basis in _bases:
		var rows := basis.transposed()
		for row: Vector3 in [rows.x, rows.y, rows.z]:
			_buffer[at] = row.x
			_buffer[at + 1] = row.y
			_buffer[at + 2] = row.z
			at += 4
		at += 4


# A picture turns the way that its front points, and is never foreshortened.
func _write_flat_bases() -> void:
	var front := ArclineSpritePose.new(choice.clip.plane, choice.clip.axes).front
	var side := front.cross(Vector3.UP) if choice.clip.plane == "xz" else Vector3.UP
	var canvas := choice.canvas.basis
	var at := 0
	for basis in _bases:
		var ahead := canvas * (basis * front)
		var way := Vector2.from_angle(atan2(ahead.y, ahead.x))
		var length := ahead.length()
		var width := (basis * side).length()
		_buffer[at] = way.x * length
		_buffer[at + 1] = -way.y * width
		_buffer[at + 4] = way.y * length
		_buffer[at + 5] = way.x * width
		at += 12


func _refresh_editor() -> void:
	if Engine.is_editor_hint():
		_host.notify_property_list_changed()
		_host.update_configuration_warnings()


# The next step brings a new gun up to the same time. One that has ceased fire sees its last shots out.
func _on_reloaded() -> void:
	if _state != State.CEASED:
		_gun = null
		_positions.clear()
	_refresh_editor()
