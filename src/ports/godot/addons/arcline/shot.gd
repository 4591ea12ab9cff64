@tool
class_name ArclineShot
extends RefCounted
## A launch to solve as the editor does, for a target that is only known while the game runs. Y is up.
##
## Set [member gravity] with one other figure, or [member duration] with [member upward_velocity] or [member apex].

const Solver := preload("launch/solver.gd")

var from := Vector3.ZERO
## Where the target is at the moment of firing.
var to := Vector3.ZERO
## The shot leads a target that keeps this velocity.
var target_velocity := Vector3.ZERO

## Downwards, in units a second squared.
var gravity := NAN
var duration := NAN
var upward_velocity := NAN
## The top's height above the higher end.
var apex := NAN
## Degrees above the horizontal.
var angle := NAN
var speed := NAN
var ground_speed := NAN

## Of two flights that fit, take the longer.
var high_arc := false
## A constant acceleration; its y is ignored.
var wind := Vector3.ZERO
## A factor on gravity after the top.
var fall_gravity := 1.0
## Linear: the acceleration is less by this times the velocity.
var drag := 0.0


## Look at the result's [member ArclineFlight.miss].
func solve() -> ArclineFlight:
	return Solver.new(self).flight
