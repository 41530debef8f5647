package org.tilewright.formats.tiled.internal.text;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;

/** Text that is produced when it is written, since it may not fit in memory. */
public interface Content {
    void writeTo(Writer out) throws IOException;

    /** A character that the charset lacks is an error. It leaves {@code target} open. */
    static void encode(Content content, Charset charset, OutputStream target) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(target, charset.newEncoder()), 1 << 16);
        content.writeTo(out);
        out.flush();
    }
}
