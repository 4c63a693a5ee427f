// Places shadow casters.

layout(location = 0) in vec3 position;
layout(location = 4) in vec4 row_x;
layout(location = 5) in vec4 row_y;
layout(location = 6) in vec4 row_z;

void main() {
    gl_Position = to_clip(through(row_x, row_y, row_z, vec4(position, 1.0)) - EYE);
}
