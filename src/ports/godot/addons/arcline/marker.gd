@tool
class_name ArclineMarker
extends RefCounted
## A named instant of a track.

var name: String
## Seconds after the track's start.
var time: float
## The designer's JSON as text; empty when there is none.
var data: String


func _init(marker_name := "", seconds := 0.0, json := "") -> void:
	name = marker_name
	time = seconds
	data = json


## Into a list that is sorted by time, after those of the same time.
func insert_into(markers: Array[ArclineMarker]) -> void:
	var earlier := func(a: ArclineMarker, b: ArclineMarker) -> bool: return a.time < b.time
	markers.insert(markers.bsearch_custom(self, earlier, false), self)
