// Starts each pixel shader, after common.glsl.

#if defined(TEXTURED) && !defined(SKY)
uniform sampler2DArray textures;
in vec3 in_textures;
flat in vec4 undercoat;
in vec4 veil;

// What the lit colour is multiplied by. It drops the pixel where a picture has a hole.
vec3 texel() {
    vec4 picture = texture(textures, in_textures);
    if (in_textures.z < -0.5) return vec3(1.0);
    if (undercoat.a > 0.5) return mix(undercoat.rgb, picture.rgb, picture.a);
    if (picture.a < 0.5) discard;
    return picture.rgb;
}

vec4 painted(vec4 colour, vec3 by) {
    return veil + (colour - veil) * vec4(by, 1.0);
}
#else
#define texel() vec3(1.0)
#define painted(colour, by) colour
#endif
