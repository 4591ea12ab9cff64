@tool
extends RefCounted
## A child that a player node moves.

var node: Node
## It is a duplicate that the player made for a copy.
var made := false
## It is or holds something that the physics engine must follow.
var physical := false

var _shown := true
var _own_process_mode: Node.ProcessMode


func _init(moved: Node) -> void:
	node = moved
	_own_process_mode = node.process_mode
	physical = node is CollisionObject2D or node is CollisionObject3D
	for below in node.find_children("*", "", true, false):
		physical = physical or below is CollisionObject2D or below is CollisionObject3D
		# With that on, a body ignores the movement of its parents.
		if below is AnimatableBody2D or below is AnimatableBody3D:
			below.set(&"sync_to_physics", false)


func is_under(parent: Node) -> bool:
	return is_instance_valid(node) and node.get_parent() == parent


## Puts it in a pose. Its scale is left alone unless the track [param scales].
func place(pose: ArclinePose, _scales: bool) -> void:
	_show(pose.visible)


## A twin of the node as the designer made it.
func duplicate_node() -> Node:
	var twin := node.duplicate()
	_restore(twin)
	return twin


func release() -> void:
	if is_instance_valid(node):
		_restore(node)


# Undoes what placing has done to the node, on it or on its twin.
func _restore(other: Node) -> void:
	if not _shown:
		other.set(&"visible", true)
		_set_process_mode(other, _own_process_mode)


# Disabling takes a hidden body out of the physics world, so that nothing hits what cannot be seen.
func _show(shown: bool) -> void:
	if shown == _shown:
		return
	_shown = shown
	node.set(&"visible", shown)
	_set_process_mode(node, _own_process_mode if shown else Node.PROCESS_MODE_DISABLED)
	if shown:
		node.reset_physics_interpolation()


# The physics engine forbids it while it tells of a contact, which is when games restart things.
func _set_process_mode(other: Node, mode: Node.ProcessMode) -> void:
	if not physical:
		return
	if other.is_inside_tree():
		other.set_deferred(&"process_mode", mode)
	else:
		other.process_mode = mode
