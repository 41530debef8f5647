package org.tilewright.editor.objects.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.ObjectMenu;
import org.tilewright.model.MapObject;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.ObjectList;

/** The rows of the Objects view.  */
final class ObjectTable {
    private static final int EYE = 3;
    private static final int EYE_POINTS = 30;

    private final Table table;
    private final TableRows<ObjectList.Entry> rows;
    private final ResourceManager images;
    private Optional<MapStage> stage = Optional.empty();

    ObjectTable(Composite parent) {
        Composite list = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(40, 40).applyTo(list);
        table = new Table(list, SWT.MULTI | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        images = JFaceResources.managerFor(table);
        rows = new TableRows<>(
                table,
                this::fill,
                new ColumnWeightData(5),
                new ColumnWeightData(3),
                new ColumnWeightData(3),
                new ColumnPixelData(EYE_POINTS, false));
        table.addListener(SWT.Selection, event -> choose(false));
        table.addListener(SWT.DefaultSelection, event -> choose(true));
        table.addListener(SWT.MouseDown, event -> {
            TableItem item = table.getItem(new Point(event.x, event.y));
            if (event.button == 1 && item != null && event.x >= item.getBounds(EYE).x) {
                MapObject object = rows.shown().get(table.indexOf(item)).shown();
                stage.ifPresent(
                        shown -> new ObjectCommands(shown.session()).setVisible(object.id(), !object.visible()));
            }
        });
        table.addListener(SWT.MenuDetect, event -> ObjectMenu.showOn(table));
    }

    Control control() {
        return table;
    }

    Optional<MapStage> stage() {
        return stage;
    }

    void follow(Optional<MapStage> front) {
        stage = front;
        show(ObjectList.NONE);
    }

    void show(ObjectList list) {
        rows.show(list.entries());
        showSelection(false);
    }

    /** All that pass the filter, as far as they are listed. */
    void selectAll() {
        table.selectAll();
        table.setFocus();
        choose(rows.shown().size() == 1);
    }

    void showSelection(boolean reveal) {
        Set<Integer> ids = stage.map(shown -> shown.session().objects().ids()).orElse(Set.of());
        List<ObjectList.Entry> entries = rows.shown();
        int[] places = IntStream.range(0, entries.size())
                .filter(row -> ids.contains(entries.get(row).shown().id()))
                .toArray();
        if (!Arrays.equals(
                places, Arrays.stream(table.getSelectionIndices()).sorted().toArray())) {
            table.deselectAll();
            table.select(places);
            if (reveal) {
                table.showSelection();
            }
        }
    }

    private void choose(boolean centre) {
        List<Integer> ids =
                rows.selected().stream().map(entry -> entry.shown().id()).toList();
        stage.ifPresent(shown -> {
            shown.session().objects().select(ids);
            if (ids.size() == 1) {
                shown.reveal(ids.get(0), centre);
            }
        });
    }

    private void fill(TableItem item, ObjectList.Entry entry) {
        MapObject object = entry.shown();
        item.setText(new String[] {
            object.name().isEmpty() ? entry.kind() + " " + object.id() : object.name(), entry.className(), entry.layer()
        });
        item.setForeground(0, object.name().isEmpty() ? Widgets.FAINT : null);
        item.setForeground(2, Widgets.FAINT);
        // The tool that draws such an object lends its icon.
        String tool = "org.tilewright.insert"
                + (entry.instance() ? "Template" : entry.kind().replace("Polyline", "Polygon"));
        Services.get(Tools.class).all().stream()
                .filter(each -> each.id().equals(tool))
                .forEach(each -> item.setImage(0, images.get(ImageDescriptor.createFromURL(each.icon()))));
        item.setImage(EYE, images.get(Icons.named(object.visible() ? "visible" : "hidden")));
    }
}
