// Lets the light through the holes in a picture.

void main() {
    vec3 unused = texel();
}
