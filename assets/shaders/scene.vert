// Lights a vertex and veils it in haze. With SHADOWS, the sun's part is kept apart for each pixel to weigh.

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal_in;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 finish; // material, floodlight, detail, layer
layout(location = 4) in vec2 uv;
layout(location = 5) in vec4 row_x;
layout(location = 6) in vec4 row_y;
layout(location = 7) in vec4 row_z;
layout(location = 8) in vec4 tint;
layout(location = 9) in vec4 accent;
layout(location = 10) in vec4 dents;
layout(location = 11) in vec4 state; // pattern, braking, floodlight, broken lamps

invariant gl_Position;
out vec4 colour;
#ifdef TEXTURED
out vec3 in_textures;
// What a livery's holes show, and whether this is a livery.
flat out vec4 undercoat;
// The part of the colour that no texture darkens: haze, and the sky's reflection.
out vec4 veil;
#endif
#ifdef SHADOWS
out vec3 sunlit;
out vec3 in_sharp_map;
out vec3 in_wide_map;
#endif
#ifdef PIXEL_HEADLIGHTS
out vec3 place;
flat out vec3 facing;
out vec3 reflectance;
#endif

const vec3 FLOODLIGHT = vec3(1.0, 0.82, 0.56);
const vec3 LIT_WINDOW = vec3(1.0, 0.8, 0.46);
const vec3 BARE_METAL = vec3(0.34, 0.33, 0.35);
const float LIVERY_LAYER = 255.0, FIRST_PICTURE = 128.0;
const float HAZE_COMPLETE_M = 6000.0;

// Like a sine of `turns`, and far cheaper in software rendering.
vec3 wave(vec3 turns) {
    return 4.0 * abs(fract(turns) - 0.5) - 1.0;
}

vec3 scramble(vec3 point) {
    return fract(point.yzx * 37.1 + point.zxy * 91.7 + point * point.yzx * 13.3) - 0.5;
}

// Crushes each dented end or side, buckles what lies behind it, scrapes its paint and breaks its lamps.
// `CarPose::crushed` has the same zones.
void crumple(inout vec3 local, inout vec3 normal, inout vec3 albedo, inout int material) {
    float half_length = accent.a * 5.1;
    vec3 share = position / half_length;
    vec4 zones = dents * smoothstep(vec4(0.35, 0.35, 0.16, 0.16), vec4(1.0, 1.0, 0.42, 0.42), share.xxyy * vec4(1, -1, 1, -1));
    float ends = zones.x + zones.y;
    float sides = zones.z + zones.w;
    float dent = min(ends + 0.6 * sides, 1.0);
    float buckle = (share.x > 0.0 ? dents.x : dents.y) * max(1.0 - 4.5 * abs(abs(share.x) - 0.8), 0.0);
    local.xy *= 1.0 - vec2(0.13 * ends * (1.0 + 0.9 * share.y), 0.12 * sides);
    local.z *= 1.0 + 0.2 * buckle * (1.0 - 1.6 * share.y) + 0.3 * ends * share.y;
    local += wave(share.yzx * 1.9 + share.zxy * 2.3 + share * 0.7) * vec3(0.03, 0.014, 0.018) * half_length * dent;

    float facet = normal_in.w;
    normal += scramble(vec3(facet, facet * 1.7, 0.31)) * 1.1 * dent;
    if (material == LIVERY) {
        float scrape = wave(share * 1.3 + share.yzx * 2.1).x + 0.7 * facet;
        albedo = mix(albedo * (1.0 - 0.3 * dent * abs(facet)), BARE_METAL, 0.8 * step(1.75 - 1.1 * dent, scrape));
    }
    int lamp = (share.x < 0.0 ? 2 : 0) + (share.y < 0.0 ? 1 : 0);
    if ((material == LAMP || material == BRAKE_LIGHT) && ((int(state.w) >> lamp) & 1) == 1) {
        albedo *= facet > 0.5 ? 0.55 : 0.08;
        material = MATTE;
    }
}

