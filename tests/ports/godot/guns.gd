# The gun nodes, on the clips of addon-nodes.test.js.
extends "res://checks.gd"


func add_gun(gun: Node, file: String, track := "") -> Node:
	gun.clip = load(file)
	gun.track = track
	gun.muzzle = Node2D.new() if gun is Node2D else Node3D.new()
	gun.target = gun.muzzle.duplicate()
	for node: Node in [gun, gun.muzzle, gun.target]:
		add_child(node)
	gun.set_process(false)
	return gun


# What the renderer is given for each shot: its global transform and its alpha.
func drawn(gun: Node) -> Array:
	var shots := []
	var stride := 12 if gun is Node2D else 16
	for index: int in gun.multimesh.visible_instance_count:
		var n: PackedFloat32Array = gun.multimesh.buffer.slice(stride * index, stride * (index + 1))
		var placed: Variant = Transform2D(Vector2(n[0], n[4]), Vector2(n[1], n[5]), Vector2(n[3], n[7]))
		if gun is Node3D:
			var basis := Basis(Vector3(n[0], n[4], n[8]), Vector3(n[1], n[5], n[9]), Vector3(n[2], n[6], n[10]))
			placed = Transform3D(basis, Vector3(n[3], n[7], n[11]))
		shots.append({"at": gun.global_transform * placed, "alpha": n[-1]})
	return shots


func check_a_2d_gun_fires_on_time_at_the_real_target() -> void:
	var gun: ArclineGun2D = add_gun(ArclineGun2D.new(), "res://flat.clip.json")
	var ends := []
	gun.finished.connect(func() -> void: ends.append(true))
	gun.position = Vector2(7, 7)
	gun.muzzle.position = Vector2(100, 200)
	gun.target.position = Vector2(100, 0)
	gun.advance(0.9)
	same(drawn(gun), [], "before its start")
	gun.advance(1.1)
	var shots := drawn(gun)
	same(shots.size(), 3, "shots")
	for i in shots.size():
		var way: Vector2 = [Vector2.RIGHT, Vector2.UP, Vector2.LEFT][i]
		near(shots[i].at.origin, Vector2(100, 200) + 10 * way, 0.001, "position")
		near(shots[i].at.x, 2 * way, 0.02, "front and scale")
		near(shots[i].alpha, 0.5, 0.001, "opacity")
	var manual: Node = load("res://manual_physics_process.gd").new()
	manual.gun = gun
	manual.hero = gun.target
	gun.target.position = Vector2(100, 175)
	manual._physics_process(0.0)
	manual._physics_process(0.0)
	same(manual.health, 9, "a shot hits once")
	manual.free()
	gun.positions_only = true
	gun.advance(0.5)
	shots = drawn(gun)
	same([shots.size(), shots[1].alpha, shots[1].at.x], [2, 1.0, Vector2.RIGHT], "positions only")
	near(shots[1].at.origin, Vector2(85, 200), 0.001, "positions only")
	gun.advance(1.0)
	gun.advance(1.0)
	same([drawn(gun), ends], [[], [true]], "the end")


func check_a_3d_gun_waits_to_be_fired_and_follows_its_muzzle() -> void:
	var gun: ArclineGun3D = add_gun(ArclineGun3D.new(), "res://solid.clip.json", "ahead")
	gun.autoplay = false
	gun.rotation.y = 1.0
	gun.muzzle.look_at_from_position(Vector3(1, 2, 3), Vector3(4, 2, 7))
	gun.advance(5.0)
	same(drawn(gun), [], "unfired")
	gun.fire()
	gun.advance(1.0)
	near(drawn(gun)[0].at.origin, Vector3(7, 2, 11), 0.001, "position")
	near(-drawn(gun)[0].at.basis.z, Vector3(0.6, 0, 0.8), 0.009, "front")
	gun.positions_only = true
	gun.advance(1.0)
	near(drawn(gun)[0].at.origin, Vector3(13, 2, 19), 0.001, "positions only")
	same([gun.hit(Vector3(13, 3, 19), 0.9), gun.hit(Vector3(13, 3, 19), 1.1)], [0, 1], "hits")
	gun.track = "coin"
	expect("not an emitter" in gun.error, gun.error)


func check_a_hail_of_scattered_speeds_is_placed_where_its_poses_are() -> void:
	var gun := ArclineGun.new(ArclineClipFile.of(load("res://hail.clip.json")).clip.track("hail"))
	for step in 4:
		gun.advance(0.5)
		var places := gun.positions()
		same(places.size() > 100, true, "hail is in flight")
		for index in places.size():
			near(places[index], gun.pose(index).position, 2e-4, "a shot of hail")


func check_a_gun_takes_up_a_changed_clip() -> void:
	ArclineClipFile.watching = true
	var text := FileAccess.get_file_as_string("res://solid.clip.json")
	FileAccess.open("user://gun.clip.json", FileAccess.WRITE).store_string(text)
	var gun: ArclineGun3D = add_gun(ArclineGun3D.new(), "user://gun.clip.json", "ahead")
	gun.advance(1.0)
	gun.speed = 0.0
	gun.set_process(true)
	FileAccess.open("user://gun.clip.json", FileAccess.WRITE).store_string(job.faster)
	await gun.reloaded
	gun.advance(0.5)
	near(drawn(gun)[0].at.origin, Vector3(0, 0, -30), 0.001, "twice as fast")
