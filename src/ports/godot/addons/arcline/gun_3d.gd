@tool
class_name ArclineGun3D
extends MultiMeshInstance3D
## Fires an emitter of an Arcline clip, and draws its shots as one [MultiMesh].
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
## One shot, with its front towards -Z. Empty for a small ball.
@export var mesh: Mesh
## Where the shots leave from. Empty for where the designer put it.
@export var muzzle: Node3D
## What an aimed pattern fires at. Empty for the designer's target.
@export var target: Node3D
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

var _firing := Firing.new(self, false)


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
func hit(point: Vector3, radius: float) -> int:
	var local := global_transform.affine_inverse()
	return _firing.hit(local * point, (local.basis * Vector3(radius, 0.0, 0.0)).length())


## The node calls it in every frame, unless its processing is off.
func advance(seconds: float) -> void:
	if not gun:
		return
	var local := global_transform.affine_inverse()
	var from := local * muzzle.global_position if is_instance_valid(muzzle) else Vector3.INF
	var aim := local * target.global_position if is_instance_valid(target) else Vector3.INF
	var front := Vector3.RIGHT if _firing.choice.clip.plane == "xy" else Vector3.FORWARD
	var facing := local.basis * muzzle.global_basis * front if is_instance_valid(muzzle) else Vector3.INF
	_firing.advance(seconds, autoplay, from, aim, facing)
	if not mesh:
		mesh = _ball()
	if not multimesh or multimesh.mesh != mesh:
		multimesh = _firing.make_multimesh(mesh)
	_firing.draw(multimesh, positions_only)


static func _ball() -> Mesh:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	var ball := SphereMesh.new()
	ball.radius = 0.15
	ball.height = 0.3
	ball.radial_segments = 8
	ball.rings = 4
	ball.material = material
	return ball
