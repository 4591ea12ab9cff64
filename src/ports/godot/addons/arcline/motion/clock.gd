@tool
extends RefCounted
## When one copy of a track plays.

enum Loop { ONCE, REPEAT, PINGPONG }

## The scene time at which the first pass begins.
var start := 0.0
var duration := 0.0
var loop := Loop.ONCE
## Later passes begin this many seconds in, after an entrance.
var loop_from := 0.0
## A single pass is fired again this often, and rests between; 0 if never.
var period := 0.0
## It plays its keys this many times as fast.
var speed := 1.0
## Sorted by time.
var markers: Array[ArclineMarker] = []
