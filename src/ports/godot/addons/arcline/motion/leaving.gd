@tool
extends RefCounted
## Where a burst leaves from, what it aims at, and the bearing in radians that follows, in the document's axes.

var muzzle := Vector3.ZERO
var target := Vector3.ZERO
var facing := 0.0
var yaw := 0.0
var pitch := 0.0
