// An instanced mesh, lit from both sides so that its winding and the document's handedness do not matter.
#ifdef VERTEX
uniform mat4 toClip;
uniform vec3 light;
layout(location = 0) in vec3 vertex;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 position;
layout(location = 3) in vec3 size;
layout(location = 4) in vec4 rotation;
layout(location = 5) in vec4 paint;
out vec4 shaded;

vec3 turned(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }

void main() {
    shaded = vec4(paint.rgb * (0.5 + 0.6 * abs(dot(turned(normal), light))), paint.a);
    gl_Position = lifted(toClip * vec4(position + turned(vertex * size), 1.0));
}
#else
uniform float strength;
in vec4 shaded;
out vec4 color;

void main() { color = vec4(shaded.rgb, shaded.a * strength); }
#endif
