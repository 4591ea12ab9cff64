@tool
extends RefCounted
## An emitter: when each burst fires and from where, and how each shot is turned. All is in the document's axes.

const Column := preload("../reading/column.gd")
const Leaving := preload("leaving.gd")
const Place := preload("place.gd")
const Shape := preload("shape.gd")
const Step := preload("step.gd")

## Nearer than this, a target gives no direction.
const ON_TARGET := 1e-3
const MOST_SHOTS := 100_000

## Of shots in a burst: shot i of burst b is b * count + i.
var count: int
var relative: bool
var from: Place
var aim: Place
## The ways that shots take, and for each what is added once it is turned.
var shapes: Array[Shape] = []
var sways: Array[Shape] = []
## The change to the clip's axes: all of it, and its turn, twist and factor.
var conversion := Transform3D.IDENTITY
var conversion_turn := Quaternion.IDENTITY
var conversion_twist := Quaternion.IDENTITY
var conversion_factor := 1.0
## It keeps only the rotation about Z.
var flattens := false

# For each burst.
var times: PackedFloat64Array
var periods: PackedFloat64Array
var hidden: PackedFloat64Array

# For each shot.
var speeds: PackedFloat64Array
var shape_of := PackedInt32Array()
## The seconds of its whole way, and those until it is stopped.
var wholes := PackedFloat64Array()
var lives: PackedFloat64Array

var _flat: bool
var _tilts: bool
var _done: float
var _sources: PackedFloat64Array
var _facings: PackedFloat64Array
var _headings: PackedFloat64Array
var _pitches: PackedFloat64Array
var _designed := Leaving.new()
var _designed_burst := -1
var _designed_firing := 0.0


## The keys of [param track] are the first shape.
func _init(field: ArclineField, track: ArclineCopy, parts: Array[Array]) -> void:
	var bursts := field.at("bursts").whole(1)
	count = field.at("count").whole(1)
	if bursts * count > MOST_SHOTS:
		field.fail("it has more than %d shots" % MOST_SHOTS)
		return
	_flat = field.at("flat").flag()
	_tilts = field.at("tilt").flag()
	relative = field.at("relative").flag()
	_done = field.at("done").number()
	from = Place.new(field.at("from"), bursts, parts)
	aim = Place.new(field.at("aim"), bursts, parts) if field.has("aim") else null
	times = Column.read(field.at("time"), bursts)
	for burst in bursts:
		times[burst] += track.start
	periods = Column.read(field.at("period"), bursts, 0.0, 0.0)
	hidden = Column.read(field.at("hidden"), bursts, 0.0, 0.0)
	_sources = Column.read(field.at("source"), bursts, 0.0, 0.0)
	_facings = Column.read(field.at("facing"), bursts)
	_read_shapes(field, track.shape)
	_read_shots(field, bursts * count)
	for step in track.steps:
		if track.steps.size() > 1 or step.kind != Step.Kind.PLACE or step.factor == 0.0:
			field.fail('a pattern takes no step but one "place"')
		flattens = step.flat
		conversion_turn = step.turn
		conversion_twist = step.twist
		conversion_factor = step.factor
		conversion = Transform3D(Basis(step.turn) * step.factor, step.offset)


## Its shots, as the copies of the track that it was made with.
func shots_of(track: ArclineCopy) -> Array[ArclineCopy]:
	var model := track.clone()
	for place: Place in [from, aim] if aim else [from]:
		var most := 0
		for part in place.copies:
			model.depth = maxi(model.depth, part.depth + 1)
			most = maxi(most, part.cost + 1)
		model.cost += most
	var shots: Array[ArclineCopy] = []
	for shot in lives.size():
		var burst := burst_of(shot)
		var copy := model.clone()
		copy.pattern = self
		copy.shot = shot
		copy.shape = shapes[shape_of[shot]]
		copy.has_scale = copy.shape.scale != null
		copy.start = times[burst]
		copy.duration = lives[shot]
		copy.period = periods[burst]
		copy.loop = ArclineCopy.Loop.REPEAT if copy.period > 0.0 else ArclineCopy.Loop.ONCE
		copy.loop_from = 0.0
		copy.speed = speeds[shot]
		copy.markers = _markers_of(shot, copy.shape.markers)
		if hidden[burst] > 0.0:
			copy.hidden = PackedFloat64Array([-INF])
		shots.append(copy)
	return shots


