package org.tilewright.tools.internal.tilesets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.ImageKinds;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.Tileset;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * The images that a tileset is to be made of.
 *
 * @param first the pixels of the first one
 * @param guess how that one would be cut as a sheet
 */
public record ChosenImages(List<ImageRegion> wholes, Bitmap first, Cutting guess) {
    /** As {@link #measure}. The cells of the map that they are for are a hint to the guess. */
    public static ChosenImages read(List<Path> paths, Optional<Grid> map) throws ProblemException {
        List<ImageRegion> wholes = measure(paths);
        ImageSource source = wholes.get(0).image();
        Bitmap first = pixelsOf(source);
        return new ChosenImages(
                wholes,
                first,
                CuttingGuess.of(first, String.valueOf(source.file().getFileName()), map));
    }

    /** With no colour made transparent. */
    public static Bitmap pixelsOf(ImageSource source) throws ProblemException {
        Images.Pixels image = Images.decode(TilesetEdits.withTransparent(source, ImageSource.NO_COLOUR));
        Arrays.setAll(image.argb, i -> Argb.premultiply(image.argb[i]));
        return new Bitmap(image.width, image.height, image.argb);
    }

    /** A folder stands for the images in it that can be read, by name. It is an error if there are none. */
    public static List<ImageRegion> measure(List<Path> paths) throws ProblemException {
        List<ImageRegion> wholes = new ArrayList<>();
        for (Path path : paths) {
            for (Path file : Files.isDirectory(path) ? imagesIn(path) : List.of(path)) {
                wholes.add(Images.measure(new ImageSource.Linked(Link.to(file), ImageSource.NO_COLOUR)));
            }
        }
        return wholes;
    }

    /** The paths in what a user typed: one, or several between semicolons. Bad ones are an {@link InvalidPathException}. */
    public static List<Path> pathsIn(String text, Path folder) {
        Stream<String> parts = Files.exists(resolve(text, folder))
                ? Stream.of(text)
                : Pattern.compile(";").splitAsStream(text);
        return parts.filter(part -> !part.isBlank())
                .map(part -> resolve(part, folder))
                .toList();
    }

    /** A path that a user typed, which may start with ~ or be relative to {@code folder}. */
    public static Path resolve(String text, Path folder) {
        String path = text.strip();
        return folder.resolve(path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path)
                .normalize();
    }

    public Path folder() {
        return wholes.get(0).image().file().resolveSibling("");
    }

    /** That of the image, or of the folder of several. */
    public String name() {
        Path named = wholes.size() == 1 ? wholes.get(0).image().file() : folder();
        return FileNaming.stemOf(named);
    }

    /** The {@link #name}, with a number if it is taken. */
    public String freeName(List<String> taken) {
        return FileNaming.firstFree(name(), taken::contains);
    }

    /** Cuts the first image. */
    public Tileset sheet(String name, Cutting cutting, int transparentRgb) {
        ImageRegion whole = wholes.get(0);
        ImageSource source = new ImageSource.Linked(Link.to(whole.image().file()), transparentRgb);
        return cutting.cut(name, new ImageRegion(source, 0, 0, whole.width(), whole.height()));
    }

    private static List<Path> imagesIn(Path folder) throws ProblemException {
        List<Path> images;
        try (Stream<Path> files = Files.list(folder)) {
            images = files.filter(ImageKinds::isNamedAsReadable).sorted().toList();
        } catch (IOException unreadable) {
            throw new ProblemException(folder, unreadable);
        }
        if (images.isEmpty()) {
            throw new ProblemException(folder, 0, "This folder has no PNG, JPEG, GIF, BMP or TIFF image");
        }
        return images;
    }
}
