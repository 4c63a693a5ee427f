// Adds the sun where the shadow maps let it through.

uniform sampler2DShadow shadow_map;

in vec4 colour;
in vec3 sunlit;
in vec3 in_sharp_map;
in vec3 in_wide_map;
#ifdef PIXEL_HEADLIGHTS
in vec3 place;
flat in vec3 facing;
in vec3 reflectance;
#endif
out vec4 pixel;

float from_middle(vec3 in_map) {
    return max(abs(in_map.x), abs(in_map.y));
}

void main() {
    bool sharp = from_middle(in_sharp_map) < 0.99;
    vec3 at = (sharp ? in_sharp_map : in_wide_map) * vec3(0.25, 0.5, 0.5) + vec3(sharp ? 0.25 : 0.75, 0.5, 0.5);
    at.z = min(at.z, 1.0) - 0.00004;
    vec3 spread = vec3(0.22, 0.44, 0.0) * SHADOW_TEXEL_SHARE;
    float sun = 0.5 * (texture(shadow_map, at + spread) + texture(shadow_map, at - spread));
    sun = max(sun, smoothstep(0.85, 0.99, from_middle(in_wide_map)));
    vec3 by = texel();
    pixel = vec4(painted(colour, by).rgb + sunlit * by * sun, 1.0);
#ifdef PIXEL_HEADLIGHTS
    pixel.rgb += reflectance * by * headlights(place, facing);
#endif
}
