@tool
class_name ArclineSpritePose
extends RefCounted
## A pose in two dimensions, for a picture that is drawn facing right. Keep one for each sprite.

## The sine of 5 degrees: ten times the error of a clip's rotations.
const MARGIN := 0.087

## To the right, and up or down the screen as the clip's axes have it.
var position := Vector2.ZERO
## Radians from +x towards +y. It holds while the facing leaves the plane.
var angle := 0.0
## The angle for a picture that is also flipped, and so never upside down.
var tilt := 0.0
## Whether to mirror the picture instead of turning it. It holds within 5 degrees of straight up or down.
var flipped := false

## The clip's directions for the picture's x and y, and for the model's front.
var across := Vector3.RIGHT
var along := Vector3.UP
var front := Vector3.RIGHT


## Give it a clip's [member ArclineClip.plane] and [member ArclineClip.axes].
func _init(plane := "xy", axes := "screen") -> void:
	var above := plane == "xz"
	if axes == "unreal":
		across = Vector3.UP
		along = Vector3.RIGHT if above else Vector3.BACK
	elif above and axes == "screen":
		along = Vector3.FORWARD
	elif above:
		along = Vector3.BACK
		front = Vector3.FORWARD if axes == "godot" else Vector3.BACK


func follow(pose: ArclinePose) -> void:
	var facing := flatten(pose.rotation * front)
	position = flatten(pose.position)
	if facing.length() > MARGIN:
		angle = facing.angle()
	if absf(facing.x) > MARGIN:
		flipped = facing.x < 0.0
	tilt = angle - (-PI if angle < 0.0 else PI) if flipped else angle


## From the clip's axes to the picture's.
func flatten(vector: Vector3) -> Vector2:
	return Vector2(vector.dot(across), vector.dot(along))


## From the picture's axes to the clip's.
func lift(vector: Vector2) -> Vector3:
	return across * vector.x + along * vector.y
