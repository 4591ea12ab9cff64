# Gives exported launches to rigid bodies, and reports where each is before every step.
extends "res://probe.gd"

var bodies: Array[RigidBody3D] = []
var flights := []

func _ready() -> void:
	for launch: Dictionary in job.launches:
		var body := RigidBody3D.new()
		body.position = Vector3(launch.from[0], launch.from[1], launch.from[2])
		body.linear_velocity = Vector3(launch.velocity[0], launch.velocity[1], launch.velocity[2])
		body.gravity_scale = launch.gravity / ProjectSettings.get_setting("physics/3d/default_gravity")
		body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
		body.linear_damp = launch.damping
		body.can_sleep = false
		add_child(body)
		bodies.append(body)
		flights.append([])

func _physics_process(_delta: float) -> void:
	for i in bodies.size():
		flights[i].append(numbers(bodies[i].position))
	if flights[0].size() == job.steps + 1:
		report({"flights": flights, "space": bodies[0].get_world_3d().direct_space_state.get_class()})
