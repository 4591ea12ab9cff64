@tool
extends "body.gd"
## A child of an [ArclinePlayer2D].

enum Facing { ANGLE, FLIP, FLIP_AND_TILT, NONE }

const TrackChoice := preload("track_choice.gd")

var _item: Node2D
var _choice: TrackChoice
## Gives the player's [enum Facing].
var _facing: Callable
var _clip: ArclineClip
var _sprite: ArclineSpritePose
var _own_scale: Vector2
var _own_modulate: Color
var _scaled := false
var _flipped := false
var _tint := Color.WHITE


func _init(moved: Node2D, choice: TrackChoice, facing: Callable) -> void:
	super(moved)
	_item = moved
	_choice = choice
	_facing = facing
	_own_scale = moved.scale
	_own_modulate = moved.modulate


func place(pose: ArclinePose, scales: bool) -> void:
	if _clip != _choice.clip:
		_clip = _choice.clip
		_sprite = ArclineSpritePose.new(_clip.plane, _clip.axes)
		_sprite.along = _choice.from_canvas(Vector2.DOWN)
		_sprite.flipped = _flipped
	_sprite.follow(pose)
	var facing: Facing = _facing.call()
	if _flipped != (_sprite.flipped and (facing == Facing.FLIP or facing == Facing.FLIP_AND_TILT)):
		_flipped = not _flipped
		_mirror(_item)
	var angle := _sprite.angle if facing == Facing.ANGLE else _item.rotation
	if facing == Facing.FLIP_AND_TILT:
		angle = _sprite.tilt
	var size := _item.scale
	if scales or _scaled:
		var factor := Vector2(pose.scale.dot(_sprite.front.abs()), pose.scale.y)
		if _clip.plane == "xz":
			factor.y = pose.scale.dot(_sprite.front.cross(Vector3.UP).abs())
		size = _unscaled() * factor
	_scaled = scales
	_move(_sprite.position, angle, size)
	if pose.tint != _tint:
		_tint = pose.tint
		_item.modulate = _own_modulate * _tint
	if pose.size > 0.0 and _item is Camera2D and _item.is_inside_tree():
		(_item as Camera2D).zoom = Vector2.ONE * _item.get_viewport_rect().size.y / (2.0 * pose.size)
	_show(pose.visible)


func _restore(other: Node) -> void:
	super(other)
	var item := other as Node2D
	if _scaled:
		item.scale = _unscaled()
	if _flipped:
		_mirror(item)
	if _tint != Color.WHITE:
		item.modulate = _own_modulate


func _unscaled() -> Vector2:
	return _own_scale * Vector2(-1.0, 1.0) if _flipped and not _item is PhysicsBody2D else _own_scale


func _move(position: Vector2, angle: float, size: Vector2) -> void:
	if _item is PhysicsBody2D:
		# All at once, since a body that is synced to physics takes only the last change of a step.
		_item.transform = Transform2D(angle, size, 0.0, position)
		return
	_item.position = position
	_item.rotation = angle
	if size != _item.scale:
		_item.scale = size


# The physics engine would take a mirrored body for one that has spun half round, so that mirrors what it holds.
static func _mirror(item: Node2D) -> void:
	if not item is PhysicsBody2D:
		item.scale.x = -item.scale.x
		return
	for child in item.get_children():
		var part := child as Node2D
		if part:
			part.position.x = -part.position.x
			part.rotation = -part.rotation
			part.scale.x = -part.scale.x
