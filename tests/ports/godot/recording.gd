# Records an object in 2D and one in 3D, and reports the two files' texts.
extends Node


func _ready() -> void:
	var flat := Node2D.new()
	var deep := Node3D.new()
	var recorders: Array[ArclineRecorder] = [ArclineRecorder.new(), ArclineRecorder.new()]
	flat.add_child(recorders[0])
	deep.add_child(recorders[1])
	await get_tree().physics_frame
	add_child(flat)
	add_child(deep)
	for step in 121:
		var time := step / 60.0
		flat.position = Vector2(576 + 2 * time, 324 - time * time)
		deep.position = Vector3(2 * time, time * time, 0)
		await get_tree().physics_frame
	var paths := recorders.map(func(recorder: ArclineRecorder) -> String: return recorder.save())
	print("seen ", JSON.stringify(paths.map(FileAccess.get_file_as_string)))
	paths.map(DirAccess.remove_absolute)
	flat.free()
	deep.free()
	get_tree().quit()
