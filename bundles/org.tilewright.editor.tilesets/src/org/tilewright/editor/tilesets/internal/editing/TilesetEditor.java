package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.SheetOffers;
import org.tilewright.editor.tilesets.internal.TilesetUpkeep;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Tileset;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.tilesets.EditedTileset;

/** The workbench's editor for a tileset file. */
public final class TilesetEditor extends AssetEditor<Tileset, TilesetDocument> implements TilesetPart {
    private final TileCache cache = Services.get(TileCache.class);
    private Optional<TilesetBody> body = Optional.empty();

    public TilesetEditor() {
        super(AssetKind.TILESET);
    }

    @Override
    public Optional<TilesetBody> body() {
        return body.filter(shown -> !shown.isDisposed());
    }

    @Override
    public void setFocus() {
        body().ifPresentOrElse(shown -> shown.panel().setFocus(), super::setFocus);
    }

    @Override
    public void reload() {
        SheetOffers.forgetPostponed();
        super.reload();
    }

    @Override
    protected TilesetDocument open(AssetFiles files, Path path, Owner owner) throws ProblemException {
        return files.openTileset(path, owner);
    }

    @Override
    protected Consumer<Composite> prepare(TilesetDocument opened, Display display) {
        TileImages images = cache.images(shownAsMissing -> {});
        images.preload(opened.tileset());
        return parent -> {
            EditedTileset subject = new EditedTileset(opened.accelerator(), TilesetDocument.SLOT, opened.file());
            body = Optional.of(new TilesetBody(this, parent, subject, images, () -> firePropertyChange(PROP_LOADED)));
            watchSheet(opened, parent.getChildren()[0]);
        };
    }

    private static void watchSheet(TilesetDocument opened, Widget owner) {
        Job look = Job.createSystem("Looking at a tileset", monitor -> {
            SheetOffers.lookAt(opened.file(), opened.tileset());
        });
        Widgets.own(
                owner,
                TilesetUpkeep.FOLDERS.watch(
                        () ->
                                Optional.ofNullable(opened.tileset().info().sheet())
                                        .map(sheet -> sheet.image().image().file())
                                        .stream()
                                        .toList(),
                        look::schedule),
                opened.accelerator().onChange(change -> {
                    if (opened.tileset().info().columns() != 0) {
                        look.schedule();
                    }
                }));
    }
}
