package org.tilewright.formats.tiled.internal.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.LocationInfo;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.text.Span;

/**
 * Walks an XML file element by element, knowing the line and the span of each tag. No DTD is read and no entity of
 * the file's own is expanded. Every failure is a {@link ProblemException} with file and line.
 */
public final class XmlInput {
    private static final int MAX_DEPTH = 200;
    private static final XMLInputFactory FACTORY = factory();

    private final Path file;
    private final XMLStreamReader2 reader;
    private final Deque<Span> openTags = new ArrayDeque<>();
    private boolean eventPending;
    private int line = 1;
    private ElementSpans lastClosed = new ElementSpans(Span.at(0), Span.at(0), 0, 0);

    /** Leaves the input on the root element, which must be called {@code rootName}. */
    public XmlInput(Path file, InputStream bytes, String rootName) throws ProblemException {
        this.file = file;
        try {
            reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(bytes);
        } catch (XMLStreamException failure) {
            throw XmlFailures.explain(file, 1, failure);
        }
        if (!nextChild() || !name().equals(rootName)) {
            throw error("Expected a Tiled <" + rootName + ">, but found <" + name() + ">");
        }
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        // A long polygon passes the default limit.
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, 1 << 26);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
        return factory;
    }

    public Path file() {
        return file;
    }

    public Charset charset() {
        return Charset.forName(reader.getEncoding());
    }

    /** Enters the next child of the current element. If there is none, leaves the element and returns false. */
    public boolean nextChild() throws ProblemException {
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
        Span endTag = eventSpan().end() == startTag.end() ? startTag : eventSpan();
        long tailStart = Math.max(startTag.end(), lastClosed.endTag().end());
        lastClosed = new ElementSpans(startTag, endTag, tailStart, openTags.size());
        return false;
    }

    /** Enters the next child if it has this name, and otherwise stays before the next tag. */
    public boolean nextChildNamed(String name) throws ProblemException {
        boolean atText = nextText();
        while (atText) {
            atText = nextText();
        }
        return reader.isStartElement() && name().equals(name) && nextChild();
    }

    /** Leaves the current element, passing over whatever is left of it. */
    public void skip() throws ProblemException {
        while (nextChild()) {
            skip();
        }
    }

    /** Checks what follows the root element. */
    public void finish() throws ProblemException {
        int event = advance();
        while (event != XMLStreamConstants.END_DOCUMENT) {
            event = advance();
        }
    }

    public String name() {
        return reader.getLocalName();
    }

    /** The attributes of the element just entered. */
    public Attributes attributes() {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            values.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        return new Attributes(file, line, name(), values);
    }

    public Span startTag() {
        return openTags.element();
    }

    /** The element that was left last. */
    public ElementSpans lastClosed() {
        return lastClosed;
    }

    /** The text from here to the next tag. */
    public XmlText text() {
        return new XmlText(this, reader);
    }

    /** An error at the last tag. */
    public ProblemException error(String cause) {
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
            return reader.next();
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
