@tool
extends RefCounted
## What [ArclinePlayer2D] and [ArclinePlayer3D] share: a player, and a child of the node for each copy.

signal marker_passed(marker_name: String, data: String, copy: int)
signal finished
## The track or its bending has changed.
signal path_changed

enum Stepping { AUTOMATIC, IDLE, PHYSICS, MANUAL }

const Body := preload("body.gd")
const TrackChoice := preload("track_choice.gd")

const PATH_SEGMENTS := 256

var choice: TrackChoice
var autoplay := true
var duplicates := true
var stepping := Stepping.AUTOMATIC
var speed := 1.0:
	set(factor):
		speed = factor
		if _player:
			_player.speed = factor

var _host: Node
## Gives a child's [Body], or null for one that cannot be moved.
var _make_body: Callable
var _player: ArclinePlayer
var _pose := ArclinePose.new()
## By copy. A child that has gone leaves a null, so that the others keep their copies.
var _bodies: Array[Body] = []
var _matched := false
var _physical := false
var _placed := false
var _finished := false
var _complained := false


func _init(host: Node, flat: bool, make_body: Callable) -> void:
	_host = host
	_make_body = make_body
	choice = TrackChoice.new(flat, false)
	choice.reloaded.connect(_on_reloaded)
	host.child_order_changed.connect(_unmatch)


## Drops the playback; the next use begins a new one.
func choose(json: JSON, track_name: String) -> void:
	choice.choose(json, track_name)
	_player = null
	_matched = false
	_finished = false
	_complained = false
	_refresh_editor()


## Null if there is no track, which it logs once.
func player() -> ArclinePlayer:
	if _player:
		return _player
	if choice.resolve():
		_player = ArclinePlayer.new(choice.track)
		_player.speed = speed
		_player.playing = autoplay
		_player.marker_passed.connect(_on_marker)
	elif not _complained and not Engine.is_editor_hint():
		_complained = true
		push_error("Arcline on %s: %s" % [_host.name, choice.error])
	return _player


## For each frame and each physics step.
func tick(seconds: float, in_physics: bool) -> void:
	if not in_physics:
		choice.poll()
	if stepping == Stepping.MANUAL or Engine.is_editor_hint() or not player():
		return
	_match_bodies()
	if in_physics == (stepping == Stepping.PHYSICS or stepping == Stepping.AUTOMATIC and _physical):
		advance(seconds)


func advance(seconds: float) -> void:
	var playing := player()
	if not playing:
		return
	_placed = false
	playing.advance(seconds)
	# A marker's handler may have chosen something else.
	if playing != _player:
		return
	if not _placed:
		place()
	var just_finished := playing.playing and playing.is_finished() and not _finished
	_finished = playing.is_finished() and (_finished or just_finished)
	if just_finished:
		finished.emit()


func set_playing(playing: bool) -> void:
	if player():
		_player.playing = playing


func seek(time: float) -> void:
	if player():
		_player.seek(time)
		_finished = false
		place()
		_host.reset_physics_interpolation()


func restart() -> void:
	if player():
		_player.play()
		seek(choice.track.copies[0].start)


func retarget(from: Vector3, to: Vector3) -> void:
	if player():
		_player.retarget(from, to)
		place()
		path_changed.emit()


func move_anchor(anchor_name: String, position: Vector3) -> bool:
	if not player() or not _player.move_anchor(anchor_name, position):
		return false
	place()
	path_changed.emit()
	return true


func node_of(copy: int) -> Node:
	place()
	return _bodies[copy].node if copy >= 0 and copy < _bodies.size() and _bodies[copy] else null


## In the editor the children stay where they are, since the scene would be saved with any change.
func place() -> void:
	if Engine.is_editor_hint() or not player():
		return
	_match_bodies()
	_placed = true
	for copy in _bodies.size():
		if _bodies[copy]:
			_bodies[copy].place(_player.pose(copy, _pose), choice.track.copy_at(copy).has_scale)


## One pass of copy 0, in the clip's axes.
func path_points() -> PackedVector3Array:
	var points := PackedVector3Array()
	for i in PATH_SEGMENTS + 1 if choice.resolve() else 0:
		points.append(_point_at(choice.track.copies[0].duration * i / PATH_SEGMENTS))
	return points


func marker_points() -> PackedVector3Array:
	var points := PackedVector3Array()
	if choice.resolve():
		for marker in choice.track.copies[0].markers:
			points.append(_point_at(marker.time))
	return points


func warnings() -> PackedStringArray:
	var found := choice.warnings()
	if _host.get_child_count() == 0:
		found.append("This node moves its children. Add a sprite, a mesh, a body or a camera below it.")
	return found


func _point_at(seconds: float) -> Vector3:
	return player().pose_at(choice.track.copies[0].start + seconds, 0, _pose).position


func _unmatch() -> void:
	_matched = false


func _match_bodies() -> void:
	if _matched:
		return
	var count := choice.track.copies.size()
	var known := {}
	for copy in _bodies.size():
		var body := _bodies[copy]
		if body and body.is_under(_host) and not (body.made and copy >= count):
			known[body.node] = true
		elif body:
			_bodies[copy] = null
			_dismiss(body)
	while _bodies.size() > count and not _bodies[-1]:
		_bodies.pop_back()
	for child in _host.get_children():
		if not known.has(child) and not child.is_queued_for_deletion():
			_adopt(child)
	if duplicates:
		_duplicate_up_to(count)
	_physical = _bodies.any(func(body: Body) -> bool: return body != null and body.physical)
	_matched = true


func _dismiss(body: Body) -> void:
	if body.is_under(_host):
		body.node.queue_free()
	else:
		body.release()


func _adopt(child: Node) -> void:
	var body: Body = _make_body.call(child)
	var vacant := _bodies.find(null)
	if body and vacant >= 0:
		_bodies[vacant] = body
	elif body:
		_bodies.append(body)


func _duplicate_up_to(count: int) -> void:
	var models := _bodies.filter(func(body: Body) -> bool: return body != null)
	while _bodies.size() < count and not models.is_empty():
		var model: Body = models[_bodies.size() % models.size()]
		var body: Body = _make_body.call(model.duplicate_node())
		body.made = true
		# It is placed before it enters the tree, so that the physics engine sees no jump.
		body.place(_player.pose(_bodies.size(), _pose), choice.track.copy_at(_bodies.size()).has_scale)
		_bodies.append(body)
		_host.add_child(body.node)


func _refresh_editor() -> void:
	if Engine.is_editor_hint():
		_host.notify_property_list_changed()
		_host.update_configuration_warnings()
	path_changed.emit()


# A handler finds the children already where the step ends.
func _on_marker(marker: ArclineMarker, copy: int, _time: float) -> void:
	if not _placed:
		place()
	marker_passed.emit(marker.name, marker.data, copy)


func _on_reloaded() -> void:
	if _player:
		_player.replace(choice.track)
	_matched = false
	place()
	_refresh_editor()
