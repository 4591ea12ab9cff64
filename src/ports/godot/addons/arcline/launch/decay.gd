@tool
extends RefCounted
## What some time under linear drag makes of a velocity and of an acceleration.

## Below this the closed forms would cancel, so a series is summed.
const SMALL := 0.05


## The distance for each unit of acceleration: t²/2 without drag.
static func pushed(time: float, drag: float) -> float:
	var x := drag * time
	if absf(x) > SMALL:
		return (time - coasted(time, drag)) / drag
	var series := 1.0
	if x != 0.0:
		for term in range(9, 2, -1):
			series = 1.0 - series * (x / term)
	return series * time * time / 2.0


## The distance for each unit of velocity: t without drag.
static func coasted(time: float, drag: float) -> float:
	if drag == 0.0:
		return time
	return (1.0 - kept(time, drag)) / drag if absf(drag * time) > SMALL else time - drag * pushed(time, drag)


## The share of the velocity that is left.
static func kept(time: float, drag: float) -> float:
	return exp(-drag * time)
