@tool
extends RefCounted
## The track that a node's clip and track properties name, or why there is none.

## The file has changed, and [member track] is its newer version.
signal reloaded

var track: ArclineTrack
## Why there is no track, or why it is still the old one.
var error := ""
## For a 2D node: between the clip's axes and the canvas, whose y is down.
var canvas := Transform3D.IDENTITY
var clip: ArclineClip

var _flat: bool
var _emitters_only: bool
var _json: JSON
var _file: ArclineClipFile
var _name := ""


func _init(flat: bool, emitters_only: bool) -> void:
	_flat = flat
	_emitters_only = emitters_only


## An empty name means the first that suits. Nothing is read until [method resolve].
func choose(json: JSON, track_name: String) -> void:
	if _file:
		_file.reloaded.disconnect(_on_reloaded)
	_json = json
	_name = track_name
	_file = null
	track = null
	error = ""


## Whether there is a track.
func resolve() -> bool:
	if not _json:
		error = "there is no clip. Drag an exported .clip.json file into the Clip property."
	elif not _file:
		_file = ArclineClipFile.of(_json)
		_file.reloaded.connect(_on_reloaded)
		_find()
	return track != null


func poll() -> void:
	if _file:
		_file.poll()


## Makes the inspector offer the clip's tracks. A name with a comma or a colon cannot be listed, only typed.
func suggest(property: Dictionary) -> void:
	if property.name != "track" or not _json:
		return
	var names := PackedStringArray()
	for each in _suitable(ArclineClipFile.of(_json).clip):
		if not "," in each.name and not ":" in each.name:
			names.append(each.name)
	property.hint = PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(names)


## For the scene tree's warning sign.
func warnings() -> PackedStringArray:
	resolve()
	return PackedStringArray([error.left(1).to_upper() + error.substr(1)] if error else [])


func to_canvas(vector: Vector3) -> Vector2:
	var turned := canvas * vector
	return Vector2(turned.x, turned.y)


func from_canvas(vector: Vector2) -> Vector3:
	return Vector3(vector.x, vector.y, 0.0) * canvas


func _suitable(among: ArclineClip) -> Array[ArclineTrack]:
	var found: Array[ArclineTrack] = []
	for each in among.tracks:
		if each.is_emitter() or not _emitters_only:
			found.append(each)
	return found


func _find() -> void:
	var newest := _file.clip
	var found := newest.find(_name)
	if _name.is_empty() and not _suitable(newest).is_empty():
		found = _suitable(newest)[0]
	error = newest.error if newest.error else _axes_error(newest)
	if not error and not found:
		error = "the clip has no emitter." if _emitters_only and _name.is_empty() else newest.why_missing(_name)
	if not error and _emitters_only and not found.is_emitter():
		error = "the track %s is not an emitter. Play it with a player node." % JSON.stringify(found.name)
	if error:
		return
	clip = newest
	track = found
	var sprite := ArclineSpritePose.new(clip.plane, clip.axes)
	var down := sprite.along if clip.axes == "screen" or clip.plane == "xz" else -sprite.along
	canvas = Transform3D(Basis(sprite.across, down, sprite.across.cross(down)).transposed(), Vector3.ZERO)


func _axes_error(given: ArclineClip) -> String:
	if given.axes == "godot" and (given.plane or not _flat) or given.axes == "screen" and _flat:
		return ""
	if given.axes == "godot":
		return "the clip is from a 3D document. Play it with a 3D node, or export it with --axes screen."
	return (
		'the clip has the axes "%s", so it would play mirrored or turned. ' % given.axes
		+ "Export it again with Godot as the engine (--axes godot)."
	)


func _on_reloaded() -> void:
	_find()
	if error:
		push_warning("Arcline keeps the old motion of %s, since %s" % [_json.resource_path, error])
	else:
		reloaded.emit()
