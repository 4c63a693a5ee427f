// Colours the dome, the clouds, and the sun, moon and stars. All are placed around the eye.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_in;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 finish;
layout(location = 5) in vec4 row_x;
layout(location = 6) in vec4 row_y;
layout(location = 7) in vec4 row_z;
layout(location = 8) in vec4 tint;

out vec4 colour;

void main() {
    vec3 point = through(row_x, row_y, row_z, vec4(position, 1.0));
    vec3 direction = normalize(point);
    vec3 own = paint.rgb * tint.rgb;
    if (int(finish.x) == MATTE) {
        vec3 normal = normalize(through(row_x, row_y, row_z, vec4(normal_in.xyz, 0.0)));
        vec3 shade = mix(HORIZON, AMBIENT * 1.4, 0.55) * (1.0 - 0.25 * CLOUD);
        own = shade + (LIGHT * 0.5 + GLOW * 0.3) * (0.45 + 0.55 * dot(normal, TO_LIGHT));
    }
    float presence = paint.a * tint.a * smoothstep(-0.02, 0.09, direction.z);
    colour = vec4(mix(sky_colour(direction), own, presence), 1.0);
    gl_Position = to_clip(point);
}
