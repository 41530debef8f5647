package org.tilewright.formats.tiled.internal.xml;

import javax.xml.stream.XMLStreamReader;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.data.DataText;

/** The text between two tags. */
final class XmlText extends DataText {
    private final XmlInput input;
    private final XMLStreamReader reader;

    XmlText(XmlInput input, XMLStreamReader reader) {
        super(input.file());
        this.input = input;
        this.reader = reader;
    }

    @Override
    protected boolean advance() throws ProblemException {
        boolean more = input.nextText();
        int line = reader.getLocation().getLineNumber();
        if (more) {
            setPiece(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength(), line);
        } else {
            setPiece(new char[0], 0, 0, line);
        }
        return more;
    }
}
