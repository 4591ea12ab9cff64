@tool
extends RefCounted
## Numbered things that fall due, in order of time and then of number.

var _times := PackedFloat64Array()
var _numbers := PackedInt32Array()


func add(time: float, number: int) -> void:
	var place := _times.bsearch(time, false)
	while place > 0 and _times[place - 1] == time and _numbers[place - 1] > number:
		place -= 1
	_times.insert(place, time)
	_numbers.insert(place, number)


## INF if there is nothing.
func next_time() -> float:
	return INF if _times.is_empty() else _times[0]


func take() -> int:
	var number := _numbers[0]
	_times.remove_at(0)
	_numbers.remove_at(0)
	return number


func clear() -> void:
	_times.clear()
	_numbers.clear()
