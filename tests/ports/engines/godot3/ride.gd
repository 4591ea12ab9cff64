# Puts a platform of each of the job's classes below a moving node, with default settings, and a rider on it.
extends "res://probe.gd"

var rides := []
var ticks := 0

func body_of(type: String, size: Vector3) -> Node:
	var body: Node = ClassDB.instance(type)
	var collider: Node = CollisionShape2D.new() if job.flat else CollisionShape.new()
	collider.shape = RectangleShape2D.new() if job.flat else BoxShape.new()
	collider.shape.extents = vector(size).abs() / 2
	body.add_child(collider)
	return body

# From metres with y up.
func vector(value: Vector3):
	return Vector2(value.x, -value.y) * 50 if job.flat else value

func _ready() -> void:
	var scene: Node = load("res://level.tscn").instance()
	if job.late:
		add_child(scene)
	for i in job.classes.size():
		var mover := scene.get_child(i)
		var platform := body_of(job.classes[i], Vector3(4, 1, 4))
		mover.add_child(platform)
		var rider := body_of("KinematicBody2D" if job.flat else "KinematicBody", Vector3(1, 1, 1))
		rider.transform.origin = mover.transform.origin + vector(Vector3(0, 1.01, 0))
		add_child(rider)
		rides.append([mover, platform, rider])
	if not job.late:
		add_child(scene)

func _physics_process(_seconds: float) -> void:
	var seen := []
	for ride in rides:
		ride[2].move_and_slide(vector(Vector3(0, -1, 0)), vector(Vector3.UP).normalized())
		var server: Object = Physics2DServer if job.flat else PhysicsServer
		var collider = server.body_get_state(ride[1].get_rid(), PhysicsServer.BODY_STATE_TRANSFORM)
		seen.append({"mover": numbers(ride[0].transform.origin), "collider": numbers(collider.origin), "rider": numbers(ride[2].transform.origin)})
	ticks += 1
	if ticks == job.ticks:
		report({"rides": seen})
