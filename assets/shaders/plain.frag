// The colour is already lit, and multiplied by its opacity.

in vec4 colour;
out vec4 pixel;

void main() {
    pixel = painted(colour, texel());
}
