package org.tilewright.editor.tilesets.internal.wizard;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.tilesets.internal.ScrolledPicture;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.tilesets.PaletteLayout;
import org.tilewright.tools.internal.tilesets.Shades;
import org.tilewright.tools.internal.tilesets.SheetPreview;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TileFilter;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** Shows a sheet under its grid, or the tiles of a collection. */
final class TilesetPreview {
    private final ScrolledPicture view;
    private final TileImages images = Services.get(TileCache.class).images(reportedWhenItIsUsed -> {});
    private Tileset tileset = TilesetEdits.collection("", List.of());
    private Optional<Bitmap> image = Optional.empty();

    /** {@code colourClicked} hears the RGB of a sheet's pixel. */
    TilesetPreview(Composite parent, IntConsumer colourClicked) {
        view = new ScrolledPicture(parent, SWT.BORDER | SWT.NO_FOCUS, this::picture);
        view.control().addListener(SWT.Resize, event -> arrange());
        view.control().addListener(SWT.MouseDown, event -> {
            Point place = view.placeOf(event);
            sheet().ifPresent(sheet -> sheet.colourAt(place.x, place.y).ifPresent(colourClicked));
        });
    }

    Control control() {
        return view.control();
    }

    /** {@code pixels} are those of a sheet's image. */
    void show(Tileset shown, Optional<Bitmap> pixels) {
        tileset = shown;
        image = pixels;
        arrange();
    }

    private void arrange() {
        sheet().ifPresentOrElse(
                        sheet -> view.setSize(sheet.width(), sheet.height()),
                        () -> view.setSize(collection().width(), collection().height()));
    }

    private Bitmap picture(TileRect window, Shades shades) {
        return sheet().map(sheet -> sheet.picture(window, sheet.cut().image().transparentRgb(), shades))
                .orElseGet(() -> {
                    PaletteLayout layout = collection();
                    Thumbnails art = new Thumbnails(tileset, images);
                    return layout.picture(
                            window, id -> art.fitted(id, layout.cellWidth(), layout.cellHeight()), Set.of(), shades);
                });
    }

    private Optional<SheetPreview> sheet() {
        TileRect window = view.window();
        return tileset.tiles() instanceof Tiles.Sheet cut
                ? image.map(pixels -> SheetPreview.fitting(pixels, cut, window.width(), window.height(), view.scale()))
                : Optional.empty();
    }

    private PaletteLayout collection() {
        return PaletteLayout.of(
                tileset,
                TileFilter.ALL.idsIn(tileset),
                PaletteLayout.FIT,
                view.window().width(),
                view.scale());
    }
}
