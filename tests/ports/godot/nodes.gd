# The player nodes, on the clips of addon-nodes.test.js. All answers are closed forms.
extends "res://checks.gd"

const MANUAL := ArclinePlayer3D.Stepping.MANUAL


func add_player(player: Node, file: String, track: String, child: Node, manual := true) -> Node:
	player.clip = load(file)
	player.track = track
	if manual:
		player.stepping = MANUAL
	player.add_child(child)
	add_child(player)
	return player


func solid(track: String, child := Node3D.new(), file := "res://level.clip.json") -> ArclinePlayer3D:
	return add_player(ArclinePlayer3D.new(), file, track, child)


func listen(player: Node) -> Array:
	var heard := []
	player.marker_passed.connect(
		func(marker: String, data: String, copy: int) -> void: heard.append([marker, data, copy])
	)
	player.finished.connect(func() -> void: heard.append("finished"))
	return heard


func check_a_child_is_moved_turned_and_scaled_about_the_node() -> void:
	var model := Node3D.new()
	model.scale = Vector3(1, 2, 1)
	var player := solid("walk", model)
	player.position.y = 10
	var heard := listen(player)
	var places := []
	player.marker_passed.connect((func() -> void: places.append(model.position)).unbind(3))
	player.speed = 2.0
	player.advance(1.0)
	near(model.global_position, Vector3(4, 10, 0), 0.001, "position")
	near(places[0], Vector3(4, 0, 0), 0.001, "as a handler sees it")
	near(-model.basis.z.normalized(), Vector3.RIGHT, 0.009, "front")
	near(model.scale, Vector3(2, 4, 2), 0.002, "scale")
	near(player.value("heat"), Vector2(2, 4), 0.001, "channel")
	player.pause()
	player.advance(9.0)
	same(heard, [["early", '{"door": 7}', 0]], "paused")
	player.play()
	player.advance(9.0)
	player.advance(9.0)
	same(heard.slice(1), [["late", "", 0], "finished"], "to the end")
	player.seek(3.5)
	near(model.position, Vector3(7, 0, 0), 0.001, "after a seek")
	player.advance(1.0)
	same(heard.slice(3), ["finished"], "again")


func check_a_saved_scene_brings_its_clip_and_plays_alone() -> void:
	var player := solid("walk")
	player.stepping = ArclinePlayer3D.Stepping.AUTOMATIC
	player.show_path = true
	player.get_child(0).owner = player
	var scene := PackedScene.new()
	scene.pack(player)
	ResourceSaver.save(scene, "user://saved.tscn")
	# An export packs what a scene depends on.
	expect("res://level.clip.json" in " ".join(ResourceLoader.get_dependencies("user://saved.tscn")), "dependency")
	var loaded: ArclinePlayer3D = load("user://saved.tscn").instantiate()
	add_child(loaded)
	await frames(4)
	expect(loaded.player.time > 0.0, "it plays")
	near(loaded.get_child(0).position, Vector3(2.0 * loaded.player.time, 0, 0), 0.001, "position")
	same(loaded.get_child_count(), 1, "the path is no child of the game's")
	near((loaded.get_child(1, true) as MeshInstance3D).mesh.get_aabb().end.x, 8.0, 0.001, "the path's end")


func check_copies_get_duplicates_and_keep_them_when_one_is_freed() -> void:
	var player := solid("wave", Area3D.new())
	player.advance(1.5)
	await frames(2)
	for copy in 4:
		same([player.get_child(copy).visible, player.get_child(copy).can_process()], [copy < 2, copy < 2], copy)
	player.node_of(1).free()
	player.advance(1.0)
	await frames(2)
	same([player.get_child_count(), player.node_of(1)], [3, null], "it stays dead")
	near(player.node_of(2).position, Vector3(0, 0, 1), 0.001, "copy 2")
	expect(player.node_of(2).visible and player.node_of(2).can_process(), "copy 2 is back")


func check_a_launch_is_retargeted_to_global_places() -> void:
	var player := solid("shell")
	player.transform = Transform3D(Basis(Vector3.UP, 1.0), Vector3(5, 6, 7))
	var script: Node = load("res://manual_fire_at.gd").new()
	script.fire_at(player, Vector3(1, 1, 1), Vector3(-9, 1, 5))
	script.free()
	player.advance(1.0)
	near(player.node_of(0).global_position, Vector3(-4, 6, 3), 0.001, "the top")
	near(-player.node_of(0).global_basis.z, Vector3(-10, 0, 4).normalized(), 0.009, "front")


