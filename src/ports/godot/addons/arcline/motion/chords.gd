@tool
extends RefCounted
## A smooth way as straight lines between even times, for shots that are each somewhere else on it.

const Keys := preload("keys.gd")

const MOST := 8192

var per_second: float
## For each chord, where its line is at time 0, and its velocity. Empty if they do not fit, as at a corner.
var origins := PackedVector3Array()
var velocities := PackedVector3Array()


## Lengths in the clip are [param factor] times those of the keys.
func _init(way: Keys, seconds: float, factor: float) -> void:
	var extent := 0.0
	var sharpest := 0.0
	for key in way.times.size():
		var span := way.times[mini(key + 1, way.times.size() - 1)] - way.times[key]
		var bend := way.vectors[4 * key + 2] * 2.0
		extent = maxf(extent, way.vectors[4 * key].length())
		sharpest = maxf(sharpest, maxf(bend.length(), (bend + way.vectors[4 * key + 3] * (6.0 * span)).length()))
	# A tenth of a clip's usual tolerance, or what floats lose of a long way.
	var tolerance := maxf(1e-4 / absf(factor), 1e-6 * extent)
	# A chord strays by an eighth of the acceleration times the square of its seconds.
	var wanted := ceilf(seconds * sqrt(sharpest / (4.0 * tolerance)))
	if not (wanted <= MOST and seconds > 1e-6):
		return
	var count := maxi(int(wanted), 1)
	per_second = count / seconds
	# With one more, that stays at the end.
	for chord in count + 1:
		var from := way.vector(chord / per_second)
		var step := way.vector((chord + 1) / per_second) - from
		origins.append(from - step * chord)
		velocities.append(step * per_second)
	for time in way.times:
		var chord := clampi(int(time * per_second), 0, count)
		var place := origins[chord] + velocities[chord] * time
		if maxf(place.distance_to(way.vector(time)), place.distance_to(way.vector(time, true))) > tolerance:
			origins.clear()
			return
