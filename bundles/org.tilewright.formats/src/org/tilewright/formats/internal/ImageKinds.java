package org.tilewright.formats.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.tilewright.model.internal.FileNaming;

/** Tells images by their names, and names the formats that cannot be read by their first bytes. */
public final class ImageKinds {
    /** Of the images that can be read: lower case, without the dot. */
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff");
    /** Ends the cause for an image that may be sound, in a format that we cannot read. */
    public static final String UNSUPPORTED = " images cannot be read; export this one as a PNG";

    /** Enough to tell any of them. */
    static final int HEAD_BYTES = 512;

    private static final List<Unreadable> UNREADABLE = List.of(
            new Unreadable("Aseprite", ".{4}\u00E0\u00A5", "ase", "aseprite"),
            new Unreadable("WebP", "RIFF.{4}WEBP", "webp"),
            new Unreadable("Photoshop", "8BPS", "psd", "psb"),
            new Unreadable("GIMP", "gimp xcf", "xcf"),
            new Unreadable("Krita", "PK.*application/x-krita", "kra"),
            new Unreadable("OpenRaster", "PK.*image/openraster", "ora"),
            new Unreadable("AVIF", ".{4}ftypavi", "avif"),
            new Unreadable("HEIF", ".{4}ftyp(hei|mif)", "heic", "heif"),
            new Unreadable("JPEG XL", "\u00FF\n|.{4}JXL ", "jxl"),
            new Unreadable("QOI", "qoif", "qoi"),
            new Unreadable("DDS", "DDS ", "dds"),
            new Unreadable("KTX", "\u00ABKTX", "ktx", "ktx2"),
            new Unreadable("SVG", ".*<svg", "svg", "svgz"),
            new Unreadable("TGA", "(?!)", "tga"),
            new Unreadable("PCX", "(?!)", "pcx"),
            new Unreadable("Pyxel Edit", "(?!)", "pyxel"));

    private ImageKinds() {}

    public static boolean isNamedAsReadable(Path file) {
        return EXTENSIONS.contains(FileNaming.extensionOf(file));
    }

    /** Whether the name is that of an image, be it one that can be read or not. */
    public static boolean isNamedAsImage(Path file) {
        return isNamedAsReadable(file) || UNREADABLE.stream().anyMatch(kind -> kind.names(file));
    }

    /** Why a file that starts with {@code head} and that no reader takes cannot be read. */
    static String refusalOf(Path file, byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        return UNREADABLE.stream()
                .filter(kind -> kind.start.matcher(text).lookingAt())
                .findFirst()
                .or(() -> UNREADABLE.stream().filter(kind -> kind.names(file)).findFirst())
                .map(kind -> kind.name + UNSUPPORTED)
                .orElse("Not a PNG, JPEG, GIF, BMP or TIFF image");
    }

    private record Unreadable(String name, Pattern start, List<String> extensions) {
        Unreadable(String name, String start, String... extensions) {
            this(name, Pattern.compile(start, Pattern.DOTALL), List.of(extensions));
        }

        boolean names(Path file) {
            return extensions.contains(FileNaming.extensionOf(file));
        }
    }
}
