# Times Curve3D.interpolate_baked on the workload that ARCLINE_WORKLOAD names, and finds its worst error.
extends SceneTree

# Godot has only a wall clock, so a round is kept shorter than the system's time slice.
const QUERIES := 2048
const ROUNDS := 200


func read(suffix: String) -> Dictionary:
	var file := File.new()
	file.open(OS.get_environment("ARCLINE_WORKLOAD") + suffix, File.READ)
	return parse_json(file.get_as_text())


# The Bezier handles that give Arcline's `uniform` curve, mirrored ends included.
func curve_through(rows: Array) -> Curve3D:
	var points := []
	for row in rows:
		points.append(Vector3(row[0], row[1], row[2]))
	points.push_front(2 * points[0] - points[1])
	points.push_back(2 * points[-1] - points[-2])
	var curve := Curve3D.new()
	for i in range(1, points.size() - 1):
		var handle: Vector3 = (points[i + 1] - points[i - 1]) / 6
		curve.add_point(points[i], -handle, handle)
	return curve


func _init() -> void:
	var curve := curve_through(read(".json").tracks[0].points)
	var expected := read(".expected.json")
	var length := curve.get_baked_length()

	var worst := 0.0
	for row in expected.rows:
		var found := curve.interpolate_baked(row[0] / expected.length * length)
		worst = max(worst, found.distance_to(Vector3(row[1], row[2], row[3])))

	var best := INF
	var best_empty := INF
	for _round in range(ROUNDS):
		var distances := []
		for _query in range(QUERIES):
			distances.append(randf() * length)
		var began := OS.get_ticks_usec()
		for distance in distances:
			curve.interpolate_baked(distance)
		var between := OS.get_ticks_usec()
		for _distance in distances:
			pass
		best_empty = min(best_empty, OS.get_ticks_usec() - between)
		best = min(best, between - began)

	print(to_json({"nanoseconds": 1000.0 * (best - best_empty) / QUERIES, "worstMillimetres": 1000 * worst}))
	quit()
