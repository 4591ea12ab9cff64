// Scenery as the sun sees it, for the shadow map. What can be seen through casts no shadow.
#ifdef VERTEX
uniform mat4 toSun;
layout(location = 0) in vec3 vertex;
layout(location = 2) in mat3 axes;
layout(location = 5) in vec4 origin; // And the opacity.

void main() { gl_Position = origin.w < 1.0 ? vec4(2.0, 2.0, 2.0, 1.0) : toSun * vec4(origin.xyz + axes * vertex, 1.0); }
#else
void main() {}
#endif
