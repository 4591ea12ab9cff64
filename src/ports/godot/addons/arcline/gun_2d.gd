@tool
class_name ArclineGun2D
extends MultiMeshInstance2D
## Fires an emitter of an Arcline clip, and draws its shots as one [MultiMesh] of its texture.
##
## The node is the clip's origin, and shots move with it. So keep it still, and name the gunner as its [member muzzle].

## All is fired, and the last shot has ended.
signal finished
## The clip's file has changed, and the newer pattern now fires.
signal reloaded

const Firing := preload("nodes/firing.gd")

## A file written by [code]arcline export FILE --to clip --axes godot[/code].
@export var clip: JSON:
	set(json):
		clip = json
		_firing.choose(clip, track)
## Empty for the clip's first emitter.
@export var track := "":
	set(track_name):
		track = track_name
		_firing.choose(clip, track)
## Where the shots leave from. Empty for where the designer put it.
@export var muzzle: Node2D
## What an aimed pattern fires at. Empty for the designer's target.
@export var target: Node2D
## Fires when the designer timed it, in step with the players of the same scene. Otherwise it waits for [method fire].
@export var autoplay := true
@export_range(0.0, 4.0, 0.01, "or_greater") var speed := 1.0
## Leaves out each shot's turn, scale and tint, which is several times as fast for thousands of round shots.
@export var positions_only := false

## For single shots. Null if there is no emitter to fire.
var gun: ArclineGun:
	get:
		return _firing.gun()
## Why there is no emitter to fire, or why a changed clip was not taken; otherwise empty.
var error: String:
	get:
		_firing.choice.resolve()
		return _firing.choice.error

var _firing := Firing.new(self, true)
var _quad_size := Vector2.ZERO


func _init() -> void:
	_firing.finished.connect(finished.emit)
	_firing.choice.reloaded.connect(reloaded.emit)


func _process(delta: float) -> void:
	_firing.choice.poll()
	if clip and not Engine.is_editor_hint():
		advance(delta * speed)


func _validate_property(property: Dictionary) -> void:
	_firing.choice.suggest(property)
	if property.name == "multimesh":
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	return _firing.choice.warnings()


## Begins the pattern now, with no shots.
func fire() -> void:
	_firing.fire()


## No more bursts fire; shots in flight go on.
func cease_fire() -> void:
	_firing.cease_fire()


## Removes the shots within a radius of a global position, and gives their number.
func hit(point: Vector2, radius: float) -> int:
	var local := get_global_transform().affine_inverse()
	return _firing.hit(_to_clip(point), local.basis_xform(Vector2(radius, 0.0)).length())


## The node calls it in every frame, unless its processing is off.
func advance(seconds: float) -> void:
	if not gun:
		return
	var from := _to_clip(muzzle.global_position) if is_instance_valid(muzzle) else Vector3.INF
	var aim := _to_clip(target.global_position) if is_instance_valid(target) else Vector3.INF
	var facing := _to_clip(muzzle.to_global(Vector2.RIGHT)) - from if is_instance_valid(muzzle) else Vector3.INF
	_firing.advance(seconds, autoplay, from, aim, facing)
	if not texture:
		texture = _dot()
	if not multimesh or _quad_size != texture.get_size():
		_quad_size = texture.get_size()
		multimesh = _firing.make_multimesh(_quad(_quad_size))
	_firing.draw(multimesh, positions_only)
	# The canvas keeps the bounds by which it culls until the next drawing.
	queue_redraw()


func _to_clip(global: Vector2) -> Vector3:
	return _firing.choice.from_canvas(to_local(global))


# A QuadMesh would show its texture upside down on a canvas.
static func _quad(size: Vector2) -> Mesh:
	var corners := PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = Transform2D(0.0, size, 0.0, -size / 2.0) * corners
	arrays[Mesh.ARRAY_TEX_UV] = corners
	var quad := ArrayMesh.new()
	quad.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLE_STRIP, arrays)
	return quad


static func _dot() -> Texture2D:
	var dot := GradientTexture2D.new()
	dot.width = 12
	dot.height = 12
	dot.fill = GradientTexture2D.FILL_RADIAL
	dot.fill_from = Vector2(0.5, 0.5)
	dot.fill_to = Vector2(1.0, 0.5)
	dot.gradient = Gradient.new()
	dot.gradient.offsets = [0.7, 1.0]
	dot.gradient.colors = [Color.WHITE, Color(Color.WHITE, 0.0)]
	return dot
