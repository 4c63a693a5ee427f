// Starts every shader. Positions are relative to the eye, and colours are as the screen shows them.

// Filled by uniforms.rs.
uniform vec4 uniforms[36];
#define EYE uniforms[4].xyz
#define TO_LIGHT uniforms[5].xyz
#define TIME_S uniforms[5].w
#define LIGHT uniforms[6].rgb
#define DARKNESS uniforms[6].w
#define AMBIENT uniforms[7].rgb
#define WETNESS uniforms[7].w
#define BOUNCE uniforms[8].rgb
#define HAZE_PER_M uniforms[8].w
#define HORIZON uniforms[9].rgb
#define HEADLIGHT_COUNT int(uniforms[9].w)
#define ZENITH uniforms[10].rgb
#define CLOUD uniforms[10].w
#define GLOW uniforms[11].rgb
#define LAMPS uniforms[11].w
#define TO_SUN uniforms[12].xyz
#define SHARP_MAP 13
#define WIDE_MAP 16
#define SHADOW_TEXEL_M uniforms[19].xy
#define SHADOW_TEXEL_SHARE uniforms[19].z
#define HEADLIGHTS 20

// The materials of paint.rs.
const int MATTE = 0, ROAD = 1, TINTED = 2, LIVERY = 3, GLOSSY = 4, WINDOW = 5, LAMP = 6, BRAKE_LIGHT = 7,
          UNLIT = 8, ADDED = 9, CROWD = 10, WATER = 11;

vec3 through(vec4 row_x, vec4 row_y, vec4 row_z, vec4 point) {
    return vec3(dot(row_x, point), dot(row_y, point), dot(row_z, point));
}

vec4 to_clip(vec3 position) {
    vec4 point = vec4(position, 1.0);
    return vec4(through(uniforms[0], uniforms[1], uniforms[2], point), dot(uniforms[3], point));
}

// Raises a value to the 16th power, which narrows a highlight.
float sharpened(float value) {
    value *= value;
    value *= value;
    value *= value;
    return value * value;
}

vec3 sky_colour(vec3 direction) {
    float height = max(direction.z, 0.0);
    float rise = 1.22 * height / (height + 0.22);
    float sunward = max(dot(direction, TO_SUN), 0.0);
    float squared = sunward * sunward;
    float glow = 0.45 * squared * (1.0 - rise) + 0.55 * sharpened(sunward);
    return mix(HORIZON, ZENITH, rise) + GLOW * glow;
}

// The cosines of a headlight's edge and core. Lit for each vertex, a narrow beam would slip between them.
#ifdef PIXEL_HEADLIGHTS
const vec2 BEAM = vec2(0.89, 0.995);
#else
const vec2 BEAM = vec2(0.45, 0.92);
#endif

vec3 headlights(vec3 position, vec3 normal) {
    float sum = 0.0;
    for (int index = 0; index < HEADLIGHT_COUNT; index++) {
        vec3 ray = position - uniforms[HEADLIGHTS + 2 * index].xyz;
        float range2 = dot(ray, ray) + 0.01;
        ray *= inversesqrt(range2);
        float cone = smoothstep(BEAM.x, BEAM.y, dot(ray, uniforms[HEADLIGHTS + 2 * index + 1].xyz));
        sum += cone * clamp(0.75 - dot(ray, normal), 0.0, 1.0) / (1.0 + range2 / 1100.0);
    }
    // Many beams together level off, so that a full grid doesn't burn out.
    return vec3(1.0, 0.93, 0.76) * (1.25 * sum / (1.0 + 1.3 * sum)) * DARKNESS;
}
