"""Imports level.gltf and motion.glb from the folder given last, and prints what Blender then shows."""

import json
import sys
from pathlib import Path

import bpy
from mathutils import Matrix, Vector


def with_y_up(vector: Vector) -> list[float]:
    return [vector.x, vector.z, -vector.y]


def top_of(block: bpy.types.Object) -> list[float]:
    corners = [block.matrix_world @ Vector(corner) for corner in block.bound_box]
    middle = sum(corners, Vector()) / len(corners)
    return with_y_up(Vector((middle.x, middle.y, max(corner.z for corner in corners))))


def matrix_at(name: str, seconds: float) -> Matrix:
    frame, part = divmod(seconds * bpy.context.scene.render.fps, 1)
    bpy.context.scene.frame_set(int(frame), subframe=part)
    return bpy.data.objects[name].matrix_world


folder = Path(sys.argv[-1])
job = json.loads((folder / "job.json").read_text())
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=str(folder / "level.gltf"), import_shading="FLAT")
tops = {block.name: top_of(block) for block in bpy.data.objects}
bpy.ops.import_scene.gltf(filepath=str(folder / "motion.glb"))
places = {name: [with_y_up(matrix_at(name, time).translation) for time in job["times"]] for name in job["tracks"]}
fronts = [with_y_up(matrix_at("walker", time).to_3x3() @ Vector((0, -1, 0))) for time in job["times"]]
print("seen", json.dumps({"tops": tops, "places": places, "fronts": fronts}))
