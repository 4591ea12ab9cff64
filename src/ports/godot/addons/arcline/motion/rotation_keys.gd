@tool
extends RefCounted
## A rotation over all passes.

const Keys := preload("keys.gd")
const Moment := preload("moment.gd")

var _first: Keys
## On a ping-pong's way back, in seconds since the turn.
var _back: Keys
## On forward passes after the first.
var _again: Keys
var _duration: float


func _init(first: ArclineField, back: ArclineField, again: ArclineField, duration: float) -> void:
	_first = Keys.new(first, 4) if first.present else null
	_back = Keys.new(back, 4) if back.present else null
	_again = Keys.new(again, 4) if again.present else _first
	_duration = duration


func read(at: Moment) -> Quaternion:
	var keys := _again if at.lapped and not at.backward else _first
	var numbers := Vector4.ZERO
	if at.backward and _back:
		numbers = _back.sample(_duration - at.time, false, -at.drift)
	elif keys:
		numbers = keys.sample(at.time, at.before, at.drift)
	if numbers.length_squared() > 0.0:
		return Quaternion(numbers.x, numbers.y, numbers.z, numbers.w).normalized()
	return Quaternion.IDENTITY
