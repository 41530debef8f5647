package org.tilewright.formats.tiled.internal.xml;

import com.ctc.wstx.exc.WstxEOFException;
import com.ctc.wstx.exc.WstxUnexpectedCharException;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;
import org.tilewright.formats.ProblemException;

/** Puts the parser's complaints into a user's words. */
final class XmlFailures {
    private XmlFailures() {}

    static ProblemException explain(Path file, int line, XMLStreamException failure) {
        String detail = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        if (failure instanceof WstxEOFException) {
            return new ProblemException(file, line, "The file is empty or cut short (" + detail + ")");
        }
        if (failure.getCause() instanceof CharConversionException) {
            return new ProblemException(
                    file, line, "The text is not in the encoding that the file declares: " + detail);
        }
        if (failure.getCause() instanceof IOException unreadable) {
            return new ProblemException(file, unreadable);
        }
        if (failure instanceof WstxUnexpectedCharException unexpected && unexpected.getChar() == '<') {
            return new ProblemException(file, line, "Unexpected \"<\": a tag is unfinished");
        }
        return new ProblemException(
                file, line, (detail.startsWith("Maximum") ? "Past a limit: " : "Not well-formed XML: ") + detail);
    }
}
