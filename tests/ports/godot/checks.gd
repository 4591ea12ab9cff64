# What the add-on's checks share: the job, comparisons that count themselves, and the report.
extends Node

var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
var _groups := {}
var _group: Dictionary


# Runs each method whose name begins with "check_". A release build goes on after a script's error, so each group
# reports how many comparisons it made.
func _ready() -> void:
	for method in get_method_list():
		if method.name.begins_with("check_"):
			_group = {"count": 0, "failures": []}
			_groups[method.name.trim_prefix("check_")] = _group
			await call(method.name)
	print("seen ", JSON.stringify(_groups).replace(char(1), "\\u0001"))
	get_tree().quit()


func expect(holds: bool, what: Variant) -> void:
	_group.count += 1
	if not holds and _group.failures.size() < 12:
		_group.failures.append(str(what))


func same(actual: Variant, wanted: Variant, what: Variant) -> void:
	expect(actual == wanted, [what, actual, "is not", wanted])


func near(actual: Variant, wanted: Variant, tolerance: float, what: Variant) -> void:
	var distance: float = absf(actual - wanted) if actual is float else actual.distance_to(wanted)
	expect(distance <= tolerance, [what, actual, "is", distance, "from", wanted])


func vector(numbers: Array, index := 0) -> Vector3:
	return Vector3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2])


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


func physics_steps(count: int) -> void:
	for step in count:
		await get_tree().physics_frame
