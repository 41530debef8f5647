package org.tilewright.formats.tiled.internal.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.LocationInfo;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.tree.Element;

/**
 * Walks an XML file element by element, knowing the line and the span of each tag. No DTD is read and no entity of
 * the file's own is expanded. Every failure is a {@link ProblemException} with file and line.
 */
final class XmlInput {
    private static final XMLInputFactory FACTORY = factory();

    private final Path file;
    private final XMLStreamReader2 reader;
    private final Deque<Span> openTags = new ArrayDeque<>();
    private boolean eventPending;
    private int line = 1;
    private final List<String> comments = new ArrayList<>();
    private Span lastEndTag = Span.at(0);

    /** Leaves the input on the root element. */
    XmlInput(Path file, InputStream bytes) throws ProblemException {
        this.file = file;
        try {
            reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(bytes);
        } catch (XMLStreamException failure) {
            throw XmlFailures.explain(file, 1, failure);
        }
        nextChild();
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        // A long polygon passes the default limit.
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Limits.TEXT);

        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, Limits.NESTING);
        return factory;
    }

    Path file() {
        return file;
    }

    Charset charset() {
        return Charset.forName(reader.getEncoding());
    }

    /** Enters the next child of the current element. If there is none, leaves the element and returns false. */
    boolean nextChild() throws ProblemException {
        int event = advance();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
            event = advance();
        }
        line = reader.getLocation().getLineNumber();
        if (event == XMLStreamConstants.START_ELEMENT) {
            openTags.push(eventSpan());
            return true;
        }
        Span startTag = openTags.pop();
        lastEndTag = eventSpan().end() == startTag.end() ? startTag : eventSpan();
        return false;
    }

    /** Enters the next child if it is a cell's element, and otherwise stays before the next tag. */
    boolean nextTile() throws ProblemException {
        while (nextText()) {
            if (!reader.isWhiteSpace()) {
                throw error("The layer data has text, but names no encoding");
            }
        }
        return reader.isStartElement() && name().equals("tile") && nextChild();
    }

    /** Leaves the current element, passing over whatever is left of it. */
    void skip() throws ProblemException {
        while (nextChild()) {
            skip();
        }
    }

    /** Checks what follows the root element. */
    void finish() throws ProblemException {
        int event = advance();
        while (event != XMLStreamConstants.END_DOCUMENT) {
            event = advance();
        }
    }

    String name() {
        return reader.getLocalName();
    }

    /** The element just entered, with its attributes but without its content. */
    Element element() {
        Element element = Element.ofXml(name(), file, line);
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            element.set(reader.getAttributeLocalName(i), reader.getAttributeValue(i), line);
        }
        return element;
    }

    Span startTag() {
        return openTags.element();
    }

    /** Of the element that was left last. */
    Span lastEndTag() {
        return lastEndTag;
    }

    /** The comments and processing instructions that have been passed. */
    List<String> comments() {
        return comments;
    }

    /** The text from here to the next tag. */
    XmlText text() {
        return new XmlText(this, reader);
    }

    /** As {@link #text}, for text that is no layer data. */
    String wholeText() throws ProblemException {
        StringBuilder text = new StringBuilder();
        while (nextText()) {
            text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            if (text.length() > Limits.TEXT) {
                throw error("Past a limit: this text has more than " + Limits.TEXT + " characters");
            }
        }
        return text.toString();
    }

    /** An error at the last tag. */
    ProblemException error(String cause) {
        return new ProblemException(file, line, cause);
    }

    /** Moves to the next piece of text, or returns false and stays before the next tag. */
    boolean nextText() throws ProblemException {
        while (true) {
            int event = advance();
            if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                eventPending = true;
                return false;
            }
            if (event != XMLStreamConstants.COMMENT && event != XMLStreamConstants.PROCESSING_INSTRUCTION) {
                return true;
            }
        }
    }

    private int advance() throws ProblemException {
        if (eventPending) {
            eventPending = false;
            return reader.getEventType();
        }
        try {
            int event = reader.next();
            if (event == XMLStreamConstants.COMMENT) {
                comments.add("<!--" + reader.getText() + "-->");
            } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
                comments.add("<?" + reader.getPITarget() + " " + reader.getPIData() + "?>");
            }
            return event;
        } catch (XMLStreamException failure) {
            throw XmlFailures.explain(
                    file, reader.getLocationInfo().getCurrentLocation().getLineNumber(), failure);
        }
    }

    private Span eventSpan() throws ProblemException {
        try {
            LocationInfo location = reader.getLocationInfo();
            return new Span(location.getStartingCharOffset(), location.getEndingCharOffset());
        } catch (XMLStreamException failure) {
            throw XmlFailures.explain(file, line, failure);
        }
    }
}
