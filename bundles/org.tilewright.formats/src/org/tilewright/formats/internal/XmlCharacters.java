package org.tilewright.formats.internal;

/** Which characters XML can hold, even by number. */
public final class XmlCharacters {
    private XmlCharacters() {}

    public static boolean allows(int codePoint) {
        if (codePoint < ' ') {
            return codePoint == '\t' || codePoint == '\n' || codePoint == '\r';
        }
        return Character.getType(codePoint) != Character.SURROGATE && codePoint != 0xFFFE && codePoint != 0xFFFF;
    }
}
