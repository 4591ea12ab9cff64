# What the probes share: the job, the exported scene and its markers, and the report.
extends Node

var job := {}
var events := []

func _init() -> void:
	var file := File.new()
	var _error := file.open("res://job.json", File.READ)
	job = parse_json(file.get_as_text())

func _on_marker(track: String, marker_name: String, data: String, copy: int) -> void:
	events.append([track, marker_name, data, copy])

# Adds level.tscn, which then moves only when its player is told to.
func add_stepped_scene() -> AnimationPlayer:
	var scene: Node = load("res://level.tscn").instance()
	var _error := scene.connect("marker", self, "_on_marker")
	var player: AnimationPlayer = scene.get_node("AnimationPlayer")
	player.playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	player.method_call_mode = AnimationPlayer.ANIMATION_METHOD_CALL_IMMEDIATE
	add_child(scene)
	return player

func numbers(vector) -> Array:
	return [vector.x, vector.y, vector.z if vector is Vector3 else 0]

func report(seen: Dictionary) -> void:
	print("seen ", to_json(seen).replace(char(1), "\\u0001"))
	get_tree().quit()
