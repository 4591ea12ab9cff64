// An instanced mesh, lit from both sides so that its winding and the document's handedness do not matter.
uniform bool sunlit; // A solid obstacle, which is lit and placed as scenery is.
#ifdef VERTEX
uniform mat4 toClip;
layout(location = 0) in vec3 vertex;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec3 position;
layout(location = 3) in vec3 size;
layout(location = 4) in vec4 rotation;
layout(location = 5) in vec4 bodyColor;
out vec3 place;
out vec3 normal;
flat out vec4 paint;

vec3 turned(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }

void main() {
    place = position + turned(vertex * size);
    normal = turned(vertexNormal);
    paint = bodyColor;
    vec4 clip = toClip * vec4(place, 1.0);
    gl_Position = sunlit ? clip : lifted(clip);
}
#else
uniform float strength;
uniform vec3 light;
in vec3 place;
in vec3 normal;
flat in vec4 paint;
out vec4 color;

void main() {
    vec3 unit = normalize(normal);
    float shade = sunlit ? daylight(facingEye(unit, place), place, 1.0) : 0.5 + 0.6 * abs(dot(unit, light));
    color = vec4(paint.rgb * shade, paint.a * strength);
}
#endif
