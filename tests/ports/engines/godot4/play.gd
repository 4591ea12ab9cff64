# Plays level.tscn through the job's times, and reads its paths.
extends "res://probe.gd"

func shown(node: Node) -> Dictionary:
	var flat := node is Node2D
	return {
		"position": numbers(node.transform.origin),
		"front": numbers((node.transform.x if flat else -node.transform.basis.z).normalized()),
		"up": numbers((-node.transform.y if flat else node.transform.basis.y).normalized()),
		"scale": numbers(node.scale),
		"visible": node.visible,
		"size": node.size if node is Camera3D else 0,
	}

func drawn(curve: Resource) -> Dictionary:
	var path := {"halves": [], "ups": []}
	for i in 2 * curve.get_point_count() - 1:
		path.halves.append(numbers(curve.samplef(i / 2.0)))
	for share in job.get("shares", []):
		path.ups.append(numbers(curve.sample_baked_up_vector(share * curve.get_baked_length(), true)))
	return path

func _ready() -> void:
	var player := add_stepped_scene()
	var seen := {"objects": [], "paths": {}, "loops": player.get_animation("scene").loop_mode == Animation.LOOP_LINEAR, "events": events}
	var movers := []
	for node in player.get_parent().get_children():
		if node is Path3D or node is Path2D:
			seen.paths[node.name] = drawn(node.curve)
		elif node != player:
			movers.append(node)
			seen.objects.append({"name": node.name, "data": node.get_meta("data", ""), "poses": []})
	var elapsed := 0.0
	for time in job.times:
		player.advance(time - elapsed)
		elapsed = time
		for i in movers.size():
			seen.objects[i].poses.append(shown(movers[i]))
	report(seen)
