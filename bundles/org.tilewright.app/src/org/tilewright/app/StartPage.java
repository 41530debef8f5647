package org.tilewright.app;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.contexts.IContextManagerListener;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandImageService;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.WorkbenchCommands;

/** What an empty window shows: the ways to begin, and the recent files. */
public final class StartPage extends EditorPart {
    static final String ID = "org.tilewright.app.start";

    private static final int RECENT_POINTS = 380;
    private static final int RECENT_ROWS = 7;

    private static final String CSS_CLASS = "org.eclipse.e4.ui.css.CssClassName";
    private static final String FAINT = "faint";

    private final Map<Label, ParameterizedCommand> keyLabels = new HashMap<>();
    private @Nullable Composite actions;

    @Override
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
    }

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.swtDefaults().applyTo(parent);
        Composite page = new Composite(parent, SWT.NONE);
        GridDataFactory.swtDefaults()
                .grab(true, true)
                .align(SWT.CENTER, SWT.CENTER)
                .applyTo(page);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(48, 28).applyTo(page);
        page.setData(CSS_CLASS, "start");
        addBanner(page);

        Composite start = section(page, "Start");
        addAction(start, "New Map…", "org.tilewright.editor.newMap");
        addAction(start, "New Tileset…", "org.tilewright.editor.newTileset");
        addAction(start, "Open…", "org.tilewright.editor.open");
        addAction(start, "Open Project…", "org.tilewright.editor.openProject");
        addAction(start, "Open the Example", WindowHandler.OPEN_EXAMPLE);
        addAction(start, "Find a Command…", "org.tilewright.editor.findCommand");
        actions = start;

        Composite recent = section(page, "Recent");
        GridDataFactory.fillDefaults().hint(RECENT_POINTS, SWT.DEFAULT).applyTo(recent);
        List<Path> files = FileHistory.recent();
        files.stream().limit(RECENT_ROWS).forEach(file -> addRecent(recent, file));
        if (files.isEmpty()) {
            Label none = new Label(recent, SWT.NONE);
            none.setText("The files that you open are listed here.");
            none.setData(CSS_CLASS, FAINT);
        }

        Label hint = new Label(page, SWT.NONE);
        hint.setText("Drop an image on this window to make a tileset of it.");
        hint.setData(CSS_CLASS, FAINT);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(hint);

        IContextService contexts = Services.get(IContextService.class);
        IContextManagerListener listener = event -> parent.getDisplay().asyncExec(this::showKeys);
        contexts.addContextManagerListener(listener);
        page.addDisposeListener(event -> contexts.removeContextManagerListener(listener));
        showKeys();
    }

    @Override
    public void setFocus() {
        if (actions != null) {
            actions.setFocus();
        }
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {}

    @Override
    public void doSaveAs() {}

    private static void addBanner(Composite page) {
        Composite banner = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(banner);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(16, 0).applyTo(banner);
        new Label(banner, SWT.NONE)
                .setImage(JFaceResources.managerFor(banner)
                        .create(ImageDescriptor.createFromImageDataProvider(zoom -> zoom == 100 || zoom == 200
                                ? ImageDescriptor.createFromURL(FrameworkUtil.getBundle(StartPage.class)
                                                .getEntry("icons/tilewright-" + 64 * zoom / 100 + ".png"))
                                        .getImageData(100)
                                : null)));
        heading(banner, "Tilewright", 14);
    }

    private static Composite section(Composite page, String title) {
        Composite section = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(section);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(10, 10).applyTo(section);
        GridDataFactory.fillDefaults().span(3, 1).applyTo(heading(section, title, 2));
        return section;
    }

    private static Label heading(Composite parent, String text, int largerPoints) {
        Label label = new Label(parent, SWT.NONE);
        label.setText(text);
        label.setFont(JFaceResources.managerFor(label)
                .create(FontDescriptor.createFrom(label.getFont())
                        .increaseHeight(largerPoints)
                        .setStyle(SWT.BOLD)));
        return label;
    }

    private void addAction(Composite section, String text, String id) {
        ParameterizedCommand command = WorkbenchCommands.withId(id);
        addLink(
                section,
                Services.get(ICommandImageService.class).getImageDescriptor(id),
                text,
                () -> WorkbenchCommands.run(getSite().getWorkbenchWindow(), command));
        Label keys = new Label(section, SWT.NONE);
        keys.setData(CSS_CLASS, FAINT);
        keyLabels.put(keys, command);
    }

    private static void addLink(Composite section, @Nullable ImageDescriptor icon, String text, Runnable action) {
        new Label(section, SWT.NONE)
                .setImage(
                        icon == null ? null : JFaceResources.managerFor(section).create(icon));
        Link link = new Link(section, SWT.NONE);
        link.setText("<a>" + LegacyActionTools.escapeMnemonics(text).replace('<', '‹') + "</a>");
        link.addListener(SWT.Selection, event -> action.run());
    }

    /** Keys are in force only while the window is active, which it is not yet when the page is first made. */
    private void showKeys() {
        keyLabels.forEach((label, command) -> {
            String keys = label.isDisposed() ? "" : WorkbenchCommands.keysOf(command);
            if (!keys.isEmpty()) {
                label.setText(keys);
                label.requestLayout();
            }
        });
    }

    private void addRecent(Composite section, Path file) {
        addLink(
                section,
                PlatformUI.getWorkbench()
                        .getEditorRegistry()
                        .findEditor(OpenEditors.editorIdFor(file))
                        .getImageDescriptor(),
                String.valueOf(file.getFileName()),
                () -> MapEditors.open(getSite().getPage(), file));
        // It shortens a text that is too long.
        CLabel folder = new CLabel(section, SWT.NONE);
        folder.setData(CSS_CLASS, FAINT);
        folder.setMargins(0, 0, 0, 0);
        folder.setText(LegacyActionTools.escapeMnemonics(String.valueOf(file.getParent())));
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(folder);
    }

    /** It is not stored, so the page is not among the tabs that are restored. */
    static final class Input extends PlatformObject implements IEditorInput {
        @Override
        public boolean exists() {
            return false;
        }

        @Override
        public ImageDescriptor getImageDescriptor() {
            return ImageDescriptor.getMissingImageDescriptor();
        }

        @Override
        public String getName() {
            return "Start";
        }

        @Override
        public @Nullable IPersistableElement getPersistable() {
            return null;
        }

        @Override
        public String getToolTipText() {
            return getName();
        }
    }
}
