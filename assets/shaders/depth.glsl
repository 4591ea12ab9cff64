// Comes before every vertex shader.
uniform vec2 lift; // A factor on depth, and a step.

// Brings a place a little towards the eye, so that what lies on a surface is drawn over it.
vec4 lifted(vec4 clip) { return vec4(clip.xy, clip.z - (clip.w - clip.z) * lift.x - clip.w * lift.y, clip.w); }

// For lines and dots, which are cut by their own rule and never by the depth range.
float depthOf(vec4 clip) { return clamp(lifted(clip).z / clip.w, -1.0, 0.9999999); }
