package org.tilewright.benchmarks.panning;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.wiring.Screen;

/** The part of a frame that shows the map. */
final class MapPicture implements Serializable {
    private static final long serialVersionUID = 1;

    private final int width;
    private final int height;
    private final int[] pixels;

    private MapPicture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** {@code frame} is the whole {@link Screen}, and {@code mapSide} is in the map's own pixels. */
    static MapPicture cutFrom(int[] frame, Place place, int mapSide) {
        long side = (long) (mapSide * place.zoom());
        int left = (int) Math.max(0, -place.left());
        int top = (int) Math.max(0, -place.top());
        int width = (int) Math.min(Screen.WIDTH, side - place.left()) - left;
        int height = (int) Math.min(Screen.HEIGHT, side - place.top()) - top;
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(frame, (top + y) * Screen.WIDTH + left, pixels, y * width, width);
        }
        return new MapPicture(width, height, pixels);
    }

    /** The pictures must be of one size. */
    static MapPicture averageOf(List<MapPicture> pictures) {
        MapPicture first = pictures.get(0);
        int[] pixels = new int[first.pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                int sum = 0;
                for (MapPicture picture : pictures) {
                    sum += (picture.pixels[i] >> shift) & 0xFF;
                }
                pixels[i] |= Math.round((float) sum / pictures.size()) << shift;
            }
        }
        return new MapPicture(first.width, first.height, pixels);
    }

    boolean isBlank() {
        return Arrays.stream(pixels).allMatch(pixel -> pixel == pixels[0]);
    }

    /** The most, out of 255, that the average of any colour channel differs in any square block. */
    double differenceFrom(MapPicture other, int blockSide) {
        if (width != other.width || height != other.height || Math.min(width, height) < blockSide) {
            throw new BenchmarkException("The two frames do not show the same part of the map.");
        }
        double worst = 0;
        for (int y = 0; y < height; y += blockSide) {
            for (int x = 0; x < width; x += blockSide) {
                // The last blocks overlap their neighbours, so that they are whole.
                int left = Math.min(x, width - blockSide);
                int top = Math.min(y, height - blockSide);
                for (int shift = 0; shift < 24; shift += 8) {
                    worst = Math.max(
                            worst,
                            Math.abs(
                                    average(left, top, blockSide, shift) - other.average(left, top, blockSide, shift)));
                }
            }
        }
        return worst;
    }

    private double average(int left, int top, int side, int channelShift) {
        double sum = 0;
        for (int y = top; y < top + side; y++) {
            for (int x = left; x < left + side; x++) {
                sum += (pixels[y * width + x] >> channelShift) & 0xFF;
            }
        }
        return sum / side / side;
    }
}
