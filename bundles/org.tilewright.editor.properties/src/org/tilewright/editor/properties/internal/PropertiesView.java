package org.tilewright.editor.properties.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.Views;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.tools.internal.properties.Topics;

/** The properties of what was clicked last in the editor in front. A strip of buttons leads to the other things there. */
public final class PropertiesView extends ViewPart implements Views.RowEditing {
    private static final int REFRESH_MILLIS = 40;
    /** A click in one of these views counts even if it changes no choice. */
    private static final Map<String, String> TOPICS_OF_VIEWS =
            Map.of(MapEditors.LAYERS_VIEW_ID, Topics.LAYER, MapEditors.OBJECTS_VIEW_ID, Topics.OBJECT);

    private Optional<Topics> topics = Optional.empty();
    private @Nullable SheetPane pane;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        ToolBar strip = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
        GridDataFactory.fillDefaults().grab(true, false).indent(2, 2).applyTo(strip);
        SheetPane shown = new SheetPane(parent, getSite(), () -> topics.flatMap(Topics::sheet));
        pane = shown;
        GridDataFactory.fillDefaults().grab(true, true).applyTo(shown.control());

        Widgets.own(
                parent,
                PartHandlers.activate(
                        getSite(),
                        Map.of(
                                IWorkbenchCommandConstants.EDIT_DELETE,
                                () -> {
                                    if (!(parent.getDisplay().getFocusControl() instanceof Text)) {
                                        shown.remove();
                                    }
                                },
                                "org.tilewright.editor.renameLayer",
                                shown::rename,
                                "org.tilewright.editor.renameObjects",
                                shown::rename)));

        Runnable refresh = Widgets.soon(parent, REFRESH_MILLIS, () -> {
            shown.refresh();
            showTopics(strip);
            setPartName(
                    shown.sheet().map(sheet -> "Properties: " + sheet.title()).orElse("Properties"));
        });
        Front.follow(getSite().getWorkbenchWindow(), parent, DocumentEditor::topics, front -> {
            topics = front;
            refresh.run();
            return front.map(each -> each.onChange(refresh)).stream().toList();
        });
        IPartListener2 clicks = new IPartListener2() {
            @Override
            public void partActivated(IWorkbenchPartReference part) {
                topics.ifPresent(front -> front.turnTo(TOPICS_OF_VIEWS.getOrDefault(part.getId(), "")));
            }
        };
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(clicks);
        Widgets.own(parent, () -> page.removePartListener(clicks));
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(pane).ifPresent(SheetPane::setFocus);
    }

    @Override
    public void editObjectRow(String label) {
        IWorkbenchPage page = getSite().getPage();
        topics.ifPresent(front -> front.turnTo(Topics.OBJECT));
        Objects.requireNonNull(pane).editRow(label, () -> page.activate(page.getActiveEditor()));
    }

    private void showTopics(ToolBar strip) {
        List<String> names = topics.map(Topics::names).orElse(List.of());
        if (!Arrays.stream(strip.getItems()).map(ToolItem::getData).toList().equals(names)) {
            Arrays.stream(strip.getItems()).forEach(ToolItem::dispose);
            for (String name : names) {
                ToolItem button = new ToolItem(strip, SWT.CHECK);
                button.setText(" " + name + " ");
                button.setData(name);
                button.addListener(SWT.Selection, event -> topics.ifPresent(front -> front.turnTo(name)));
            }
            strip.requestLayout();
        }
        topics.ifPresent(front -> {
            for (ToolItem button : strip.getItems()) {
                button.setEnabled(front.applies((String) button.getData()));
                button.setSelection(front.current().equals(Optional.of(button.getData())));
            }
        });
    }
}
