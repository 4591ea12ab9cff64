@tool
class_name ArclineField
extends RefCounted
## A value of a clip's file, which knows its place for messages. A wrong value is noted, and reads as a harmless one.

const LARGEST := 1e30
const MOST_COPIES := 100_000

var value: Variant
var path: String
var present: bool
## The first cause of failure. All the fields of a file share it.
var _causes: Array[String]


func _init(given: Variant, place := "", exists := true, causes: Array[String] = []) -> void:
	value = given
	path = place
	present = exists
	_causes = causes


func failed() -> bool:
	return not _causes.is_empty()


func cause() -> String:
	return _causes[0]


func fail(why: String) -> void:
	if not failed():
		_causes.append("%s: %s" % [path, why])


func refuse(wanted: String) -> void:
	fail("expected " + wanted if present else "it is missing")


func at(key: String) -> ArclineField:
	var members: Dictionary = value if value is Dictionary else {}
	if not value is Dictionary:
		refuse("an object")
	return ArclineField.new(members.get(key), path + "." + key if path else key, members.has(key), _causes)


func has(key: String) -> bool:
	return at(key).present


func items() -> Array[ArclineField]:
	var fields: Array[ArclineField] = []
	if not value is Array:
		refuse("a list")
		return fields
	for item: Variant in value:
		fields.append(ArclineField.new(item, "%s[%d]" % [path, fields.size()], true, _causes))
	return fields


func optional_items() -> Array[ArclineField]:
	if present:
		return items()
	return []


func text() -> String:
	if value is String:
		return value
	refuse("text")
	return ""


func text_or(otherwise: String) -> String:
	return text() if present else otherwise


## The index of the value among the choices. The first is the default.
func choice(choices: PackedStringArray) -> int:
	var index := choices.find(text_or(choices[0]))
	if index < 0:
		refuse(" or ".join(choices))
	return maxi(index, 0)


func flag() -> bool:
	if present and not value is bool:
		refuse("true or false")
	return value is bool and value


func number(lowest := -LARGEST) -> float:
	if (value is float or value is int) and value >= lowest and value <= LARGEST:
		return value
	refuse("a number from 0 up" if lowest == 0.0 else "a number")
	return 0.0


func number_or(otherwise: float, lowest := -LARGEST) -> float:
	return number(lowest) if present else otherwise


func whole(lowest: int, highest := MOST_COPIES) -> int:
	var given := number()
	if given == floorf(given) and given >= lowest and given <= highest:
		return int(given)
	refuse("a whole number from %d to %d" % [lowest, highest])
	return lowest


## With a count, it gives that many even when it fails.
func numbers(count := -1) -> PackedFloat64Array:
	if not _is_list_of_numbers():
		refuse("a list of numbers")
	elif count >= 0 and value.size() != count:
		refuse("%d numbers, not %d" % [count, value.size()])
	else:
		return PackedFloat64Array(value)
	var zeros := PackedFloat64Array()
	zeros.resize(maxi(count, 0))
	return zeros


func times() -> PackedFloat64Array:
	var list := numbers()
	for i in range(1, list.size()):
		if list[i] < list[i - 1]:
			refuse("times in order")
			break
	return list


func vector() -> Vector3:
	if not present:
		return Vector3.ZERO
	var list := numbers(3)
	return Vector3(list[0], list[1], list[2])


func rotation() -> Quaternion:
	if not present:
		return Quaternion.IDENTITY
	var list := numbers(4)
	var given := Quaternion(list[0], list[1], list[2], list[3])
	return given.normalized() if given.length_squared() > 0.0 else Quaternion.IDENTITY


func _is_list_of_numbers() -> bool:
	if not value is Array:
		return false
	for item: Variant in value:
		if not (item is float or item is int) or not absf(item) <= LARGEST:
			return false
	return true
