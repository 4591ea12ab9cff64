@tool
extends RefCounted
## Height under drag and a gravity that is multiplied by [member fall] after the top.

const Decay := preload("decay.gd")

const MOST_STEPS := 60

## The velocity at time 0.
var upward := 0.0
var gravity := 0.0
var drag := 0.0
var fall := 1.0


## 0 if it falls from the start, and endless if it never turns down.
func top_time() -> float:
	if not gravity > 0.0:
		return INF
	var plain := maxf(upward / gravity, 0.0)
	# Kahan's form of log(1 + x) / x, in which the rounding of the sum cancels.
	var sum := 1.0 + drag * plain
	return plain if sum == 1.0 else plain * log(sum) / (sum - 1.0)


func height(time: float) -> float:
	var falling := 0.0 if fall == 1.0 else Decay.pushed(maxf(time - top_time(), 0.0), drag)
	return upward * Decay.coasted(time, drag) - gravity * (Decay.pushed(time, drag) + (fall - 1.0) * falling)


func climb(time: float) -> float:
	var falling := 0.0 if fall == 1.0 else Decay.coasted(maxf(time - top_time(), 0.0), drag)
	return upward * Decay.kept(time, drag) - gravity * (Decay.coasted(time, drag) + (fall - 1.0) * falling)


## When it is at a height on its way down; 0 if it never is.
func time_down_to(rise: float) -> float:
	var drop := height(top_time()) - rise
	return 0.0 if drop < -1e-12 * absf(rise) else top_time() + _time_to_drop(drop)


## Sets and gives the upward velocity whose top is at that height.
func reach(top: float) -> float:
	upward = sqrt(2.0 * gravity * top)
	for step in MOST_STEPS if drag > 0.0 else 0:
		if _settles((height(top_time()) - top) / (upward / (gravity + drag * upward))):
			break
	return upward


## The flight time with a top that is [param apex] above the higher end. Sets the upward velocity.
func time_over(apex: float, rise: float) -> float:
	var top := maxf(rise, 0.0) + apex
	reach(top)
	return top_time() + _time_to_drop(top - rise)


## Sets the upward velocity with which it has risen so far after that time.
func solve_for_upward(rise: float, duration: float) -> void:
	var whole := Decay.coasted(duration, drag)
	var sag := gravity * Decay.pushed(duration, drag)
	upward = (rise + sag) / whole
	if fall == 1.0 or top_time() >= duration:
		return
	var all_falling := (rise + fall * sag) / whole
	upward = all_falling if all_falling <= 0.0 else maxf(upward, 0.0)
	for step in MOST_STEPS if all_falling > 0.0 else 0:
		var falling := Decay.coasted(maxf(duration - top_time(), 0.0), drag)
		if _settles((height(duration) - rise) / (whole + (fall - 1.0) * falling * gravity / (gravity + drag * upward))):
			break


## Sets the gravity with which it does so.
func solve_for_gravity(rise: float, duration: float) -> void:
	var plain := (upward * Decay.coasted(duration, drag) - rise) / Decay.pushed(duration, drag)
	gravity = plain
	if fall == 1.0 or top_time() >= duration:
		return
	var power := 1.0
	var half := 0.5
	while half > 1e-17 and upward > 0.0:
		gravity = plain / pow(fall, power - half)
		if (height(duration) > rise) == (fall > 1.0):
			power -= half
		half /= 2.0
	gravity = plain / pow(fall, power)


## Sets both, so that it also has that apex.
func solve_for_both(apex: float, rise: float, duration: float) -> void:
	# Without drag the flight time goes as one over the root of gravity.
	var top := maxf(rise, 0.0) + apex
	var plain := pow((sqrt(2.0 * top) + sqrt(2.0 * (top - rise) / fall)) / duration, 2.0)
	var power := 100.0 if drag > 0.0 and plain > 0.0 else 0.0
	var half := power
	while half > 1e-17:
		gravity = plain * exp(power - half)
		if time_over(apex, rise) <= duration:
			power -= half
		half /= 2.0
	gravity = plain * exp(power)
	solve_for_upward(rise, duration)


# One step of Newton's method on the upward velocity. True when no more are needed.
func _settles(change: float) -> bool:
	if not is_finite(change):
		return true
	upward -= change
	return absf(change) <= 1e-13 * absf(upward)


# From the top, or from the start if it is sinking by then.
func _time_to_drop(drop: float) -> float:
	if not drop > 0.0:
		return 0.0
	var sinking := maxf(-upward, 0.0)
	var pull := fall * gravity
	var time := 2.0 * drop / (sinking + sqrt(sinking * sinking + 2.0 * pull * drop))
	for step in MOST_STEPS if drag > 0.0 else 0:
		var speed := sinking * Decay.kept(time, drag) + pull * Decay.coasted(time, drag)
		var change := (sinking * Decay.coasted(time, drag) + pull * Decay.pushed(time, drag) - drop) / speed
		if not is_finite(change):
			break
		time -= change
		if absf(change) <= 1e-13 * time:
			break
	return time
