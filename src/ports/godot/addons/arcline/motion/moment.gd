@tool
extends RefCounted
## A scene time as one copy of a track sees it.

const Clock := preload("clock.gd")

var scene := 0.0
## Into the keys, from 0 to their duration.
var time := 0.0
## Seconds of motion so far, over all passes.
var elapsed := 0.0
## Rates are read just before [member time].
var before := false
var backward := false
var resting := false
var lapped := false
## How often this copy was fired before.
var firing := 0.0
## Scene seconds for which all keys go straight on, to measure a velocity with no jump or corner in the way.
var nudge := 0.0
## What that comes to in the keys' own time.
var drift := 0.0


## At the instant a pass ends, that is the pass's last moment.
func wind(clock: Clock, scene_time: float, nudged := 0.0) -> void:
	var start := clock.start
	var duration := clock.duration
	var lap := duration - clock.loop_from
	scene = scene_time
	nudge = nudged
	firing = 0.0
	if clock.period > 0.0:
		# A flight that fills its period has the instant at which the next begins.
		var slack := 1e-14 * (absf(scene) + absf(start))
		var firings := (scene - start + (slack if duration < clock.period - slack else -slack)) / clock.period
		if firings > 0.0 and firings < INF:
			firing = floorf(firings)
		start += firing * clock.period
	# Times that mean the end of a pass, such as start + 3 * duration, land this near it.
	var near := minf(1e-14 * (absf(scene) + absf(start)), 1e-3 * lap)
	var local := scene - start
	before = false
	backward = false
	lapped = false
	if not local > 0.0:
		time = 0.0
		elapsed = 0.0
		resting = not local >= -near or duration == 0.0
		drift = 0.0 if resting else nudge * clock.speed
		return
	time = local
	elapsed = minf(local, 1e100)
	resting = false
	if local > duration + near:
		resting = clock.loop == Clock.Loop.ONCE or clock.period > 0.0 or not local / lap < INF
		if resting:
			elapsed = duration
		else:
			var passes := ceilf((local - clock.loop_from - near) / lap) - 1.0
			time = maxf(local - passes * lap, clock.loop_from)
			lapped = passes > 0.0
			backward = clock.loop == Clock.Loop.PINGPONG and fmod(passes, 2.0) == 1.0
	var at_end := time >= duration - near
	if at_end:
		time = duration
	if backward:
		time = clock.loop_from + (duration - time)
	before = at_end != backward
	time *= clock.speed
	drift = 0.0 if resting else (-nudge if backward else nudge) * clock.speed
