package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.properties.internal.SheetPane;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Project;
import org.tilewright.tools.internal.properties.ProjectSheets;

/** A project's folders, classes, enums and commands: a list of them, and the sheet of the one that is selected. */
public final class ProjectEditor extends AssetEditor<Project, AssetDocument<Project>> {
    private static final int LIST_POINTS = 230;

    private ProjectSheets.Part chosen = ProjectSheets.Part.WHOLE;

    public ProjectEditor() {
        super(AssetKind.PROJECT);
    }

    @Override
    protected AssetDocument<Project> open(AssetFiles files, Path path, Owner owner) throws ProblemException {
        return files.openProject(path, owner);
    }

    @Override
    protected Consumer<Composite> prepare(AssetDocument<Project> opened, Display display) {
        return parent -> {
            Composite holder = new Composite(parent, SWT.NONE);
            holder.setLayout(new FillLayout());
            Supplier<ProjectSheets> sheets =
                    () -> new ProjectSheets(opened.asset(), opened.file().resolveSibling(""), opened::edit);
            fill(holder, opened.accelerator().history(), sheets);
        };
    }

    private void fill(Composite holder, History history, Supplier<ProjectSheets> sheets) {
        Composite body = new Composite(holder, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(8, 8)
                .spacing(8, 8)
                .applyTo(body);
        Composite buttons = Widgets.strip(body, 5);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(buttons);
        Table list = new Table(body, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(false, true).hint(LIST_POINTS, 40).applyTo(list);
        SheetPane pane = new SheetPane(body, getSite(), () -> {
            ProjectSheets now = sheets.get();
            chosen = now.parts().contains(chosen) ? chosen : ProjectSheets.Part.WHOLE;
            return Optional.of(now.sheetOf(chosen));
        });
        GridDataFactory.fillDefaults().grab(true, true).applyTo(pane.control());

        for (ProjectSheets.Kind kind :
                List.of(ProjectSheets.Kind.CLASS, ProjectSheets.Kind.ENUM, ProjectSheets.Kind.COMMAND)) {
            String label = kind == ProjectSheets.Kind.CLASS
                    ? "Add &Class"
                    : kind == ProjectSheets.Kind.ENUM ? "Add E&num" : "Add Comm&and";
            Widgets.button(buttons, SWT.PUSH, label, () -> {
                chosen = sheets.get().add(kind);
                pane.editRow("Name", () -> {});
            });
        }
        Widgets.button(
                buttons,
                SWT.PUSH,
                "Add Fol&der…",
                () -> MapDialogs.askForFolder(
                                body.getShell(), "Add Folder", sheets.get().folder())
                        .ifPresent(folder -> {
                            chosen = ProjectSheets.Part.WHOLE;
                            sheets.get().addFolder(Documents.locate(folder));
                        }));
        Button remove =
                Widgets.button(buttons, SWT.PUSH, "&Remove", () -> sheets.get().remove(chosen));
        Runnable refresh = () -> {
            pane.refresh();
            show(list, sheets.get());
            remove.setEnabled(!chosen.equals(ProjectSheets.Part.WHOLE));
        };
        list.addListener(SWT.Selection, event -> {
            chosen = (ProjectSheets.Part) event.item.getData();
            refresh.run();
        });
        Runnable later = Widgets.soon(body, 1, refresh);
        Widgets.own(
                body,
                history.onChange(unused -> later.run()),
                PartHandlers.activate(getSite(), Map.of(IWorkbenchCommandConstants.EDIT_DELETE, () -> {
                    if (list.isFocusControl()) {
                        sheets.get().remove(chosen);
                    } else {
                        pane.remove();
                    }
                })));
        refresh.run();
    }

    private void show(Table list, ProjectSheets sheets) {
        List<ProjectSheets.Part> parts = sheets.parts();
        list.setItemCount(parts.size());
        for (int i = 0; i < parts.size(); i++) {
            TableItem item = list.getItem(i);
            item.setData(parts.get(i));
            item.setText(sheets.nameOf(parts.get(i)));
            item.setImage(Icons.heldBy(list)
                    .get(Icons.named(
                            ProjectEditor.class, parts.get(i).kind().name().toLowerCase(Locale.ROOT))));
        }
        list.setSelection(parts.indexOf(chosen));
    }
}
