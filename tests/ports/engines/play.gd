# Plays level.tscn through the times in times.json, and writes what it saw to seen.json.
extends SceneTree

var events = []

func _on_marker(track, marker_name, data, copy):
	events.append([track, marker_name, data, copy])

func numbers(v):
	return [v.x, v.y, v.z if v is Vector3 else 0]

func shown(node):
	var t = node.transform
	var flat = node is Node2D
	return {
		"position": numbers(t.origin),
		"front": numbers((t.x if flat else -t.basis.z).normalized()),
		"up": numbers((-t.y if flat else t.basis.y).normalized()),
		"scale": numbers(node.scale),
		"visible": node.visible,
		"size": node.size if node is Camera else 0,
	}

func _init():
	var file = File.new()
	file.open("res://times.json", File.READ)
	var times = parse_json(file.get_as_text())
	file.close()

	var scene = load("res://level.tscn").instance()
	scene.connect("marker", self, "_on_marker")
	var player = scene.get_node("AnimationPlayer")
	player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	player.method_call_mode = AnimationPlayer.ANIMATION_METHOD_CALL_IMMEDIATE
	root.add_child(scene)
	yield(self, "idle_frame")

	var seen = {"objects": [], "paths": {}, "loops": player.get_animation("scene").loop}
	var movers = []
	for node in scene.get_children():
		if node is Path or node is Path2D:
			var points = []
			for i in 2 * node.curve.get_point_count() - 1:
				points.append(numbers(node.curve.interpolatef(i / 2.0)))
			seen.paths[node.name] = points
		elif node != player:
			movers.append(node)
			seen.objects.append({"name": node.name, "data": node.get_meta("data") if node.has_meta("data") else "", "poses": []})
	var elapsed = 0.0
	for time in times:
		# Steps of a power of two add up exactly in Godot's single precision.
		player.advance(time - elapsed)
		elapsed = time
		for i in movers.size():
			seen.objects[i].poses.append(shown(movers[i]))
	seen.events = events
	file.open("res://seen.json", File.WRITE)
	file.store_string(to_json(seen).replace(char(1), "\\u0001"))
	file.close()
	quit()
