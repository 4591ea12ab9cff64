# Imports level.gltf, and plays the motion on it both from motion.glb and from level.tscn.
extends "res://probe.gd"

func add_gltf(file: String) -> Node:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file(file, state)
	var scene := document.generate_scene(state)
	add_child(scene)
	return scene

func played(player: AnimationPlayer) -> Dictionary:
	var seen := {"places": {}, "sizes": []}
	player.play("scene")
	for track in job.tracks:
		seen.places[track] = []
		for time in job.times:
			player.seek(time, true)
			var node: Node3D = player.get_parent().get_node(track)
			seen.places[track].append(numbers(node.global_transform.origin))
			if node is Camera3D:
				seen.sizes.append(node.size / 2)
	return seen

func _ready() -> void:
	var tops := {}
	for block in add_gltf("res://level.gltf").get_children():
		var box: AABB = block.global_transform * block.get_aabb()
		tops[block.name] = numbers(box.position + box.size * Vector3(0.5, 1, 0.5))
	var gltf := played(add_gltf("res://motion.glb").get_node("AnimationPlayer"))
	report({"tops": tops, "gltf": gltf, "scene": played(add_stepped_scene())})