func burst_of(shot: int) -> int:
	@warning_ignore("integer_division")
	return shot / count


## The designer's places for one firing of a burst. The result holds until the next call.
func designed(burst: int, firing: float) -> Leaving:
	if burst == _designed_burst and firing == _designed_firing:
		return _designed
	var time := times[burst] + firing * periods[burst]
	_designed.muzzle = from.read(burst, int(_sources[burst]), time)
	_designed.facing = deg_to_rad(_facings[burst])
	if relative and not from.copies.is_empty():
		_designed.facing = heading_of(from.rotation * (Vector3.RIGHT if _flat else Vector3.BACK))
	if aim:
		_designed.target = aim.read(burst, 0, time)
	take_aim(_designed)
	_designed_burst = burst
	_designed_firing = firing
	return _designed


## In radians; 0 for a direction that has none.
func heading_of(direction: Vector3) -> float:
	var level := _level_part(direction)
	return level.angle() if level.length() > ON_TARGET else 0.0


## Works out the bearing from the places.
func take_aim(leaving: Leaving) -> void:
	leaving.yaw = leaving.facing
	leaving.pitch = 0.0
	if not aim:
		return
	var sight := leaving.target - leaving.muzzle
	var level := _level_part(sight).length()
	var height := sight.z if _flat else sight.y
	leaving.yaw = heading_of(sight)
	if _tilts and (level > ON_TARGET or absf(height) > ON_TARGET):
		leaving.pitch = atan2(height, level if level > ON_TARGET else 0.0)


## Pitches the front upwards, then turns it towards the side.
func turn_of(shot: int, leaving: Leaving) -> Quaternion:
	var yaw := fmod(leaving.yaw + deg_to_rad(_headings[shot]), TAU)
	var pitch := leaving.pitch + deg_to_rad(_pitches[shot])
	var turn := Quaternion(Vector3.BACK if _flat else Vector3.UP, yaw)
	return turn if pitch == 0.0 else turn * Quaternion(Vector3.DOWN if _flat else Vector3.LEFT, pitch)


func _level_part(vector: Vector3) -> Vector2:
	return Vector2(vector.x, vector.y) if _flat else Vector2(vector.z, vector.x)


func _read_shapes(field: ArclineField, first: Shape) -> void:
	shapes.append(first)
	for entry in field.at("shapes").optional_items():
		shapes.append(Shape.new(entry))
		if shapes[-1].channel_heads() != first.channel_heads():
			entry.fail("its channels are not its track's")
	for entry in field.at("sways").optional_items():
		sways.append(Shape.new(entry))
	if not sways.is_empty() and sways.size() != shapes.size():
		field.fail("its shapes and sways do not match")


func _read_shots(field: ArclineField, shots: int) -> void:
	_headings = Column.read(field.at("heading"), shots)
	_pitches = Column.read(field.at("pitch"), shots)
	speeds = Column.read(field.at("speed"), shots, 1.0, 1e-30)
	lives = Column.read(field.at("life"), shots, INF, 0.0)
	var chosen := Column.read(field.at("shape"), shots, 0.0, 0.0)
	for shot in shots:
		shape_of.append(int(minf(chosen[shot], shapes.size() - 1)))
		wholes.append(shapes[shape_of[shot]].duration / speeds[shot])
		lives[shot] = minf(lives[shot], wholes[shot])


func _markers_of(shot: int, given: Array[ArclineMarker]) -> Array[ArclineMarker]:
	var stopped := lives[shot] < wholes[shot]
	var shown := hidden[burst_of(shot)] == 0.0
	if shot > 0 and shown and not stopped and speeds[shot] == 1.0:
		return given
	var markers: Array[ArclineMarker] = []
	for marker in given:
		var time := marker.time / speeds[shot]
		if shown and (not stopped or time <= lives[shot]):
			markers.append(ArclineMarker.new(marker.name, time, marker.data))
	if shot == 0:
		ArclineMarker.new("done", _done, "").insert_into(markers)
	return markers
