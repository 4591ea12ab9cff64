# The cases that every player must pass. The job is their file.
extends "res://checks.gd"

const TYPES_BY_WIDTH := [TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3, TYPE_VECTOR4]

# Each is a track's answers, with the track.
var tracks := []


func check_reading() -> void:
	for scene: Dictionary in [job] + job.random:
		var clip := ArclineClip.parse(scene.clip)
		same(clip.error, "", "the error")
		same(clip.tracks.size(), scene.tracks.size(), "tracks")
		for want: Dictionary in scene.tracks:
			var track := clip.find(want.name)
			same([track.data, track.copies.size()], [want.data, int(want.copies)], want.name)
			tracks.append(want.merged({"track": track}))
	same(ArclineClip.parse(char(0xFEFF) + job.clip).error, "", "with a byte order mark")
	var missing := ArclineClip.parse(job.clip).why_missing("petrol")
	expect(missing.match('*no track named "petrol"*"patrol"*'), missing)


func check_damage() -> void:
	for want: Dictionary in job.damaged:
		var clip := ArclineClip.parse(want.text)
		expect(want.says in clip.error and clip.tracks.is_empty(), [want.says, clip.error])


func compare_pose(pose: ArclinePose, want: Dictionary, what: Array) -> void:
	near(pose.position, vector(want.position), 0.001, what)
	near(pose.velocity, vector(want.velocity), 0.05 + 0.02 * vector(want.velocity).length(), [what, "velocity"])
	near(pose.scale, vector(want.scale), 0.001, [what, "scale"])
	near(Vector3(pose.size, pose.fov, pose.aspect), Vector3(want.size, want.fov, want.aspect), 0.001, [what, "lens"])
	same([pose.visible, ["idle", "walk", "run"][pose.gait]], [want.visible, want.gait], what)
	var wanted := Quaternion(want.rotation[0], want.rotation[1], want.rotation[2], want.rotation[3])
	var between := pose.rotation.inverse() * wanted
	var half := atan2(Vector3(between.x, between.y, between.z).length(), absf(between.w))
	near(rad_to_deg(2.0 * half), 0.0, 0.5, [what, "degrees"])


func check_poses() -> void:
	var reused := ArclinePose.new()
	for case: Dictionary in tracks:
		var track: ArclineTrack = case.track
		for want: Dictionary in case.poses:
			var what := [case.name, want.time]
			compare_pose(track.pose(want.time, want.copy, reused), want, what)
			near(track.position(want.time, want.copy), vector(want.position), 0.001, what)
			same(track.channel_names().size(), want.channels.size(), what)
			for channel: Dictionary in want.channels:
				var value: Variant = track.value(channel.name, want.time, want.copy)
				same(typeof(value), TYPES_BY_WIDTH[channel.value.size() - 1], what)
				for i: int in channel.value.size():
					near(value if value is float else value[i], channel.value[i], 0.001, [what, channel.name])


func check_playbacks() -> void:
	var heard := []
	for case: Dictionary in tracks:
		var player := ArclinePlayer.new(case.track)
		player.marker_passed.connect(
			func(marker: ArclineMarker, copy: int, time: float) -> void:
				heard.append([marker.name, marker.data, copy, time])
		)
		for step: Dictionary in case.playback:
			var what := [case.name, step.do, step.time]
			heard.clear()
			match step.do:
				"retarget":
					player.retarget(vector(step.from), vector(step.to))
				"speed":
					player.speed = step.value
				"play", "pause":
					player.call(step.do)
				_:
					player.call(step.do, step.value)
			same(heard.size(), step.events.size(), [what, "events"])
			for i in mini(heard.size(), step.events.size()):
				var event: Dictionary = step.events[i]
				same(heard[i].slice(0, 3), [event.name, event.data, int(event.copy)], what)
				near(heard[i][3], event.time, 1e-9, what)
			near(player.time, step.time, 1e-9, what)
			same(player.is_finished(), step.finished, what)
			compare_pose(player.pose(step.pose.copy), step.pose, what)


func check_a_seek_in_a_handler_drops_the_events_that_are_left() -> void:
	var player := ArclinePlayer.new(ArclineClip.parse(job.clip).track("patrol"))
	var heard := []
	var handler := func(marker: ArclineMarker, _copy: int, _time: float) -> void:
		heard.append(marker.name)
		player.seek(1.0)
	player.marker_passed.connect(handler)
	player.advance(100.0)
	player.marker_passed.disconnect(handler)
	same([heard, player.time], [["lap"], 1.0], "after the step")


func compare_places(places: PackedVector3Array, want: Array, what: Array) -> void:
	same(3 * places.size(), want.size(), what)
	for index in places.size() if 3 * places.size() == want.size() else 0:
		near(places[index], vector(want, index), 0.001, what)