void main() {
    int material = int(finish.x);
    vec3 albedo = paint.rgb;
    if (material == TINTED || material == UNLIT || material == ADDED) albedo *= tint.rgb;
#ifdef TEXTURED
    bool wears_picture = finish.w == LIVERY_LAYER && state.x >= FIRST_PICTURE;
    float own_layer = finish.w == LIVERY_LAYER ? -1.0 : finish.w - 1.0;
    in_textures = vec3(uv, wears_picture ? state.x - FIRST_PICTURE : own_layer);
    undercoat = vec4(finish.z == 255.0 ? accent.rgb : tint.rgb, wears_picture);
    if (!wears_picture)
#endif
    if (material == LIVERY) albedo *= (int(finish.z) & int(state.x)) != 0 ? accent.rgb : tint.rgb;

    // Colours fade in the dark.
    if (material == MATTE || material == TINTED) albedo = mix(albedo, vec3(dot(albedo, vec3(0.3, 0.45, 0.15))), 0.4 * DARKNESS);

    vec3 local = position;
    vec3 facing_in = normal_in.xyz;
    if (dents != vec4(0.0)) crumple(local, facing_in, albedo, material);
    if (material == CROWD) local.z += 0.22 * max(wave(vec3(TIME_S * 1.1 + finish.z * 0.37)).x, 0.0) * step(150.0, finish.z);

    vec3 point = through(row_x, row_y, row_z, vec4(local, 1.0)) - EYE;
    vec3 normal = normalize(through(row_x, row_y, row_z, vec4(facing_in, 0.0)));
    float range = length(point);
    vec3 view = point / range;
    gl_Position = to_clip(point);

    float gloss = 0.0;
    if (material == LIVERY) gloss = 0.3;
    if (material == GLOSSY || material == WINDOW) gloss = 0.7;
    if (material == ROAD) {
        gloss = 0.03 + 0.75 * WETNESS;
        albedo *= 1.0 - 0.36 * WETNESS;
    }
    if (material == WATER) {
        gloss = 0.55;
        normal = normalize(normal + 0.05 * wave(TIME_S * 0.18 + scramble(position * 0.07)));
    }
    vec3 mirrored = reflect(view, normal);
    float grazing = 1.0 - abs(dot(view, normal));
    float sheen = gloss * (0.12 + 0.75 * grazing * grazing * grazing);
    float glint = gloss * sharpened(max(dot(mirrored, TO_LIGHT), 0.0));

    vec3 fill = mix(BOUNCE, AMBIENT, 0.5 + 0.5 * normal.z);
    fill += FLOODLIGHT * (DARKNESS * max(finish.y, state.z) / 255.0 * (0.75 + 0.25 * normal.z));
#ifndef PIXEL_HEADLIGHTS
    fill += headlights(point, normal);
#endif
    // Light that rises steeply and then levels off keeps faces turned to a low sun from burning out.
    float sunward = max(dot(normal, TO_LIGHT), 0.0);
    float exposure = 2.9 * sunward / (1.0 + 2.0 * sunward) * (0.85 + 0.15 * normal.z);
    vec3 direct = LIGHT * (albedo * exposure * (1.0 - sheen) + glint);
    vec3 base = mix(albedo * fill, sky_colour(mirrored), sheen);

    if (material == WINDOW) base = mix(base, LIT_WINDOW * (finish.z / 255.0), DARKNESS * step(1.0, finish.z));
    if (material == LAMP) base = mix(base, albedo * 1.2, LAMPS);
    if (material == BRAKE_LIGHT) {
        base = mix(vec3(0.55, 0.08, 0.08), vec3(1.0, 0.3, 0.2), max(0.55 * LAMPS, state.y / 255.0));
        direct *= 0.4;
    }
    if (material == UNLIT || material == ADDED) {
        base = albedo;
        direct = vec3(0.0);
    }

    // Haze lies low, so that peaks stand out of it.
    float thinning = 1.0 / (1.0 + max(point.z, 0.0) / 500.0);
    float clear = exp(-range * HAZE_PER_M * thinning) * (1.0 - smoothstep(0.6, 1.0, range / HAZE_COMPLETE_M));
    float opacity = paint.a * tint.a;
    base = base * clear + (material == ADDED ? vec3(0.0) : sky_colour(view) * (1.0 - clear));
    direct *= clear;
#ifdef TEXTURED
    veil = vec4(sky_colour(mirrored) * sheen * clear + sky_colour(view) * (1.0 - clear), 0.0) * opacity;
#endif

#ifdef SHADOWS
    colour = vec4(base, 1.0);
    sunlit = direct;
    // Looking the shadow up a little off the face keeps it from shadowing itself.
    vec3 lift = normal * 1.7 + TO_LIGHT;
    in_sharp_map = through(uniforms[SHARP_MAP], uniforms[SHARP_MAP + 1], uniforms[SHARP_MAP + 2],
                           vec4(point + lift * SHADOW_TEXEL_M.x, 1.0));
    in_wide_map = through(uniforms[WIDE_MAP], uniforms[WIDE_MAP + 1], uniforms[WIDE_MAP + 2],
                          vec4(point + lift * SHADOW_TEXEL_M.y, 1.0));
#else
    colour = vec4((base + direct) * opacity, material == ADDED ? 0.0 : opacity);
#endif
#ifdef PIXEL_HEADLIGHTS
    place = point;
    facing = normal;
    reflectance = albedo * clear;
#endif
}
