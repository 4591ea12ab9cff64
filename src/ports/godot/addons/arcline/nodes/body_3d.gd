@tool
extends "body.gd"
## A child of an [ArclinePlayer3D].

var _spatial: Node3D
var _own_scale: Vector3
var _scaled := false


func _init(moved: Node3D) -> void:
	super(moved)
	_spatial = moved
	_own_scale = moved.scale


func place(pose: ArclinePose, scales: bool) -> void:
	var size := _own_scale * pose.scale if scales or _scaled else _spatial.scale
	_scaled = scales
	# All at once, since a body that is synced to physics takes only the last change of a step.
	_spatial.transform = Transform3D(Basis(pose.rotation) * Basis.from_scale(size), pose.position)
	if pose.aspect > 0.0 and _spatial is Camera3D:
		_set_lens(_spatial as Camera3D, pose)
	_show(pose.visible)


func _restore(other: Node) -> void:
	super(other)
	if _scaled:
		(other as Node3D).scale = _own_scale


# The aspect is left to the game's window.
static func _set_lens(camera: Camera3D, pose: ArclinePose) -> void:
	camera.keep_aspect = Camera3D.KEEP_HEIGHT
	camera.projection = Camera3D.PROJECTION_PERSPECTIVE if pose.fov > 0.0 else Camera3D.PROJECTION_ORTHOGONAL
	if pose.fov > 0.0:
		camera.fov = clampf(pose.fov, 1.0, 179.0)
	elif pose.size > 0.0:
		camera.size = 2.0 * pose.size
