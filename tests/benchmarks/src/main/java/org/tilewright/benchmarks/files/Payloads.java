package org.tilewright.benchmarks.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.tilewright.benchmarks.measuring.BenchmarkException;

/** A world's layers as its file holds them, taken out with no help from the product. */
record Payloads(List<String> base64, int bytesEach) {
    private static final Pattern DATA = Pattern.compile("compression=\"zlib\">([^<]*)<");

    static Payloads of(Path world, int size) throws IOException {
        List<String> layers = DATA.matcher(Files.readString(world))
                .results()
                .map(data -> data.group(1).strip())
                .toList();
        if (layers.isEmpty()) {
            throw new BenchmarkException(world + " has no zlib layers.");
        }
        return new Payloads(layers, size * size * Integer.BYTES);
    }

    /** Decodes and inflates one layer into {@code target}. The inflater checks the stream's checksum. */
    byte[] unpack(int layer, byte[] target) throws DataFormatException {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(Base64.getDecoder().decode(base64.get(layer)));
            if (inflater.inflate(target) != bytesEach || !inflater.finished()) {
                throw new BenchmarkException("Layer " + layer + " does not hold " + bytesEach + " bytes.");
            }
            return target;
        } finally {
            inflater.end();
        }
    }

    List<byte[]> unpackAll() throws DataFormatException {
        List<byte[]> layers = new ArrayList<>();
        for (int layer = 0; layer < base64.size(); layer++) {
            layers.add(unpack(layer, new byte[bytesEach]));
        }
        return layers;
    }
}
