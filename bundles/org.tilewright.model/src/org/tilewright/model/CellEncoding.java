package org.tilewright.model;

/** How a file spells a layer's cells. The last three are compressed, and then in base64. */
public enum CellEncoding {
    /** An element for each cell. JSON has a list of numbers for this, as for CSV. */
    XML,
    CSV,
    BASE64,
    ZLIB,
    GZIP,
    ZSTD;

    /** Not API. */
    public boolean isBase64() {
        return this != XML && this != CSV;
    }

    /** Not API. */
    public boolean isCompressed() {
        return isBase64() && this != BASE64;
    }
}
