package org.tilewright.render.gl.internal.instancing;

import java.util.stream.IntStream;
import org.lwjgl.opengl.GL20;
import org.tilewright.render.Camera;
import org.tilewright.render.gl.Shaders;
import org.tilewright.render.internal.Compositor;
import org.tilewright.render.internal.art.Atlas;

/**
 * The shaders that place and colour tiles. They round, sample and reduce just as the {@link Compositor} does, and fetch
 * only texels of the tile itself, so nothing bleeds.
 */
final class TileProgram {
    /** An instance's tag holds its layer in this many low bits, and its kind above them. */
    static final int LAYER_BITS = 5;

    static final int MOST_LAYERS = 1 << LAYER_BITS;
    static final int CORNER = 0;
    static final int PLACE = 1;
    static final int TAG = 2;
    static final int TABLE_UNIT = 1;

    private static final String SHARED = """
            #version 330
            const float BIAS = %s;
            const int LAYER_BITS = %s, LAST_LEVEL = %s;
            const int HORIZONTAL = 4, VERTICAL = 2, DIAGONAL = 1;
            uniform vec2 screen;
            """.formatted(Compositor.SAMPLE_BIAS, LAYER_BITS, Atlas.LEVELS - 1);

    private static final String VERTEX = SHARED + """
            in vec2 corner;
            in vec2 place;
            in int tag;
            uniform samplerBuffer table;
            uniform float zoom;
            uniform vec2 shifts[1 << LAYER_BITS];
            uniform vec4 tints[1 << LAYER_BITS];
            flat out vec4 box;
            flat out vec4 tint;
            flat out vec2 turn;
            flat out ivec4 texels;
            flat out ivec4 style;

            void main() {
                int layer = tag & ((1 << LAYER_BITS) - 1);
                int row = 3 * (tag >> LAYER_BITS);
                box = (place.xyxy + texelFetch(table, row)) * zoom + shifts[layer].xyxy;
                texels = ivec4(texelFetch(table, row + 1));
                vec4 look = texelFetch(table, row + 2);
                int flips = int(look.x);
                bool turned = look.y != 0.0;
                turn = turned ? vec2(cos(look.y), sin(look.y)) : vec2(0.0);
                tint = tints[layer];

                vec4 edges = floor(box + 0.5 + BIAS);
                vec2 size = turned ? box.zw - box.xy : edges.zw - edges.xy;
                size = (flips & DIAGONAL) != 0 ? size.yx : size;
                bool averaged = !turned && all(lessThanEqual(size, vec2(texels.zw)));
                int level = 0;
                while (level < LAST_LEVEL && all(greaterThanEqual(vec2(texels.zw), 2.0 * size))) {
                    texels = ivec4(texels.xy >> 1, (texels.zw + 1) >> 1);
                    level++;
                }
                bool reduced = level > 0 || (averaged && size != vec2(texels.zw));
                style = ivec4(flips, level, int(averaged), int(reduced && look.z != 0.0));
                if (averaged) {
                    box = edges;
                } else if (turned) {
                    edges = (box.xy + box.zw).xyxy / 2.0 + vec4(-1, -1, 1, 1) * (length(size) / 2.0 + 1.0);
                }
                vec2 pixel = clamp(corner * edges.zw + (1.0 - corner) * edges.xy, vec2(0.0), screen);
                gl_Position = vec4((2.0 * pixel / screen - 1.0) * vec2(1, -1), 0.0, 1.0);
            }
            """;

    private static final String FRAGMENT = SHARED + """
            uniform sampler2D atlas;
            flat in vec4 box;
            flat in vec4 tint;
            flat in vec2 turn;
            flat in ivec4 texels;
            flat in ivec4 style;
            out vec4 colour;

            vec4 fetch(ivec2 at, ivec2 size) {
                at = clamp(at, ivec2(0), size - 1);
                at.x = (style.x & HORIZONTAL) != 0 ? size.x - 1 - at.x : at.x;
                at.y = (style.x & VERTICAL) != 0 ? size.y - 1 - at.y : at.y;
                return texelFetch(atlas, texels.xy + ((style.x & DIAGONAL) != 0 ? at.yx : at), style.y);
            }

            void main() {
                vec2 pixel = floor(vec2(gl_FragCoord.x, screen.y - gl_FragCoord.y));
                ivec2 size = (style.x & DIAGONAL) != 0 ? texels.wz : texels.zw;
                vec2 ratio = vec2(size) / (box.zw - box.xy);
                vec4 art = vec4(0.0);
                if (style.z != 0) {
                    vec2 from = (pixel - box.xy) * ratio;
                    vec2 to = from + ratio;
                    for (float y = floor(from.y); y < to.y; y++) {
                        for (float x = floor(from.x); x < to.x; x++) {
                            vec2 share = (min(vec2(x, y) + 1.0, to) - max(vec2(x, y), from)) / ratio;
                            art += share.x * share.y * fetch(ivec2(x, y), size);
                        }
                    }
                } else {
                    vec2 at = pixel + 0.5 - BIAS - box.xy;
                    if (turn != vec2(0.0)) {
                        vec2 middle = (box.zw - box.xy) / 2.0;
                        at = middle + mat2(turn.x, -turn.y, turn.y, turn.x) * (at - middle);
                        if (any(lessThan(at, vec2(0.0))) || any(greaterThanEqual(at, 2.0 * middle))) {
                            discard;
                        }
                    }
                    art = fetch(ivec2(floor(at * ratio)), size);
                }
                colour = art * tint * (style.w != 0 && art.a > 0.0 ? min(2.0, 1.0 / art.a) : 1.0);
            }
            """;

    private final int program = Shaders.link(VERTEX, FRAGMENT, "corner", "place", "tag");
    private final int screen = GL20.glGetUniformLocation(program, "screen");
    private final int zoom = GL20.glGetUniformLocation(program, "zoom");
    private final int table = GL20.glGetUniformLocation(program, "table");
    private final int[] shifts = locationsOf("shifts");
    private final int[] tints = locationsOf("tints");

    void use(Camera camera) {
        GL20.glUseProgram(program);
        GL20.glUniform2f(screen, camera.width(), camera.height());
        GL20.glUniform1f(zoom, (float) camera.zoom());
        GL20.glUniform1i(table, TABLE_UNIT);
    }

    /** {@code x} and {@code y} are the device pixels at which the layer's instances have their origin. */
    void setLayer(int number, double x, double y, int tint) {
        GL20.glUniform2f(shifts[number], (float) x, (float) y);
        Shaders.setColour(tints[number], tint);
    }

    void delete() {
        GL20.glUseProgram(0);
        GL20.glDeleteProgram(program);
    }

    private int[] locationsOf(String array) {
        return IntStream.range(0, MOST_LAYERS)
                .map(i -> GL20.glGetUniformLocation(program, array + "[" + i + "]"))
                .toArray();
    }
}
