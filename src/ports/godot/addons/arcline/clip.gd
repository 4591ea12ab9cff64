@tool
class_name ArclineClip
extends RefCounted
## The tracks of a file that [code]arcline export --to clip[/code] wrote.
##
## It never changes, so any number of players on one thread may share it. One that could not be read has an
## [member error] and no tracks.

const Entries := preload("reading/entries.gd")

## The newest that this player reads.
const VERSION := 3
const AXES: PackedStringArray = ["document", "unity", "godot", "three", "unreal", "screen"]
const PLANES: PackedStringArray = ["xy", "xz"]

## What is wrong and what to do; empty for a clip that was read.
var error := ""
var tracks: Array[ArclineTrack] = []
## Those among its tracks, and those to which an end of one is tied.
var anchors: Array[ArclineAnchor] = []
## The [code]--axes[/code] that it was exported with.
var axes := "document"
## "xy" or "xz" for a 2D document; otherwise empty.
var plane := ""
## A 2D document's screen frame, in the clip's units; otherwise zero.
var frame := Vector2.ZERO


## Reads a clip's text.
static func parse(text: String) -> ArclineClip:
	var json := JSON.new()
	if json.parse(text.trim_prefix(char(0xFEFF))) == OK:
		return from_data(json.data)
	return _damaged("line %d is not valid JSON (%s)" % [json.get_error_line() + 1, json.get_error_message()])


## Reads the [member JSON.data] of a loaded clip.
static func from_data(data: Variant) -> ArclineClip:
	var members: Dictionary = data if data is Dictionary else {}
	var format := str(members.get("format"))
	if format == "arcline":
		return _refused("this is a document, not a clip. Export it with: arcline export FILE --to clip -o OUT")
	if format != "arcline-clip":
		return _refused('this is not a clip: its "format" is not "arcline-clip".')
	var root := ArclineField.new(data)
	var version := root.at("version").whole(1, 1_000_000_000)
	if version > VERSION:
		return _refused("the clip has version %d, newer than this player's %d. Update the player." % [version, VERSION])
	var clip := ArclineClip.new()
	var entries := Entries.new(root)
	clip._read(root, entries)
	if entries.excess:
		return _refused("the Godot player cannot play %s. Split the export, or bake it with --range." % entries.excess)
	return _damaged(root.cause()) if root.failed() else clip


## Null if it has none of that name.
func find(track_name: String) -> ArclineTrack:
	for each in tracks:
		if each.name == track_name:
			return each
	return null


## As [method find], but it logs why there is none.
func track(track_name: String) -> ArclineTrack:
	var found := find(track_name)
	if not found:
		push_error("Arcline: " + why_missing(track_name))
	return found


func track_names() -> PackedStringArray:
	return PackedStringArray(tracks.map(func(each: ArclineTrack) -> String: return each.name))


## The words for a track that [method find] does not give.
func why_missing(track_name: String) -> String:
	if error:
		return error
	return "the clip has no track named %s. It has %s." % [JSON.stringify(track_name), JSON.stringify(track_names())]


static func _refused(why: String) -> ArclineClip:
	var clip := ArclineClip.new()
	clip.error = why
	return clip


static func _damaged(cause: String) -> ArclineClip:
	return _refused("the clip is damaged: %s. Export it again." % cause)


func _read(root: ArclineField, entries: Entries) -> void:
	axes = AXES[root.at("axes").choice(AXES)]
	if root.has("plane"):
		plane = PLANES[root.at("plane").choice(PLANES)]
	if root.has("frame"):
		var size := root.at("frame").numbers(2)
		frame = Vector2(size[0], size[1])
	for entry in root.at("anchors").optional_items():
		var anchor := ArclineAnchor.new()
		anchor.name = entry.at("name").text()
		entry.at("position").numbers(3)
		anchor.position = entry.at("position").vector()
		anchor.radius = entry.at("radius").number_or(0.0)
		anchors.append(anchor)
	for entry in root.at("tracks").items():
		_read_track(entry, entries)
		if root.failed():
			return


func _read_track(entry: ArclineField, entries: Entries) -> void:
	var added := ArclineTrack.new(entries.read(entry))
	added.name = entry.at("name").text()
	added.data = entry.at("data").text_or("")
	added.from_anchor = _anchor_named(entry.at("fromAnchor"))
	added.to_anchor = _anchor_named(entry.at("toAnchor"))
	if entry.has("missile"):
		added.missile = ArclineMissileSettings.read(entry.at("missile"))
	var index := entry.at("copy").whole(0) if entry.has("copy") else 0
	if index == 0:
		tracks.append(added)
	elif not tracks.is_empty() and Entries.follows(tracks[-1].copies, added.copies, index):
		tracks[-1].copies.append(added.copies[0])
	else:
		entry.fail("this copy does not follow the one before it")


func _anchor_named(field: ArclineField) -> ArclineAnchor:
	if not field.present:
		return null
	for anchor in anchors:
		if anchor.name == field.text():
			return anchor
	field.refuse("the name of an anchor")
	return null
