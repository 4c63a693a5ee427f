// Places shadow casters.

layout(location = 0) in vec3 position;
layout(location = 3) in vec4 finish;
layout(location = 4) in vec2 uv;
layout(location = 5) in vec4 row_x;
layout(location = 6) in vec4 row_y;
layout(location = 7) in vec4 row_z;

#ifdef TEXTURED
out vec3 in_textures;
flat out vec4 undercoat;
out vec4 veil;
#endif

void main() {
#ifdef TEXTURED
    in_textures = vec3(uv, finish.w == 255.0 ? -1.0 : finish.w - 1.0);
    undercoat = veil = vec4(0.0);
#endif
    gl_Position = to_clip(through(row_x, row_y, row_z, vec4(position, 1.0)) - EYE);
}
