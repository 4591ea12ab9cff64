class_name ArclineRecorder
extends Node
## Records its parent, a Node2D or a Node3D, into a file that Arcline imports as a feed.
##
## It records from when it enters the tree, and saves when it leaves. A Node2D's positions are written as they are in
## a document whose screen frame is the project's viewport.

## The clip's origin, such as the player node. Empty for the world's.
@export var origin: Node
## Each recording gets a new file there.
@export var folder := "user://recordings"

var _rows := PackedStringArray()
var _seconds := 0.0


func _ready() -> void:
	# After whatever moves the parent.
	process_physics_priority = 1000


func _physics_process(delta: float) -> void:
	var moved := get_parent()
	if moved is Node3D:
		var place: Vector3 = origin.to_local(moved.global_position) if origin is Node3D else moved.global_position
		if place.is_finite():
			_rows.append("%.6f,%.5f,%.5f,%.5f" % [_seconds, place.x, place.y, place.z])
	elif moved is Node2D:
		var place: Vector2 = origin.to_local(moved.global_position) if origin is Node2D else moved.global_position
		var width: float = ProjectSettings.get_setting("display/window/size/viewport_width")
		var height: float = ProjectSettings.get_setting("display/window/size/viewport_height")
		if place.is_finite():
			_rows.append("%.6f,%.5f,%.5f" % [_seconds, place.x - width / 2.0, height / 2.0 - place.y])
	_seconds += delta


func _exit_tree() -> void:
	save()


## Writes what it has so far, and begins again. Gives the file's path; empty if nothing was written.
func save() -> String:
	if _rows.is_empty():
		return ""
	DirAccess.make_dir_recursive_absolute(folder)
	var stem := folder.path_join(get_parent().name.validate_filename())
	var number := 1
	while FileAccess.file_exists("%s-%d.csv" % [stem, number]):
		number += 1
	var path := "%s-%d.csv" % [stem, number]
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file:
		push_error("Arcline: cannot write %s: %s." % [path, error_string(FileAccess.get_open_error())])
		return ""
	file.store_line("time,x,y,z" if get_parent() is Node3D else "time,x,y")
	file.store_line("\n".join(_rows))
	file.close()
	print("Arcline: recorded %d positions in %s" % [_rows.size(), ProjectSettings.globalize_path(path)])
	_rows.clear()
	_seconds = 0.0
	return path
