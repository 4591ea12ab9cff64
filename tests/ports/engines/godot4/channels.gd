# Notes each node's metadata, lens and tint at the job's times.
extends "res://probe.gd"

func parts(value: Variant) -> Array:
	if value is Color:
		return [value.r, value.g, value.b, value.a]
	if value is Vector4:
		return [value.x, value.y, value.z, value.w]
	return [value] if value is float or value is String else numbers(value)

func _ready() -> void:
	var player := add_stepped_scene()
	var frames := []
	for time: float in job.times:
		player.seek(time, true)
		var frame := {}
		for node in player.get_parent().get_children():
			var seen := {}
			for key in node.get_meta_list():
				seen[key] = parts(node.get_meta(key))
			if node is Camera3D:
				seen["lens"] = [node.projection, node.fov, node.size]
			if node is Node2D:
				seen["tint"] = parts(node.modulate)
			frame[node.name] = seen
		frames.append(frame)
	report({"frames": frames})
