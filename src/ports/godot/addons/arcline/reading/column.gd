@tool
extends RefCounted
## A pattern's numbers for each burst or shot. The values repeat, and grow by the step each time that they do.


static func read(field: ArclineField, size: int, otherwise := 0.0, lowest := -INF) -> PackedFloat64Array:
	var column := PackedFloat64Array()
	column.resize(size)
	column.fill(otherwise)
	if not field.present:
		return column
	var values := field.at("values").numbers()
	var step := field.at("step").number_or(0.0)
	if values.is_empty():
		field.refuse("at least one number")
		return column
	for i in size:
		column[i] = values[i % values.size()] + floorf(float(i) / values.size()) * step
		if column[i] < lowest:
			field.refuse("numbers above 0" if lowest > 0.0 else "numbers from 0 up")
			column.fill(otherwise)
			break
	return column
