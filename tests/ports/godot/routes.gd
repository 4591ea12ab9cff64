# ArclineRoute against the document's own routes, against closed forms, and against a search of every place.
extends "res://checks.gd"


func check_answers() -> void:
	var clip := ArclineClip.parse(job.routes.clip)
	for want: Dictionary in job.routes.tracks:
		var route := ArclineRoute.new(clip.track(want.track))
		var tolerance: float = want.length / 1000.0
		near(route.length, want.length, tolerance, want.track)
		for row: Dictionary in want.rows:
			near(route.position(row.distance), vector(row.position), tolerance, want.track)
			var found := route.nearest(vector(row.point))
			near(found.distance, row.along, tolerance, [want.track, row.point])
			near(found.position, vector(row.nearest), tolerance, [want.track, row.point])


func check_ties_and_bad_numbers() -> void:
	var lap := ArclineRoute.new(ArclineClip.parse(job.routes.clip).track("lap"))
	near(lap.nearest(Vector3(5, 0, 5)).distance, 5.0, 1e-3, "the middle of a square")
	near(lap.nearest(Vector3(-1, 0, -1)).distance, 0.0, 1e-3, "outside the corner where it closes")
	near(lap.position(-5.0), Vector3(0, 0, 5), 1e-3, "before the start")
	near(lap.position(NAN), Vector3.ZERO, 1e-3, "no number")
	near(lap.nearest(Vector3(INF, 0, 0)).distance, 0.0, 0.0, "no place")


func check_random_tracks() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 7
	for text: String in job.clips:
		for track in ArclineClip.parse(text).tracks:
			var route := ArclineRoute.new(track)
			var own := track.copy_at()
			var places := PackedVector3Array()
			for step in 200:
				places.append(track.position(own.start + own.duration * step / 200.0))
			for query in 4:
				var on := places[dice.randi_range(0, 199)]
				var point := on + Vector3(dice.randfn(), dice.randfn(), dice.randfn()) * query
				var found := route.nearest(point)
				var least := INF
				for place in places:
					least = minf(least, place.distance_to(point))
				expect(found.position.distance_to(point) <= least + 1e-3, [track.name, point, found.position, least])
				near(route.position(found.distance), found.position, 2e-3, [track.name, found.distance])
