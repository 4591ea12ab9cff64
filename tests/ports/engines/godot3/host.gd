# Runs snippet.gd until its first markers have passed.
extends "res://probe.gd"

var seconds := 0.0

func _ready() -> void:
	add_child(load("res://snippet.gd").new())

func _process(step: float) -> void:
	if seconds > 0.3:
		report({})
	seconds += step
