# Puts a platform of each of the job's classes below a moving node, with default settings, and a rider on it.
extends "res://probe.gd"

var rides := []
var ticks := 0

func body_of(type: String, size: Vector3) -> Node:
	var body: Node = ClassDB.instantiate(type)
	var collider: Node = CollisionShape2D.new() if job.flat else CollisionShape3D.new()
	collider.shape = RectangleShape2D.new() if job.flat else BoxShape3D.new()
	collider.shape.size = vector(size).abs()
	body.add_child(collider)
	return body

# From metres with y up.
func vector(value: Vector3) -> Variant:
	return Vector2(value.x, -value.y) * 50 if job.flat else value

func _ready() -> void:
	var scene: Node = load("res://level.tscn").instantiate()
	if job.late:
		add_child(scene)
	for i in job.classes.size():
		var mover := scene.get_child(i)
		var platform := body_of(job.classes[i], Vector3(4, 1, 4))
		mover.add_child(platform)
		var rider := body_of("CharacterBody2D" if job.flat else "CharacterBody3D", Vector3(1, 1, 1))
		rider.position = mover.position + vector(Vector3(0, 1.01, 0))
		add_child(rider)
		rides.append([mover, platform, rider])
	if not job.late:
		add_child(scene)

func _physics_process(_seconds: float) -> void:
	var seen := []
	for ride in rides:
		ride[2].velocity = vector(Vector3(0, -1, 0))
		ride[2].move_and_slide()
		var server: Object = PhysicsServer2D if job.flat else PhysicsServer3D
		var collider: Variant = server.body_get_state(ride[1].get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM)
		seen.append({"mover": numbers(ride[0].position), "collider": numbers(collider.origin), "rider": numbers(ride[2].position)})
	ticks += 1
	if ticks == job.ticks:
		report({"rides": seen})
