package org.tilewright.editor.tilesets.internal.wizard;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Tileset;
import org.tilewright.registry.Bitmap;
import org.tilewright.tools.internal.tilesets.ChosenImages;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** Changes how a sheet is cut, over a preview of the grid. */
public final class CuttingDialog extends Dialog {
    private static final String TITLE = "Change Grid";

    private final Tileset sheet;
    private final ImageSource image;
    private final Bitmap pixels;
    private Tileset result;
    private Runnable update = () -> {};

    private CuttingDialog(Shell parent, Tileset sheet, ImageSource image, Bitmap pixels) {
        super(parent);
        this.sheet = sheet;
        this.image = image;
        this.pixels = pixels;
        result = sheet;
    }

    /** Makes one undo step, unless it is cancelled. */
    public static void edit(Shell parent, EditedTileset subject) {
        ImageSource image = imageOf(subject.tileset());
        Waiting.forResult("Cannot Read Image", image.file(), () -> ChosenImages.pixelsOf(image))
                .map(pixels -> new CuttingDialog(parent, subject.tileset(), image, pixels))
                .filter(dialog -> dialog.open() == OK)
                .map(dialog -> dialog.result)
                .ifPresent(cut -> subject.edit(
                        TITLE,
                        tileset -> TilesetEdits.withCutting(
                                tileset, Cutting.of(cut), imageOf(cut).transparentRgb())));
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(TITLE);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite body = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(12, 12)
                .spacing(15, 10)
                .applyTo(body);
        Composite side = Widgets.strip(body, 1);
        GridDataFactory.fillDefaults().applyTo(side);
        CuttingFields fields = new CuttingFields(side, () -> update.run());
        fields.set(Cutting.of(sheet));
        fields.setTransparentRgb(image.transparentRgb());
        Label summary = new Label(side, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(false, true)
                .hint(40, SWT.DEFAULT)
                .indent(0, 8)
                .applyTo(summary);
        TilesetPreview preview = new TilesetPreview(body, rgb -> {
            fields.setColour(rgb);
            update.run();
        });
        GridDataFactory.fillDefaults().grab(true, true).hint(520, 340).applyTo(preview.control());
        Label warning = new Label(body, SWT.WRAP);
        warning.setText(
                "Another grid may change the tiles' numbers. Maps, tile data and animations keep the numbers that they have, and may then show other tiles.");
        GridDataFactory.fillDefaults().span(2, 1).hint(600, SWT.DEFAULT).applyTo(warning);
        update = () -> {
            result = TilesetEdits.withCutting(sheet, fields.cutting(), fields.transparentRgb());
            preview.show(result, Optional.of(pixels));
            summary.setText(CuttingFields.summaryOf(result));
            getButton(IDialogConstants.OK_ID).setEnabled(result.tiles().count() > 0);
        };
        return body;
    }

    @Override
    public void create() {
        super.create();
        update.run();
    }

    private static ImageSource imageOf(Tileset sheet) {
        return Objects.requireNonNull(sheet.info().sheet()).image().image();
    }
}
