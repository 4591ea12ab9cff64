// Scenery or a stand-in: a mesh with a colour at each vertex and flat faces, or an image. Lit from both sides.
#ifdef VERTEX
uniform mat4 toClip;
uniform vec2 imageSize;
layout(location = 0) in vec3 vertex;
layout(location = 1) in vec4 vertexColor;
layout(location = 2) in mat3 axes;
layout(location = 5) in vec4 origin; // And the opacity.
layout(location = 6) in vec3 tint;
out vec3 place;
out vec2 spot;
out vec4 paint;

void main() {
    place = origin.xyz + axes * vertex;
    spot = vec2(vertex.x, -vertex.y) / max(imageSize, 1.0) + 0.5;
    paint = vec4(vertexColor.rgb * tint, origin.w);
    gl_Position = lifted(toClip * vec4(place, 1.0));
}
#else
uniform vec2 imageSize;
uniform sampler2D image;
uniform vec3 light;
uniform float brightness;
in vec3 place;
in vec2 spot;
in vec4 paint;
out vec4 color;

void main() {
    if (imageSize.x > 0.0) {
        color = paint * texture(image, spot);
    } else {
        vec3 normal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
        color = vec4(paint.rgb * (0.5 + 0.45 * abs(dot(normal, light)) + 0.15 * abs(normal.y)), paint.a);
    }
    color.rgb *= brightness;
    if (color.a < 0.02) discard;
}
#endif
