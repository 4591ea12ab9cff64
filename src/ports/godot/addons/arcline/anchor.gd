@tool
class_name ArclineAnchor
extends RefCounted
## A named, still place to which the ends of tracks are tied.

var name := ""
## Where the designer put it.
var position := Vector3.ZERO
var radius := 0.0
