package org.tilewright.editor.tilesets.internal.wizard;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.Tileset;

/** Asks for images, how to cut them and where to keep the tileset. All but the images is proposed. */
final class NewTilesetPage extends WizardPage {
    private final Optional<OpenMap> map;
    private final Path folder;
    private final List<Path> firstImages;
    private @Nullable NewTilesetForm form;

    /** Relative paths start from {@code folder}. */
    NewTilesetPage(Optional<OpenMap> map, Path folder, List<Path> firstImages) {
        super("tileset");
        this.map = map;
        this.folder = folder;
        this.firstImages = firstImages;
        setTitle("New Tileset");
        setDescription("Choose one image to cut into tiles, or several images or a folder for a collection.");
        setPageComplete(false);
    }

    @Override
    public void createControl(Composite parent) {
        Composite body = new Composite(parent, SWT.NONE);
        setControl(body);
        form = new NewTilesetForm(body, map, folder, (ready, error) -> {
            setErrorMessage(error.orElse(null));
            setPageComplete(ready);
        });
        form.setImages(firstImages);
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible) {
            Objects.requireNonNull(form).setFocus();
        }
    }

    /** Waits for the images. Empty if the page then shows an error. */
    Optional<Tileset> finish() {
        return Objects.requireNonNull(form).finish();
    }

    /** Empty to embed the tileset. */
    Optional<Path> file() {
        return Objects.requireNonNull(form).file();
    }
}
