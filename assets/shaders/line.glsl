// A line of constant width on the screen: one quad an instance, with its edges faded over a pixel.
#ifdef VERTEX
uniform mat4 toClip;
uniform vec2 halfSize;
uniform float scale;
uniform float nearestW;
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 fromColor;
layout(location = 3) in vec4 toColor;
layout(location = 4) in vec2 style; // Width, dash.
out vec4 weightedColor;
out vec3 place; // Pixels along and across, and 1/w.
flat out vec2 pixels;

void main() {
    vec4 a = toClip * vec4(from, 1.0);
    vec4 b = toClip * vec4(to, 1.0);
    bool hidden = a.w < nearestW && b.w < nearestW;
    float cut = a.w == b.w ? 0.0 : (nearestW - a.w) / (b.w - a.w);
    float first = a.w < nearestW ? cut : 0.0;
    float last = b.w < nearestW ? cut : 1.0;
    vec4 start = mix(a, b, first);
    vec4 end = mix(a, b, last);
    vec2 origin = start.xy / start.w * halfSize;
    vec2 span = end.xy / end.w * halfSize - origin;
    float size = length(span);
    vec2 along = size > 0.0 ? span / size : vec2(1.0, 0.0);

    bool atEnd = gl_VertexID >= 2;
    pixels = style * scale;
    float across = (gl_VertexID % 2 == 0 ? -1.0 : 1.0) * (pixels.x / 2.0 + 0.5);
    place = vec3(atEnd ? size : 0.0, across, 1.0 / (atEnd ? end.w : start.w));
    weightedColor = mix(fromColor, toColor, atEnd ? last : first) * place.z;
    vec2 corner = origin + along * place.x + vec2(-along.y, along.x) * across;
    gl_Position = hidden ? vec4(2.0, 2.0, 0.0, 1.0) : vec4(corner / halfSize, depthOf(atEnd ? end : start), 1.0);
}
#else
uniform float strength;
in vec4 weightedColor;
in vec3 place;
flat in vec2 pixels;
out vec4 color;

void main() {
    float cover = clamp(pixels.x / 2.0 + 0.5 - abs(place.y), 0.0, 1.0);
    if (pixels.y > 0.0) cover *= clamp(abs(mod(place.x, 2.0 * pixels.y) - pixels.y) - pixels.y / 2.0 + 0.5, 0.0, 1.0);
    color = weightedColor / place.z;
    color.a *= cover * strength;
}
#endif
