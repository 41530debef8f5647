package org.tilewright.ide.internal;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.content.IContentDescription;
import org.eclipse.core.runtime.content.XMLContentDescriber;
import org.jspecify.annotations.Nullable;

/** Takes XML whose root is a map with a tile width. DITA has a root of that name, and translation memories are .tmx. */
public final class XmlMapDescriber extends XMLContentDescriber implements IExecutableExtension {
    private String root = "map";

    /** The data after the class's name is another root, such as a tileset's, whose .tsx is also TypeScript's. */
    @Override
    public void setInitializationData(IConfigurationElement element, String property, @Nullable Object data) {
        if (data instanceof String name) {
            root = name;
        }
    }

    @Override
    public int describe(InputStream contents, @Nullable IContentDescription description) throws IOException {
        // It finds the encoding.
        super.describe(contents, description);
        contents.reset();
        try {
            return describe(factory().createXMLStreamReader(contents));
        } catch (XMLStreamException notXml) {
            return INVALID;
        }
    }

    @Override
    public int describe(Reader contents, @Nullable IContentDescription description) throws IOException {
        super.describe(contents, description);
        contents.reset();
        try {
            return describe(factory().createXMLStreamReader(contents));
        } catch (XMLStreamException notXml) {
            return INVALID;
        }
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory;
    }

    private int describe(XMLStreamReader xml) throws XMLStreamException {
        try {
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamReader.START_ELEMENT) {
                    boolean isOurs =
                            xml.getLocalName().equals(root) && xml.getAttributeValue(null, "tilewidth") != null;
                    return isOurs ? VALID : INVALID;
                }
            }
            return INVALID;
        } finally {
            xml.close();
        }
    }
}
