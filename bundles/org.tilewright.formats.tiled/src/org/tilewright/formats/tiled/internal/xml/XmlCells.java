package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.util.Map;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.data.Base64Bytes;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.GidSource;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.CellEncoding;

/** The cells of an XML file. Compressed ones were taken with its elements; for others it goes through the file again. */
record XmlCells(Map<Element, Base64Bytes> compressed, XmlInput in) implements CellInput {
    @Override
    public GidSource open(Element block, CellEncoding encoding) throws IOException {
        Base64Bytes taken = compressed.remove(block);
        if (taken != null) {
            return GidSource.of(taken, encoding);
        }
        boolean found = false;
        while (!found) {
            found = in.nextChild() && in.startTag().equals(block.spans().startTag());
        }
        return encoding == CellEncoding.XML ? new TileElements(in) : GidSource.of(in.text(), encoding);
    }

    private record TileElements(XmlInput in) implements GidSource {
        @Override
        public int read(int[] target, int offset, int count) throws ProblemException {
            int taken = 0;
            while (taken < count && in.nextTile()) {
                target[offset + taken++] = in.element().get("gid").gid();
                in.skip();
            }
            return taken;
        }

        @Override
        public ProblemException error(String cause) {
            return in.error(cause);
        }
    }
}
