// Comes before every fragment shader.
uniform vec3 sun;
uniform vec4 eye;

// Of the two sides of a face, the one that is seen.
vec3 facingEye(vec3 normal, vec3 place) { return dot(normal, eye.xyz - place * eye.w) < 0.0 ? -normal : normal; }

// The sky makes floors lighter than walls, and the sun each wall unlike the next, even in the shade.
float daylight(vec3 normal, vec3 place, float sunshine) {
    float towardsSun = dot(normal, sun);
    float headlight = dot(normal, normalize(eye.xyz - place * eye.w));
    return 0.46 + 0.13 * normal.y + 0.09 * towardsSun + 0.1 * headlight + 0.34 * max(towardsSun, 0.0) * sunshine;
}
