package org.tilewright.editor.internal;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.MapImage;

/** Asks how to draw a map as an image, and where to. It proposes the last answers. */
final class ImageDialog extends TitleAreaDialog {
    private static final int NAME_POINTS = 380;
    private static final String MAP = "map";
    private static final String FILE = "file";
    private static final String SCALE = "scale";
    private static final String HIDDEN = "hiddenLayers";
    private static final String FILLED = "background";

    private final IDialogSettings last = DialogSettings.getOrCreateSection(
            PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(ImageDialog.class))
                    .getDialogSettings(),
            "exportImage1");
    private final MapDocument document;
    private final PixelRect bounds;
    private @Nullable Fields fields;
    private Optional<Choice> choice = Optional.empty();

    ImageDialog(Shell parent, MapDocument document, PixelRect bounds) {
        super(parent);
        this.document = document;
        this.bounds = bounds;
        setHelpAvailable(false);
    }

    /** Empty if the dialog was cancelled. */
    Optional<Choice> choice() {
        return choice;
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Export as Image");
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        setTitle("Export as Image");
        fields = new Fields(area);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "&Export", true);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
        validate();
    }

    @Override
    protected void okPressed() {
        Fields filled = Objects.requireNonNull(fields);
        choice = validate()
                .filter(chosen -> !Files.exists(chosen.file())
                        || MapDialogs.mayReplace(getShell(), "Replace Image", List.of(chosen.file()), List.of()));
        if (choice.isPresent()) {
            filled.remember();
            super.okPressed();
        }
    }

    private Optional<Choice> validate() {
        Optional<Choice> valid = Optional.empty();
        try {
            Choice read = Objects.requireNonNull(fields).read();
            setMessage(String.format(
                    Locale.ROOT,
                    "The PNG will be %,d × %,d pixels.",
                    pixels(bounds.width(), read),
                    pixels(bounds.height(), read)));
            setErrorMessage(null);
            valid = Optional.of(read);
        } catch (ProblemException refused) {
            setErrorMessage(refused.problem().cause() + ".");
        } catch (InvalidPathException notAName) {
            setErrorMessage("That is no file name.");
        } catch (IllegalArgumentException notAScale) {
            setErrorMessage("The scale must be a number above 0 and at most " + 100 * MapImage.MAX_SCALE + ".");
        }
        getButton(IDialogConstants.OK_ID).setEnabled(valid.isPresent());
        return valid;
    }

    private static long pixels(double length, Choice choice) {
        return Math.max(1, (long) (length * choice.image().scale()));
    }

    record Choice(MapImage image, Path file) {}

    private final class Fields {
        private final Text file;
        private final Combo percent;
        private final Button visibleOnly;
        private final Button filled;
        private final ColorSelector colour;

        Fields(Composite area) {
            Composite grid = new Composite(area, SWT.NONE);
            GridLayoutFactory.swtDefaults()
                    .numColumns(3)
                    .margins(12, 12)
                    .spacing(8, 8)
                    .applyTo(grid);
            GridDataFactory.fillDefaults().grab(true, true).applyTo(grid);

            WidgetFactory.label(SWT.NONE).text("&File:").create(grid);
            file = new Text(grid, SWT.BORDER);
            // The map's sheet often has the map's own name.
            file.setText(
                    document.file().toString().equals(last.get(MAP))
                            ? last.get(FILE)
                            : MapDialogs.renamed(document.file(), "-map.png").toString());
            file.selectAll();
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(NAME_POINTS, SWT.DEFAULT)
                    .applyTo(file);
            WidgetFactory.button(SWT.PUSH)
                    .text("B&rowse…")
                    .create(grid)
                    .addListener(
                            SWT.Selection,
                            event -> MapDialogs.askWhereToDraw(
                                            getShell(),
                                            validate()
                                                    .map(Choice::file)
                                                    .orElse(MapDialogs.renamed(document.file(), "-map.png")))
                                    .ifPresent(chosen -> file.setText(chosen.toString())));

            WidgetFactory.label(SWT.NONE).text("&Scale (%):").create(grid);
            percent = new Combo(grid, SWT.DROP_DOWN);
            percent.setItems("25", "50", "100", "200", "400", "800");
            percent.setText(Objects.requireNonNullElse(last.get(SCALE), "100"));
            GridDataFactory.swtDefaults().span(2, 1).applyTo(percent);

            new Label(grid, SWT.NONE);
            visibleOnly =
                    WidgetFactory.button(SWT.CHECK).text("Only &visible layers").create(grid);
            visibleOnly.setSelection(!last.getBoolean(HIDDEN));
            GridDataFactory.swtDefaults().span(2, 1).applyTo(visibleOnly);

            new Label(grid, SWT.NONE);
            Composite row = new Composite(grid, SWT.NONE);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
            filled = WidgetFactory.button(SWT.CHECK)
                    .text("Fill the &background with")
                    .create(row);
            filled.setSelection(last.getBoolean(FILLED));
            colour = new ColorSelector(row);
            int own = document.map().info().background();
            colour.setColorValue(Colours.of(own == 0 ? 0xFF_FFFF : own));
            colour.addListener(event -> filled.setSelection(true));

            file.addListener(SWT.Modify, event -> validate());
            percent.addListener(SWT.Modify, event -> validate());
        }

        Choice read() throws ProblemException {
            Path target = document.file().resolveSibling(file.getText().strip());
            MapImage.requirePng(target);
            double scale = Double.parseDouble(percent.getText().replace("%", "")) / 100;
            int background = filled.getSelection() ? 0xFF00_0000 | Colours.rgbOf(colour.getColorValue()) : 0;
            return new Choice(new MapImage(scale, !visibleOnly.getSelection(), background), target);
        }

        void remember() {
            last.put(MAP, document.file().toString());
            last.put(FILE, file.getText());
            last.put(SCALE, percent.getText());
            last.put(HIDDEN, !visibleOnly.getSelection());
            last.put(FILLED, filled.getSelection());
        }
    }
}
