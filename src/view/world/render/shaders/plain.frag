// The colour is already lit, and multiplied by its opacity.

ACROSS_FACE in vec4 colour;
out vec4 pixel;

void main() {
    pixel = colour;
}