func check_an_end_follows_its_anchor() -> void:
	var player := add_player(ArclinePlayer2D.new(), "res://side-godot.clip.json", "coin", Node2D.new())
	player.position = Vector2(10, 10)
	same([player.move_anchor("hat", Vector2.ZERO), player.move_anchor("hud", Vector2(110, 50))], [false, true], "tied")
	player.seek(1.0)
	near(player.node_of(0).global_position, Vector2(60, 26), 0.001, "half way, 4 above the chord")


func check_a_camera_gets_its_lens() -> void:
	var camera := Camera3D.new()
	solid("rail", camera).advance(1.0)
	near(camera.fov, 45.0, 0.001, "fov")
	near(-camera.basis.z, Vector3.BACK, 0.009, "view")


func check_a_sprite_turns_flips_and_fades() -> void:
	var up := Vector2(3, -4).angle()
	for axes: String in ["godot", "screen"]:
		var sprite := Sprite2D.new()
		var player: ArclinePlayer2D = add_player(ArclinePlayer2D.new(), "res://side-%s.clip.json" % axes, "", sprite)
		player.show_path = true
		player.advance(1.0)
		near(sprite.position, Vector2(150, -200), 0.001, axes)
		near(Vector3(sprite.rotation, sprite.modulate.a, 0), Vector3(up, 0.5, 0), 0.009, axes)
		near(sprite.scale, Vector2(2, 3), 0.001, axes)
		player.facing = ArclinePlayer2D.Facing.FLIP_AND_TILT
		player.advance(2.0)
		near(sprite.transform.x, Vector2(-3, 4) / 5 * 2, 0.02, "its front, on the way back")
		expect(sprite.transform.y.y > 0.0, "it is upright")
		player.advance(2.0)
		near(sprite.scale, Vector2(2, 3), 0.001, "forwards again")
		player.position = Vector2(50, 50)
		player.retarget(Vector2(0, 100), Vector2(200, 300))
		near(sprite.global_position, Vector2(100, 200), 0.001, "retargeted")
		player = add_player(ArclinePlayer2D.new(), "res://above-%s.clip.json" % axes, "walk", Sprite2D.new())
		player.advance(1.0)
		near(player.node_of(0).position, Vector2(150, -200), 0.001, [axes, "from above"])
		near(player.node_of(0).rotation, up, 0.009, [axes, "from above"])


func box(body: Node, size: Variant) -> Node:
	var collider: Node = CollisionShape2D.new() if size is Vector2 else CollisionShape3D.new()
	collider.shape = RectangleShape2D.new() if size is Vector2 else BoxShape3D.new()
	collider.shape.size = size
	body.add_child(collider)
	return body


func check_a_platform_carries_its_rider() -> void:
	for nested: bool in [false, true]:
		var platforms := [box(AnimatableBody2D.new(), Vector2(200, 50)), box(AnimatableBody3D.new(), Vector3(4, 1, 4))]
		var children := [Node2D.new(), Node3D.new()] if nested else platforms
		for i in 2 if nested else 0:
			children[i].add_child(platforms[i])
		var riders := [box(CharacterBody2D.new(), Vector2(50, 50)), box(CharacterBody3D.new(), Vector3.ONE)]
		riders[0].position = Vector2(1000, -50.1)
		riders[1].position = Vector3(20, 1.002, 0)
		var players := [
			add_player(ArclinePlayer2D.new(), "res://side-godot.clip.json", "lift", children[0], false),
			add_player(ArclinePlayer3D.new(), "res://level.clip.json", "lift", children[1], false),
		]
		for rider: Node in riders:
			add_child(rider)
		for step in 70:
			await physics_steps(1)
			riders[0].velocity = Vector2(0, 50)
			riders[1].velocity = Vector3.DOWN
			for rider: Node in riders:
				rider.move_and_slide()
		# A rider learns of its floor in its first steps, in each of which that moves by a sixtieth.
		near(riders[0].position, Vector2(1150, -100), 3 * 158.0 / 60, ["2D", nested])
		near(riders[1].position, Vector3(23, 2, 0), 3 * 3.2 / 60, ["3D", nested])
		for node: Node in players + riders:
			node.free()


