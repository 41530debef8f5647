package org.tilewright.editor.objects.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.Worked;
import org.tilewright.model.TileMap;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.objects.ObjectList;

/** The objects of the canvas in front that pass a filter, the top one first. Its selection is the session's. */
public final class ObjectsView extends ViewPart {
    private static final int MOST_ROWS = 500;
    private static final int LIST_DELAY_MILLIS = 60;

    private @Nullable Control focused;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Text query = new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        query.setMessage("Filter by name, class, layer or property");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(query);
        ObjectTable table = new ObjectTable(parent);
        Label rest = new Label(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).indent(6, 2).applyTo(rest);

        Worked<ObjectList> listing = new Worked<>(parent, "Listing objects", list -> {
            table.show(list);
            rest.setText(
                    list.count() > MOST_ROWS
                            ? String.format(
                                    Locale.ROOT, "%,d of %,d. Filter to find the others.", MOST_ROWS, list.count())
                            : query.getText().isBlank()
                                    ? "No objects. Draw some with the object tools."
                                    : "No object matches.");
            Widgets.setShown(
                    rest,
                    list.count() > MOST_ROWS
                            || (list.count() == 0 && table.stage().isPresent()));
        });
        Runnable relist = Widgets.soon(parent, LIST_DELAY_MILLIS, () -> {
            Optional<TileMap> map = table.stage().map(stage -> stage.session().map());
            String words = query.getText();
            listing.start(
                    () -> map.map(each -> ObjectList.of(each, words, MOST_ROWS)).orElse(ObjectList.NONE));
        });
        query.addListener(SWT.Modify, event -> relist.run());
        query.addListener(SWT.DefaultSelection, event -> table.selectAll());
        query.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                table.control().setFocus();
            }
        });
        Widgets.own(
                parent,
                PartHandlers.activate(getSite(), Map.of("org.tilewright.editor.tilesets.find", query::setFocus)));
        Front.follow(getSite().getWorkbenchWindow(), parent, DocumentEditor::stage, front -> {
            table.follow(front);
            relist.run();
            return front.map(MapStage::session)
                    .map(session -> List.of(
                            session.objects().onChange(ids -> table.showSelection(true)),
                            session.accelerator().onChange(change -> {
                                if (!listedOf(change.before()).equals(listedOf(change.after()))) {
                                    relist.run();
                                }
                            })))
                    .orElse(List.of());
        });
        focused = table.control();
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(focused).ifPresent(Control::setFocus);
    }

    private static List<Object> listedOf(TileMap map) {
        return List.of(ObjectEdits.layersOf(map), map.templates(), map.tilesets());
    }
}
