@tool
class_name ArclinePose
extends RefCounted
## Where an object is at one instant, in its clip's axes. Make one and have it filled again and again.

enum Gait { IDLE, WALK, RUN }

var position := Vector3.ZERO
## Units a second; zero at rest.
var velocity := Vector3.ZERO
var rotation := Quaternion.IDENTITY
var scale := Vector3.ONE
## White times the channels "color" and "opacity".
var tint := Color.WHITE
## Half the height of a camera's view; 0 for anything else.
var size := 0.0
## A perspective camera's vertical field of view in degrees; 0 for anything else.
var fov := 0.0
## A camera's picture's width over its height; 0 for anything else.
var aspect := 0.0
## Of a feed; idle for anything else.
var gait := Gait.IDLE
var visible := true


func transform() -> Transform3D:
	return Transform3D(Basis(rotation) * Basis.from_scale(scale), position)
