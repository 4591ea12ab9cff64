@tool
extends EditorPlugin
## Lists the add-on's setting in Project Settings. The nodes are global classes, and work with the plugin off too.


func _enter_tree() -> void:
	if not ProjectSettings.has_setting(ArclineClipFile.SETTING):
		ProjectSettings.set_setting(ArclineClipFile.SETTING, true)
	ProjectSettings.set_initial_value(ArclineClipFile.SETTING, true)
	ProjectSettings.set_as_basic(ArclineClipFile.SETTING, true)
