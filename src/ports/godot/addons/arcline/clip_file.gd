@tool
class_name ArclineClipFile
extends RefCounted
## The clip in a loaded JSON resource. It is read once for all who ask, and again when its file changes.

## [member clip] is now a newer one.
signal reloaded
## The file is half written or broken, and [member clip] stays as it was.
signal reload_failed(why: String)

const SETTING := "arcline/clips/reload_in_debug_builds"
const POLL_MILLISECONDS := 50
## A file's time is in whole seconds, so after a change its contents are compared for this long.
const UNSETTLED_MILLISECONDS := 2500

## Whether [method poll] looks at files. A game may turn it on in a release build too.
static var watching: bool = OS.is_debug_build() and ProjectSettings.get_setting(SETTING, true)

var clip: ArclineClip

var _path: String
var _data: Variant
var _next_poll := 0
var _modified := 0
var _unsettled_until := 0
var _digest := ""


func _init(json: JSON) -> void:
	_path = json.resource_path
	_data = json.data
	clip = ArclineClip.from_data(_data)


static func of(json: JSON) -> ArclineClipFile:
	# They are kept with the main loop, since objects in a static variable can crash Godot as it quits.
	var keeper := Engine.get_main_loop()
	if not keeper:
		return ArclineClipFile.new(json)
	var files: Dictionary = keeper.get_meta(&"arcline_clip_files", {})
	if not files.has(json.get_instance_id()):
		for id: int in files.keys():
			if not is_instance_id_valid(id):
				files.erase(id)
		files[json.get_instance_id()] = ArclineClipFile.new(json)
		keeper.set_meta(&"arcline_clip_files", files)
	return files[json.get_instance_id()]


## Cheap enough for every frame. The nodes call it themselves.
func poll() -> void:
	if not watching or Time.get_ticks_msec() < _next_poll:
		return
	var now := Time.get_ticks_msec()
	_next_poll = now + POLL_MILLISECONDS
	# A file in an exported pack has no time.
	var modified := FileAccess.get_modified_time(_path) if FileAccess.file_exists(_path) else 0
	if modified == 0:
		return
	if modified != _modified:
		_modified = modified
		_unsettled_until = now + UNSETTLED_MILLISECONDS
	if _unsettled_until == 0:
		return
	if now > _unsettled_until:
		_unsettled_until = 0
	var digest := FileAccess.get_md5(_path)
	if digest != _digest:
		_digest = digest
		_reload(FileAccess.get_file_as_string(_path))


func _reload(text: String) -> void:
	var json := JSON.new()
	var valid := json.parse(text) == OK
	if valid and typeof(json.data) == typeof(_data) and json.data == _data:
		return
	var newer := ArclineClip.from_data(json.data) if valid else ArclineClip.parse(text)
	if newer.error:
		push_warning("Arcline keeps the old motion of %s, since %s" % [_path, newer.error])
		reload_failed.emit(newer.error)
		return
	_data = json.data
	clip = newer
	reloaded.emit()
