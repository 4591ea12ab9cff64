// A triangle with a colour at each corner, and no light.
#ifdef VERTEX
uniform mat4 toClip;
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 cornerColor;
centroid out vec4 paint;

void main() {
    paint = cornerColor;
    gl_Position = lifted(toClip * vec4(position, 1.0));
}
#else
centroid in vec4 paint;
out vec4 color;

void main() { color = paint; }
#endif
