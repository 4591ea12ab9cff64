# Times the add-on beside Godot's own curve, and its guns beside a plain loop.
extends Node

# Godot has only a wall clock, so the least of many short rounds is taken.
const ROUNDS := 100
const QUERIES := 2000

var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))


func _ready() -> void:
	time_path()
	time_nearest()
	time_guns()
	get_tree().quit()


func best_microseconds(work: Callable, rounds := ROUNDS) -> float:
	var best := INF
	for each in rounds:
		var began := Time.get_ticks_usec()
		work.call()
		best = minf(best, Time.get_ticks_usec() - began)
	return best


# The Bezier handles that give Arcline's `uniform` curve, mirrored ends included.
func curve_through(rows: Array) -> Curve3D:
	var points := rows.map(func(row: Array) -> Vector3: return Vector3(row[0], row[1], row[2]))
	points = [2 * points[0] - points[1]] + points + [2 * points[-1] - points[-2]]
	var curve := Curve3D.new()
	for i in range(1, points.size() - 1):
		var handle: Vector3 = (points[i + 1] - points[i - 1]) / 6
		curve.add_point(points[i], -handle, handle)
	return curve


func worst_millimetres(at_share: Callable) -> float:
	var worst := 0.0
	for row: Array in job.rows:
		worst = maxf(worst, Vector3(row[1], row[2], row[3]).distance_to(at_share.call(row[0] / job.length)))
	return 1000.0 * worst


func time_path() -> void:
	var path := Path3D.new()
	var follower := PathFollow3D.new()
	var curve := curve_through(job.points)
	path.curve = curve
	path.add_child(follower)
	add_child(path)
	var player := ArclinePlayer3D.new()
	player.clip = load("res://path.clip.json")
	player.add_child(Node3D.new())
	add_child(player)
	var track := player.player.track
	var places := PackedFloat64Array()
	for query in QUERIES:
		places.append(randf() * job.length)
	var ours := worst_millimetres(func(share: float) -> Vector3: return track.position(share * job.length))
	var length := curve.get_baked_length()
	var theirs := worst_millimetres(func(share: float) -> Vector3: return curve.sample_baked(share * length))
	var position := func() -> void:
		for place in places:
			track.position(place)
	var baked := func() -> void:
		for place in places:
			curve.sample_baked(place)
	var play := func() -> void:
		player.seek(0.0)
		for query in QUERIES:
			player.advance(0.25)
	var follow := func() -> void:
		for query in QUERIES:
			follower.progress += 0.25
	print("### One object\n\n| Method | Microseconds | Worst error, mm |\n| --- | --- | --- |")
	for row: Array in [
		["`ArclineTrack.position`", position, ours],
		["`Curve3D.sample_baked`", baked, theirs],
		["A frame of `ArclinePlayer3D`", play, ours],
		["A frame of `PathFollow3D`", follow, theirs],
	]:
		print("| %s | %.2f | %.2f |" % [row[0], best_microseconds(row[1]) / QUERIES, row[2]])


func time_nearest() -> void:
	var track := ArclineClipFile.of(load("res://long.clip.json")).clip.tracks[0]
	var curve := curve_through(job.long)
	var baking := best_microseconds(curve.get_baked_length, 1)
	var routes: Array[ArclineRoute] = []
	var making := best_microseconds(func() -> void: routes.append(ArclineRoute.new(track)), 1)
	var route := routes[0]
	var points := PackedVector3Array()
	for query in 50:
		points.append(route.position(route.length * query / 50) + Vector3(3, 2, 1))
		var theirs := curve.get_closest_point(points[-1]).distance_to(points[-1])
		if absf(route.nearest(points[-1]).position.distance_to(points[-1]) - theirs) > 0.02:
			push_error("The two find different places near %s." % points[-1])
	var nearest := func() -> void:
		for point in points:
			route.nearest(point)
	var closest := func() -> void:
		for point in points:
			curve.get_closest_offset(point)
	var ours := best_microseconds(nearest, 20) / points.size()
	var godots := best_microseconds(closest, 5) / points.size()
	print("\n### The nearest place on 10,000 points\n")
	print("| Method | Making, ms | Microseconds | Times as fast (goal: 20) |\n| --- | --- | --- | --- |")
	print("| `Curve3D.get_closest_offset` | %.0f | %.0f | |" % [baking / 1000, godots])
	print("| `ArclineRoute.nearest` | %.0f | %.0f | %.0f |" % [making / 1000, ours, godots / ours])


func time_guns() -> void:
	var positions := PackedVector3Array()
	positions.resize(10_000)
	var velocities := positions.duplicate()
	velocities.fill(Vector3.ONE)
	var loop := func(delta: float) -> void:
		for i in positions.size():
			positions[i] += velocities[i] * delta
	var plain := best_microseconds(loop.bind(1.0 / 60))
	print("\n### A frame of 10,000 shots, in milliseconds\n")
	print("| Shots | `ArclineGun` | Over the plain loop (goal: 3) | Node, `positions_only` | Node |")
	print("| --- | --- | --- | --- | --- |\n| A plain loop over straight ones | %.2f | | | |" % (plain / 1000))
	var clip: JSON = load("res://storms.clip.json")
	for track in ArclineClipFile.of(clip).clip.track_names():
		var node := ArclineGun3D.new()
		node.clip = clip
		node.track = track
		add_child(node)
		node.advance(2.0)
		var whole := best_microseconds(node.advance.bind(0.001), 5)
		node.positions_only = true
		var drawn := best_microseconds(node.advance.bind(0.001))
		var frame := func() -> void:
			node.gun.advance(0.001)
			node.gun.positions()
		var bare := best_microseconds(frame)
		if node.gun.count() != positions.size():
			push_error("Only %d shots are in flight." % node.gun.count())
		print("| %s | %.2f | %.1f | %.2f | %.1f |" % [track, bare / 1000, bare / plain, drawn / 1000, whole / 1000])
		node.free()
