// A symbol of constant size on the screen, drawn from its signed distance.
#ifdef VERTEX
uniform mat4 toClip;
uniform vec2 halfSize;
uniform float scale;
uniform float nearestW;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 behind;
layout(location = 2) in vec4 fillColor;
layout(location = 3) in vec4 outlineColor;
layout(location = 4) in vec2 style; // Radius, DotShape.
out vec2 place;
flat out vec4 fill;
flat out vec4 outline;
flat out vec3 form; // Radius, shape, outline width.

void main() {
    vec4 clip = toClip * vec4(position, 1.0);
    vec4 back = toClip * vec4(behind, 1.0);
    vec2 away = (clip.xy * back.w - back.xy * clip.w) * halfSize;
    vec2 up = position != behind && length(away) > 0.0 ? normalize(away) : vec2(0.0, 1.0);
    fill = fillColor;
    outline = outlineColor;
    form = vec3(style.x * scale, style.y, 1.5 * scale);
    place = (vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0) * (form.x * 1.3 + 1.0);
    vec2 offset = vec2(up.y, -up.x) * place.x + up * place.y;
    gl_Position = clip.w < nearestW ? vec4(2.0, 2.0, 0.0, 1.0) : vec4(clip.xy / clip.w + offset / halfSize, depthOf(clip), 1.0);
}
#else
uniform float strength;
in vec2 place;
flat in vec4 fill;
flat in vec4 outline;
flat in vec3 form;
out vec4 color;

void main() {
    vec2 p = abs(place);
    float radius = form.x;
    int shape = int(form.y + 0.5);
    float edge = length(p) - radius;
    if (shape == 1) edge = max(p.x, p.y) - 0.88 * radius;
    if (shape == 2) edge = (p.x + p.y - 1.2 * radius) * 0.7071;
    if (shape == 3) edge = max(0.92 * p.x + 0.39 * (place.y - 1.2 * radius), -place.y - 0.8 * radius);
    if (shape == 4) edge = max(abs(p.x - p.y) * 0.7071 - 0.22 * radius, edge);
    color = mix(fill, outline, clamp(edge + form.z + 0.5, 0.0, 1.0));
    color.a *= clamp(0.5 - edge, 0.0, 1.0) * strength;
}
#endif
