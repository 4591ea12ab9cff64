# Takes the job's steps, each a method of the player and its arguments, and notes the markers and visibility.
extends "res://probe.gd"

func _ready() -> void:
	var player := add_stepped_scene()
	var steps := []
	for step in job.steps:
		player.callv(step[0], step[1])
		steps.append({"events": events.duplicate(), "visible": player.get_parent().get_child(0).visible})
		events.clear()
	report({"steps": steps})
