// Scenery or a stand-in: a mesh with a colour at each vertex and flat faces, or an image. Lit from both sides.
uniform vec2 imageSize;
#ifdef VERTEX
uniform mat4 toClip;
layout(location = 0) in vec3 vertex;
layout(location = 1) in vec4 vertexColor;
layout(location = 2) in mat3 axes;
layout(location = 5) in vec4 origin; // And the opacity.
layout(location = 6) in vec3 tint;
layout(location = 7) in vec4 cell;
out vec3 place;
out vec2 spot;
centroid out vec4 paint;
flat out vec4 bounds;

void main() {
    place = origin.xyz + axes * (vertex * vec3(cell.zw, 1.0));
    spot = cell.xy + (vec2(vertex.x, -vertex.y) / max(imageSize, 1.0) + 0.5) * cell.zw;
    bounds = vec4(cell.xy, cell.xy + cell.zw);
    paint = vec4(vertexColor.rgb * tint, origin.w);
    gl_Position = lifted(toClip * vec4(place, 1.0));
}
#else
uniform sampler2D image;
uniform float brightness;
uniform bool shadowed;
uniform sampler2DShadow shadowMap;
uniform mat4 toSun;
in vec3 place;
in vec2 spot;
centroid in vec4 paint;
flat in vec4 bounds;
out vec4 color;

float sunshine() {
    vec3 at = (toSun * vec4(place, 1.0)).xyz * 0.5 + 0.5;
    if (!shadowed || at.xy != clamp(at.xy, 0.0, 1.0)) return 1.0;
    vec2 reach = 0.7 / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int i = 0; i < 4; ++i)
        lit += textureLod(shadowMap, vec3(at.xy + reach * (vec2(i % 2, i / 2) * 2.0 - 1.0), min(at.z, 1.0)), 0.0);
    return lit / 4.0;
}

void main() {
    if (imageSize.x > 0.0) {
        // Kept so far inside its cell that the next one does not bleed in.
        vec2 margin = min(max(0.5 / imageSize, fwidth(spot)), (bounds.zw - bounds.xy) / 2.0);
        color = paint * textureGrad(image, clamp(spot, bounds.xy + margin, bounds.zw - margin), dFdx(spot), dFdy(spot));
    } else {
        vec3 normal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
        color = vec4(paint.rgb * daylight(facingEye(normal, place), place, sunshine()), paint.a);
    }
    color.rgb *= brightness;
    if (color.a < 0.02) discard;
}
#endif
