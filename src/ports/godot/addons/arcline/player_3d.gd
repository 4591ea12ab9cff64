@tool
class_name ArclinePlayer3D
extends Node3D
## Moves its children along a track of an Arcline clip.
##
## The node stays still, and is the clip's origin. Its first child plays copy 0, the next copy 1, and so on; any beyond
## the track's copies play the last.

## A copy has passed a marker. [param data] is the designer's JSON as text.
signal marker_passed(marker_name: String, data: String, copy: int)
## Every copy has come to its end. A loop never does.
signal finished
## The clip's file has changed, and the newer motion now plays.
signal reloaded

const Body := preload("nodes/body_3d.gd")
const Playback := preload("nodes/playback.gd")

const Stepping := Playback.Stepping
const PATH_COLOR := Color(0.3, 0.8, 1.0)

## A file written by [code]arcline export FILE --to clip --axes godot[/code].
@export var clip: JSON:
	set(json):
		clip = json
		_playback.choose(clip, track)
## Empty for the clip's first.
@export var track := "":
	set(track_name):
		track = track_name
		_playback.choose(clip, track)
@export var autoplay := true:
	set(on):
		autoplay = on
		_playback.autoplay = on
## Below 0 it plays in reverse.
@export var speed := 1.0:
	set(factor):
		speed = factor
		_playback.speed = factor
## Duplicates the children until every copy of the track has one.
@export var duplicate_for_copies := true:
	set(on):
		duplicate_for_copies = on
		_playback.duplicates = on
## Automatic plays in physics steps if a child is or holds a body or an area, so that a platform carries its rider.
## Manual waits for [method advance].
@export var stepping := Stepping.AUTOMATIC:
	set(mode):
		stepping = mode
		_playback.stepping = mode
## Draws the path in the game, as it always is in the editor.
@export var show_path := false:
	set(on):
		show_path = on
		_draw_path()

## For the time and poses. Null if there is no track to play.
var player: ArclinePlayer:
	get:
		return _playback.player()
## Why there is no track to play, or why a changed clip was not taken; otherwise empty.
var error: String:
	get:
		_playback.choice.resolve()
		return _playback.choice.error

var _playback := Playback.new(self, false, _make_body)
var _path: MeshInstance3D


func _init() -> void:
	_playback.marker_passed.connect(marker_passed.emit)
	_playback.finished.connect(finished.emit)
	_playback.choice.reloaded.connect(reloaded.emit)
	_playback.path_changed.connect(_draw_path)


# The children are placed before they enter the tree, so that the physics engine sees no jump.
func _enter_tree() -> void:
	if clip:
		_playback.place()
	_draw_path()


func _process(delta: float) -> void:
	if clip:
		_playback.tick(delta, false)


func _physics_process(delta: float) -> void:
	if clip:
		_playback.tick(delta, true)


func _validate_property(property: Dictionary) -> void:
	_playback.choice.suggest(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _playback.warnings()


func play() -> void:
	_playback.set_playing(true)


func pause() -> void:
	_playback.set_playing(false)


## Plays from the track's own start, without the wait before it.
func restart() -> void:
	_playback.restart()


## Jumps to a scene time, with none of the markers on the way.
func seek(time: float) -> void:
	_playback.seek(time)


## One step, for [member stepping] Manual.
func advance(seconds: float) -> void:
	_playback.advance(seconds)


## Bends the pass to go between two global positions.
func retarget(from: Vector3, to: Vector3) -> void:
	_playback.retarget(_to_clip(from), _to_clip(to))


## Moves each end that is tied to an anchor to a global position. False if neither is tied to it.
func move_anchor(anchor_name: String, to: Vector3) -> bool:
	return _playback.move_anchor(anchor_name, _to_clip(to))


## One of the track's channels, now: a float, a Vector2, a Vector3 or a Vector4.
func value(channel: String, copy := 0) -> Variant:
	return player.value(channel, copy) if player else null


## The child that plays a copy; null if it has none.
func node_of(copy: int) -> Node3D:
	return _playback.node_of(copy) as Node3D


func _to_clip(global: Vector3) -> Vector3:
	return (global_transform if is_inside_tree() else transform).affine_inverse() * global


func _make_body(child: Node) -> Body:
	return Body.new(child as Node3D) if child is Node3D else null


func _draw_path() -> void:
	if _path:
		_path.mesh = null
	if not is_inside_tree() or not (show_path or Engine.is_editor_hint()) or not _playback.choice.resolve():
		return
	if not _path:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.albedo_color = PATH_COLOR
		_path = MeshInstance3D.new()
		_path.material_override = material
		_path.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		add_child(_path, false, INTERNAL_MODE_BACK)
	var lines := ImmediateMesh.new()
	var points := _playback.path_points()
	lines.surface_begin(Mesh.PRIMITIVE_LINES)
	for i in range(1, points.size()):
		lines.surface_add_vertex(points[i - 1])
		lines.surface_add_vertex(points[i])
	for point in _playback.marker_points():
		for arm: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
			lines.surface_add_vertex(point - 0.15 * arm)
			lines.surface_add_vertex(point + 0.15 * arm)
	lines.surface_end()
	_path.mesh = lines
