# What the probes share: the job, the exported scene and its markers, and the report.
extends Node

var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
var events := []

# Adds level.tscn, which then moves only when its player is told to.
func add_stepped_scene() -> AnimationPlayer:
	var scene: Node = load("res://level.tscn").instantiate()
	scene.connect("marker", func(track: String, marker: String, data: String, copy: int) -> void:
		events.append([track, marker, data, copy]))
	var player: AnimationPlayer = scene.get_node("AnimationPlayer")
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
	add_child(scene)
	return player

func numbers(vector: Variant) -> Array:
	return [vector.x, vector.y, vector.z if vector is Vector3 else 0]

func report(seen: Dictionary) -> void:
	print("seen ", JSON.stringify(seen).replace(char(1), "\\u0001"))
	get_tree().quit()
