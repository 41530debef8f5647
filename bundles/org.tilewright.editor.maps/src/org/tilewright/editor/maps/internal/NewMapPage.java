package org.tilewright.editor.maps.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.Services;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TileMap;
import org.tilewright.tools.internal.maps.MapLimits;
import org.tilewright.tools.internal.maps.MapProperties;
import org.tilewright.tools.internal.maps.NewMap;

/** The one page of New Map. What changes from map to map comes first, so that a name and Enter are often enough. */
final class NewMapPage extends WizardPage {
    /** With more cells, a file that is not compressed is slow to save and to load. */
    private static final long MANY_CELLS = 1 << 22;

    private final NewMap last;
    private final Path firstFolder;
    private final List<String> extensions = Services.get(Documents.class).mapExtensions();
    private @Nullable Supplier<Request> request;
    private @Nullable Text name;

    NewMapPage(NewMap last, Path firstFolder) {
        super("map", "New Map", null);
        setDescription("Create a map with one empty tile layer.");
        this.last = last;
        this.firstFolder = firstFolder;
    }

    /** As the fields and the disk are now. Empty, with the reason on the page, if that map cannot be made. */
    Optional<Request> request() {
        try {
            Request valid = Objects.requireNonNull(request).get();
            boolean bulky = !valid.map().grid().infinite()
                    && valid.map().grid().area().cellCount() > MANY_CELLS
                    && !valid.choices().encoding().isCompressed();
            setMessage(
                    bulky ? "A compressed layer encoding would make this large map's file far smaller." : null,
                    WARNING);
            setErrorMessage(null);
            return Optional.of(valid);
        } catch (IllegalArgumentException bad) {
            setErrorMessage(bad.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public void createControl(Composite parent) {
        Form form = new Form(parent);
        form.row("&Name:");
        Text typedName = form.text(NewMap.freeName(firstFolder, extensions));
        name = typedName;

        form.row("&Size:");
        Form.Field<Integer> width = form.whole("The width", last.grid().width(), 1, MapLimits.SIDE);
        form.note("×");
        Form.Field<Integer> height = form.whole("The height", last.grid().height(), 1, MapLimits.SIDE);
        form.note("cells  ");
        Button infinite = form.check("&Infinite", last.grid().infinite());
        GridFields shape = new GridFields(form, last.grid());

        form.row("For&mat:");
        Supplier<String> extension = form.choice(
                List.of("tmx", "tmj"), each -> each.equals("tmx") ? "TMX (.tmx)" : "JSON (.tmj)", last.extension());
        Supplier<CellEncoding> encoding = GridFields.encoding(form, last.encoding());

        form.row("Fol&der:");
        Text folder = form.text(firstFolder.toString());
        form.button("&Browse…", () -> browse(folder));

        request = () -> {
            Grid size =
                    infinite.getSelection() ? NewMap.USUAL.grid() : Grid.orthogonal(width.get(), height.get(), 1, 1);
            Grid grid = MapProperties.sized(
                    shape.read(RenderOrder.RIGHT_DOWN), size.width(), size.height(), infinite.getSelection());
            NewMap choices = new NewMap(grid, encoding.get(), extension.get());
            return new Request(choices, choices.map(), choices.file(folder.getText(), typedName.getText(), extensions));
        };
        form.onChange(() -> {
            width.control().setEnabled(!infinite.getSelection());
            height.control().setEnabled(!infinite.getSelection());
            setPageComplete(request().isPresent());
        });
        setControl(form.body());
        form.changed();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        if (visible && name != null) {
            name.setFocus();
            name.selectAll();
        }
    }

    private void browse(Text folder) {
        DirectoryDialog dialog = new DirectoryDialog(getShell(), SWT.SHEET);
        dialog.setText("Folder for the New Map");
        dialog.setFilterPath(folder.getText());
        Optional.ofNullable(dialog.open()).ifPresent(folder::setText);
    }

    /** A map and the file that it is to have. */
    record Request(NewMap choices, TileMap map, Path file) {}
}