func check_crowds() -> void:
	for case: Dictionary in tracks:
		for want: Dictionary in case.get("crowd", {}).get("all", []):
			var places: PackedVector3Array = case.track.positions(want.time)
			compare_places(places.slice(0, want.positions.size() / 3), want.positions, [case.name, want.time])


func check_guns() -> void:
	for case: Dictionary in tracks:
		for steps: Array in case.get("crowd", {}).get("guns", []):
			var gun := ArclineGun.new(case.track)
			for step: Dictionary in steps:
				var given := ["from", "aim", "facing"].map(
					func(key: String) -> Vector3: return vector(step[key]) if step.has(key) else Vector3.INF
				)
				gun.advance(step.seconds, given[0], given[1], given[2])
				gun.remove(step.get("remove", -1))
				var what := [case.name, gun.time]
				compare_places(gun.positions(), step.positions, what)
				var bases: Array[Basis] = []
				var tints := PackedColorArray()
				gun.looks(bases, tints)
				for index: int in step.copies.size():
					var corner := Vector3(1, 2, 3)
					near(bases[index] * corner, gun.pose(index).transform().basis * corner, 0.001, what)
					same(tints[index], gun.pose(index).tint, what)
					same(gun.copy_of(index), int(step.copies[index]), what)
					near(gun.pose(index).position, vector(step.positions, index), 0.001, what)


func check_shots() -> void:
	for want: Dictionary in job.shots:
		var shot := ArclineShot.new()
		for key: String in want.shot:
			var given: Variant = want.shot[key]
			if key == "arc":
				shot.high_arc = given == "high"
			else:
				expect(key.to_snake_case() in shot, ["a shot has no", key])
				shot.set(key.to_snake_case(), vector(given) if given is Array else given)
		var flight := shot.solve()
		same(flight.miss, ArclineFlight.Miss[want.miss.to_snake_case().to_upper()], want.shot)
		same(flight.nearest_figure, figure(want.get("nearestFigure", "none")), want.shot)
		near(flight.nearest_value, want.get("nearestValue", 0.0), 1e-4, want.shot)
		if flight.miss != ArclineFlight.Miss.NONE or not want.has("measures"):
			continue
		for key: String in want.measures:
			var value: float = want.measures[key]
			near(flight.measure(figure(key)), value, 1e-6 * (1.0 + absf(value)), [key, want.shot])
		near(flight.position(want.time), vector(want.position), 0.001, want.shot)
		near(flight.velocity(want.time), vector(want.velocity), 0.001, want.shot)


func figure(key: String) -> ArclineFlight.Figure:
	return ArclineFlight.Figure[key.to_snake_case().to_upper()]


func check_sprites() -> void:
	for case: Dictionary in job.sprites:
		var track := ArclineClip.parse(case.clip).track("walk")
		var sprite := ArclineSpritePose.new(case.plane, case.axes)
		for want: Dictionary in case.moments:
			var what := [case.plane, case.axes, want.time]
			sprite.follow(track.pose(want.time))
			near(sprite.position, Vector2(want.x, want.y), case.tolerance, what)
			near(angle_difference(sprite.angle, deg_to_rad(want.angle)), 0.0, deg_to_rad(0.5), what)
			near(angle_difference(sprite.tilt, deg_to_rad(want.tilt)), 0.0, deg_to_rad(0.5), what)
			same(sprite.flipped, want.flipped, what)


# Godot's vectors have single precision, so a missile is held to a clip's tolerance and a millionth of its way.
func check_missiles() -> void:
	for case: Dictionary in job.missiles:
		var keys: Dictionary = JSON.parse_string(case.document).tracks[0]
		keys.direction = (keys.get("direction", []) + [0.0, 0.0, 0.0]).slice(0, 3)
		var missile := ArclineMissile.new(ArclineMissileSettings.read(ArclineField.new(keys)))
		missile.advance(1.0, Vector3.ZERO)
		missile.fire(vector(case.from), vector(case.target))
		for step: Dictionary in case.steps:
			same(missile.advance(step.seconds, vector(step.target)), ArclineMissile.State[step.state.to_upper()], keys)
			near(missile.position, vector(step.position), 0.001 + 1e-6 * missile.speed * missile.time, keys)
			near(missile.direction, vector(step.direction), 0.001, keys)
			near(missile.time, step.time, 1e-4, keys)
	for text: String in job.missileClips:
		var clip := ArclineClip.parse(text)
		var track := clip.track("missile")
		var missile := ArclineMissile.new(track.missile)
		while missile.chase(0.07, clip.track("prey")) == ArclineMissile.State.FLYING:
			near(missile.position, track.position(track.copies[0].start + missile.time), 0.002, clip.axes)
		near(missile.time, track.copies[0].duration, 1e-4, clip.axes)
