package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.GidSource;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.CellEncoding;

/** Goes through an XML file a second time, for its cells. */
record XmlCells(XmlInput in) implements CellInput {
    @Override
    public GidSource open(Element block, CellEncoding encoding) throws IOException {
        boolean found = false;
        while (!found) {
            found = in.nextChild() && in.startTag().equals(block.spans().startTag());
        }
        if (encoding != CellEncoding.XML) {
            return GidSource.of(in.text(), encoding);
        }
        return new GidSource() {
            @Override
            public int read(int[] target, int offset, int count) throws ProblemException {
                int taken = 0;
                while (taken < count && in.nextChildNamed("tile")) {
                    target[offset + taken++] = in.element().get("gid").gid();
                    in.skip();
                }
                return taken;
            }

            @Override
            public ProblemException error(String cause) {
                return in.error(cause);
            }
        };
    }
}
