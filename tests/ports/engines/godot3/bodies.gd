# Gives exported launches to 2D rigid bodies, and reports where each is before every step.
extends "res://probe.gd"

var bodies := []
var flights := []

func _ready() -> void:
	for launch in job.launches:
		var body := RigidBody2D.new()
		body.position = Vector2(launch.from[0], launch.from[1])
		body.linear_velocity = Vector2(launch.velocity[0], launch.velocity[1])
		body.gravity_scale = launch.gravity / ProjectSettings.get_setting("physics/2d/default_gravity")
		body.linear_damp = launch.damping
		body.can_sleep = false
		add_child(body)
		bodies.append(body)
		flights.append([])

func _physics_process(_delta: float) -> void:
	for i in bodies.size():
		flights[i].append(numbers(bodies[i].position))
	if flights[0].size() == job.steps + 1:
		report({"flights": flights})
