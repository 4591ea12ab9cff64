@tool
extends RefCounted
## All the keys and markers of one pass, which copies share.

const Keys := preload("keys.gd")
const RotationKeys := preload("rotation_keys.gd")

var duration: float
var markers: Array[ArclineMarker] = []
var position: Keys
var rotation: RotationKeys
var scale: Keys
var size: Keys
var fov: Keys
var changing_aspect: Keys
var gait: Keys
var aspect: float
## The designer's channels.
var channels: Array[Keys] = []
var channel_names := PackedStringArray()
## Zero unless it faces its travel.
var front: Vector3
var turn_axis: Vector3


func _init(entry: ArclineField) -> void:
	duration = entry.at("duration").number(0.0)
	for marker in entry.at("markers").optional_items():
		var data := marker.at("data").text_or("")
		ArclineMarker.new(marker.at("name").text(), marker.at("time").number(), data).insert_into(markers)
	position = Keys.new(entry.at("position"), 3)
	rotation = RotationKeys.new(entry.at("rotation"), entry.at("rotationBack"), entry.at("rotationAgain"), duration)
	scale = Keys.new(entry.at("scale"), 3) if entry.has("scale") else null
	size = Keys.new(entry.at("size"), 1) if entry.has("size") else null
	aspect = entry.at("aspect").number_or(0.0)
	front = entry.at("front").vector().normalized()
	turn_axis = entry.at("turnAxis").vector().normalized()
	for listed in entry.at("channels").optional_items():
		match listed.at("name").text():
			"fov":
				fov = Keys.new(listed, 1)
			"aspect":
				changing_aspect = Keys.new(listed, 1)
			"gait":
				gait = Keys.new(listed, 1)
	for custom in entry.at("customChannels").optional_items():
		channel_names.append(custom.at("name").text())
		channels.append(Keys.new(custom, custom.at("width").whole(1, 4)))


## What the copies of one track must agree on.
func channel_heads() -> Array:
	return [channel_names, channels.map(func(keys: Keys) -> int: return keys.width)]


## A float, a Vector2, a Vector3 or a Vector4, by the channel's width.
func channel_value(index: int, time: float) -> Variant:
	var numbers := channels[index].sample(time)
	match channels[index].width:
		1:
			return numbers.x
		2:
			return Vector2(numbers.x, numbers.y)
		3:
			return Vector3(numbers.x, numbers.y, numbers.z)
	return numbers


## White times the channels "color" and "opacity".
func tint(time: float) -> Color:
	var result := Color.WHITE
	var index := channel_names.find("color")
	if index >= 0 and channels[index].width >= 3:
		var numbers := channels[index].sample(time)
		result = Color(numbers.x, numbers.y, numbers.z, numbers.w if channels[index].width == 4 else 1.0)
	index = channel_names.find("opacity")
	if index >= 0:
		result.a *= channels[index].sample(time).x
	return result.clamp()
