@tool
extends RefCounted
## A pattern's muzzle or target: a row for each burst, or a place in the frame of a part.

const Column := preload("../reading/column.gd")

## One for each copy of the source; none if it has rows.
var copies: Array[ArclineCopy] = []
## Of the part, at the last [method read].
var rotation := Quaternion.IDENTITY

var _offset: Vector3
var _rows := PackedVector3Array()
var _frame := ArclineFrame.new()


func _init(field: ArclineField, bursts: int, parts: Array[Array]) -> void:
	_offset = field.at("offset").vector()
	var x := Column.read(field.at("xs"), bursts)
	var y := Column.read(field.at("ys"), bursts)
	var z := Column.read(field.at("zs"), bursts)
	for burst in bursts:
		_rows.append(Vector3(x[burst], y[burst], z[burst]))
	if not field.has("part"):
		return
	var first := field.at("part").whole(0, 1_000_000_000)
	var count := field.at("parts").whole(1) if field.has("parts") else 1
	if first + count > parts.size():
		field.at("part").refuse("the index of a part before this")
	elif count == 1:
		copies.assign(parts[first])
	else:
		for index in range(first, first + count):
			copies.append(parts[index][0])


func read(burst: int, source: int, scene_time: float) -> Vector3:
	if copies.is_empty():
		return _rows[burst]
	var copy := copies[clampi(source, 0, copies.size() - 1)]
	_frame.wind(copy, scene_time)
	_frame.compose(copy)
	rotation = _frame.rotation
	return _frame.position + rotation * _offset
