package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Projects;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.WorkbenchCommands;
import org.tilewright.editor.tilesets.internal.FileDrops;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.model.internal.FolderWatcher;

/** The files of the project. They open by a double click, and can be dragged onto an editor. */
public final class ProjectView extends ViewPart {
    /** Of one folder. A last row shows the next as many. */
    private static final int ROWS_AT_A_TIME = 500;

    private @Nullable Composite area;

    @Override
    public void createPartControl(Composite parent) {
        area = parent;
        StackLayout stack = new StackLayout();
        parent.setLayout(stack);
        Control invitation = invitationIn(parent);
        TreeViewer tree = new TreeViewer(parent, SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        FileLabels labels = new FileLabels(tree);
        tree.setUseHashlookup(true);
        tree.setDisplayIncrementally(ROWS_AT_A_TIME);
        tree.setContentProvider(new FileTree(tree));
        tree.setLabelProvider(labels);
        tree.addOpenListener(event -> selected(tree).forEach(entry -> open(tree, entry)));
        tree.addDragSupport(DND.DROP_COPY, new Transfer[] {FileTransfer.getInstance()}, new DragSourceAdapter() {
            @Override
            public void dragSetData(DragSourceEvent event) {
                event.data = selected(tree).stream()
                        .map(entry -> entry.path().toString())
                        .toArray(String[]::new);
            }
        });
        Widgets.popUp(tree.getControl(), menu -> fillMenu(menu, tree));

        IWorkbenchWindow window = getSite().getWorkbenchWindow();
        Runnable refresh = Widgets.soon(parent, 1, () -> {
            if (stack.topControl != null
                    && Front.editor(window)
                            .filter(editor -> editor.history().isEmpty())
                            .isPresent()) {
                // Which project a file belongs to is known once it has been read.
                return;
            }
            Optional<Path> project = ProjectChoice.active(window);
            List<Path> folders =
                    project.map(ProjectChoice.projects()::foldersOf).orElse(List.of());
            if (!folders.equals(tree.getInput())) {
                tree.setInput(List.of());
                labels.forget();
                tree.setInput(folders);
                if (folders.size() > 1) {
                    tree.setExpandedState(ProjectFiles.Entry.folder(folders.get(0)), true);
                }
            }
            setPartName(
                    project.map(file -> "Project: " + FileNaming.stemOf(file)).orElse("Project"));
            stack.topControl = project.isPresent() ? tree.getControl() : invitation;
            parent.layout();
        });
        Widgets.own(parent, ProjectChoice.projects().onChange(unused -> refresh.run()));
        Front.follow(window, parent, DocumentEditor::history, front -> {
            refresh.run();
            return List.of();
        });
        Projects projects = ProjectChoice.projects();
        Widgets.own(
                parent,
                FolderWatcher.SHARED.watch(() -> projects.current().stream().toList(), projects::refreshCurrent),
                projects.onChange(unused -> projects.current().ifPresent(FolderWatcher.SHARED::include)));
        ProjectChoice.restore();
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(area).ifPresent(Composite::setFocus);
    }

    private static List<ProjectFiles.Entry> selected(TreeViewer tree) {
        return tree.getStructuredSelection().stream()
                .filter(ProjectFiles.Entry.class::isInstance)
                .map(ProjectFiles.Entry.class::cast)
                .toList();
    }

    private Control invitationIn(Composite parent) {
        Composite body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().margins(12, 12).spacing(0, 8).applyTo(body);
        Label words = new Label(body, SWT.WRAP | SWT.CENTER);
        words.setText("A project lists a game's files, and holds its classes and commands.");
        Widgets.stretch(words, 40);
        for (String verb : List.of("Open", "New")) {
            String command = "org.tilewright.editor." + verb.toLowerCase(Locale.ROOT) + "Project";
            GridDataFactory.swtDefaults()
                    .align(SWT.CENTER, SWT.CENTER)
                    .hint(150, SWT.DEFAULT)
                    .applyTo(Widgets.button(
                            body,
                            SWT.PUSH,
                            verb + " Project…",
                            () -> WorkbenchCommands.run(getSite(), WorkbenchCommands.withId(command))));
        }
        return body;
    }

    private void open(TreeViewer tree, ProjectFiles.Entry entry) {
        switch (entry.kind()) {
            case FOLDER -> tree.setExpandedState(entry, !tree.getExpandedState(entry));
            case IMAGE -> Program.launch(entry.path().toString());
            case MAP, TILESET, TEMPLATE, WORLD, RULES ->
                MapEditors.open(getSite().getPage(), entry.path());
        }
    }

    private void fillMenu(IMenuManager menu, TreeViewer tree) {
        IWorkbenchWindow window = getSite().getWorkbenchWindow();
        List<ProjectFiles.Entry> entries = selected(tree);
        if (entries.isEmpty()) {
            return;
        }
        menu.add(Widgets.action("&Open", null, () -> entries.forEach(entry -> open(tree, entry))));
        String use = switch (entries.get(0).kind()) {
            case TEMPLATE -> MapEditor.activeMap(window).isPresent() ? "&Place in Map" : "";
            case TILESET -> MapEditor.activeMap(window).isPresent() ? "&Add to Map" : "";
            case IMAGE -> "Make &Tileset…";
            case FOLDER, MAP, WORLD, RULES -> "";
        };
        if (!use.isEmpty()) {
            menu.add(Widgets.action(
                    use,
                    null,
                    () -> FileDrops.take(
                            window,
                            entries.stream().map(ProjectFiles.Entry::path).toList())));
        }
        menu.add(Widgets.action(
                "Show &Folder",
                null,
                () -> Program.launch(entries.get(0).path().resolveSibling("").toString())));
    }
}
