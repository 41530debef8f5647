package org.tilewright.formats.tiled.internal.xml;

import javax.xml.stream.XMLStreamReader;
import org.tilewright.formats.ProblemException;

/** The text between two tags, read character by character so that it never has to fit in memory. */
public final class XmlText {
    private final XmlInput input;
    private final XMLStreamReader reader;
    private char[] piece = new char[0];
    private int start;
    private int next;
    private int end;
    private int startLine;
    private boolean ended;

    XmlText(XmlInput input, XMLStreamReader reader) {
        this.input = input;
        this.reader = reader;
    }

    /** The next character, or -1 at the next tag. */
    public int peek() throws ProblemException {
        return next < end || nextPiece() ? piece[next] : -1;
    }

    /** Consumes the character that {@link #peek} returned. */
    public char take() {
        return piece[next++];
    }

    /** Consumes white space, then peeks. */
    public int skipSpace() throws ProblemException {
        int character = peek();
        while (character >= 0 && character <= ' ') {
            next++;
            character = peek();
        }
        return character;
    }

    /** An error at the current character. */
    public ProblemException error(String cause) {
        int line = ended ? reader.getLocation().getLineNumber() : startLine;
        for (int i = start; !ended && i < next; i++) {
            line += piece[i] == '\n' ? 1 : 0;
        }
        return new ProblemException(input.file(), line, cause);
    }

    private boolean nextPiece() throws ProblemException {
        while (next == end && !ended) {
            ended = !input.nextText();
            if (!ended) {
                piece = reader.getTextCharacters();
                start = reader.getTextStart();
                next = start;
                end = start + reader.getTextLength();
                startLine = reader.getLocation().getLineNumber();
            }
        }
        return !ended;
    }
}