func check_a_rigid_body_lands_on_a_solved_target() -> void:
	var script: Node = load("res://manual_throw.gd").new()
	var ball: RigidBody3D = box(RigidBody3D.new(), Vector3.ONE)
	ball.position = Vector3(0, 50, 0)
	add_child(ball)
	await physics_steps(1)
	script.throw(ball, Vector3(20, 52, 5))
	script.free()
	await physics_steps(90)
	near(ball.position, Vector3(20, 52, 5), 0.001, "after 1.5 s")
	ball.free()


func check_the_inspector_lists_tracks_and_says_what_is_wrong() -> void:
	var player := ArclinePlayer3D.new()
	var problem := func() -> String: return " ".join(player._get_configuration_warnings())
	expect(problem.call().match("There is no clip*moves its children*"), problem.call())
	player.add_child(Node3D.new())
	player.clip = load("res://level.clip.json")
	same(problem.call(), "", "all is well")
	var listed := player.get_property_list().filter(func(property: Dictionary) -> bool: return property.name == "track")
	same(listed[0].hint_string, "walk,wave,shell,rail,lift", "the list")
	player.track = "wlak"
	expect(problem.call().match('*no track named "wlak"*"walk"*'), problem.call())
	player.clip = load("res://unity.clip.json")
	expect(player.error.match('*"unity"*mirrored*--axes godot*'), player.error)
	player.clip = load("res://document.json")
	expect("a document, not a clip" in player.error, player.error)
	player.free()
	var flat := ArclinePlayer2D.new()
	flat.clip = load("res://level.clip.json")
	expect("3D document" in flat.error, flat.error)
	flat.free()


func write(text: String) -> void:
	FileAccess.open("user://live.clip.json", FileAccess.WRITE).store_string(text)


# Waits until the nodes have had two looks at the file.
func change(text: String) -> void:
	write(text)
	var until := Time.get_ticks_msec() + 2 * ArclineClipFile.POLL_MILLISECONDS
	while Time.get_ticks_msec() <= until:
		await frames(1)
	await frames(2)


func check_a_changed_clip_is_played_on_from_the_same_time() -> void:
	same(ArclineClipFile.watching, OS.is_debug_build(), "by default")
	ArclineClipFile.watching = true
	write(FileAccess.get_file_as_string("res://level.clip.json"))
	var walk := solid("walk", Node3D.new(), "user://live.clip.json")
	var wave := solid("wave", Node3D.new(), "user://live.clip.json")
	var aimed := solid("walk", Node3D.new(), "user://live.clip.json")
	var heard := listen(walk)
	walk.reloaded.connect(func() -> void: heard.append("reloaded"))
	ArclineClipFile.of(walk.clip).reload_failed.connect(func(why: String) -> void: heard.append(why))
	walk.speed = 0.5
	walk.advance(2.0)
	walk.pause()
	aimed.retarget(Vector3.ZERO, Vector3(0, 0, 20))
	aimed.advance(2.0)
	await frames(2)
	same(heard.size(), 1, "the first marker")

	await change(job.longer)
	near(walk.node_of(0).position, Vector3(3, 0, 0), 0.001, "longer")
	near(aimed.node_of(0).position, Vector3(0, 0, 10), 0.001, "still retargeted")
	same([walk.player.time, walk.player.speed, walk.player.playing], [1.0, 0.5, false], "what stays")
	same(wave.get_child_count(), 6, "more copies")

	await change(job.shorter.left(300))
	expect(heard.size() == 3 and "damaged" in heard[2], heard)
	await change(job.renamed)
	expect('no track named "walk"' in walk.error, walk.error)
	near(walk.node_of(0).position, Vector3(3, 0, 0), 0.001, "the old motion")

	await change(job.shorter)
	near(walk.node_of(0).position, Vector3(1, 0, 0), 0.001, "shorter")
	same([walk.error, wave.get_child_count()], ["", 2], "mended")
	walk.play()
	walk.advance(5.0)
	same([heard[1]] + heard.slice(3), ["reloaded", "reloaded", ["late", "", 0]], "no marker is repeated")

	ArclineClipFile.watching = false
	await change(job.longer)
	near(walk.node_of(0).position, Vector3(3.5, 0, 0), 0.001, "unwatched")
