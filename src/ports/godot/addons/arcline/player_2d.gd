@tool
class_name ArclinePlayer2D
extends Node2D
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

const Body := preload("nodes/body_2d.gd")
const Playback := preload("nodes/playback.gd")

const Facing := Body.Facing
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
## For a picture that is drawn facing right. Angle turns it, Flip mirrors it when it heads left, and Flip And Tilt does
## both, so that it is never upside down.
@export var facing := Facing.ANGLE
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
		queue_redraw()

## For the time and poses. Null if there is no track to play.
var player: ArclinePlayer:
	get:
		return _playback.player()
## Why there is no track to play, or why a changed clip was not taken; otherwise empty.
var error: String:
	get:
		_playback.choice.resolve()
		return _playback.choice.error

var _playback := Playback.new(self, true, _make_body)


func _init() -> void:
	_playback.marker_passed.connect(marker_passed.emit)
	_playback.finished.connect(finished.emit)
	_playback.choice.reloaded.connect(reloaded.emit)
	_playback.path_changed.connect(queue_redraw)


# The children are placed before they enter the tree, so that the physics engine sees no jump.
func _enter_tree() -> void:
	if clip:
		_playback.place()


func _draw() -> void:
	if not (show_path or Engine.is_editor_hint()):
		return
	var line := PackedVector2Array()
	for point in _playback.path_points():
		line.append(_playback.choice.to_canvas(point))
	if not line.is_empty():
		draw_polyline(line, PATH_COLOR)
	for point in _playback.marker_points():
		draw_circle(_playback.choice.to_canvas(point), 3.0, PATH_COLOR)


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
func retarget(from: Vector2, to: Vector2) -> void:
	_playback.retarget(_to_clip(from), _to_clip(to))


## Moves each end that is tied to an anchor to a global position. False if neither is tied to it.
func move_anchor(anchor_name: String, to: Vector2) -> bool:
	return _playback.move_anchor(anchor_name, _to_clip(to))


## One of the track's channels, now: a float, a Vector2, a Vector3 or a Vector4.
func value(channel: String, copy := 0) -> Variant:
	return player.value(channel, copy) if player else null


## The child that plays a copy; null if it has none.
func node_of(copy: int) -> Node2D:
	return _playback.node_of(copy) as Node2D


func _to_clip(global: Vector2) -> Vector3:
	_playback.choice.resolve()
	return _playback.choice.from_canvas(get_global_transform().affine_inverse() * global)


func _make_body(child: Node) -> Body:
	return Body.new(child as Node2D, _playback.choice, get.bind(&"facing")) if child is Node2D else null
