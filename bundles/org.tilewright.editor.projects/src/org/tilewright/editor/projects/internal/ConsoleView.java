package org.tilewright.editor.projects.internal;

import java.util.Optional;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.projects.CommandConsole;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.Widgets;

/** What the project's commands have printed. */
public final class ConsoleView extends ViewPart {
    /** It outlives the view, which a command may open only after it has printed. */
    static final CommandConsole CONSOLE = new CommandConsole();

    private static final int REFRESH_MILLIS = 100;

    private @Nullable Text output;
    private CommandConsole.Tail shown = new CommandConsole.Tail(0, "");

    @Override
    public void createPartControl(Composite parent) {
        Text text = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.H_SCROLL);
        text.setFont(JFaceResources.getTextFont());
        output = text;
        IAction stop = Widgets.action("Stop", Icons.named(ConsoleView.class, "stop"), CONSOLE::stop);
        IToolBarManager bar = getViewSite().getActionBars().getToolBarManager();
        bar.add(stop);
        bar.add(Widgets.action("Clear", Icons.named(ConsoleView.class, "clear"), CONSOLE::clear));
        Runnable refresh = Widgets.soon(parent, REFRESH_MILLIS, () -> {
            stop.setEnabled(CONSOLE.isRunning());
            CommandConsole.Tail now = CONSOLE.tail();
            boolean continues = now.start() == shown.start();
            if (!continues) {
                text.setText("");
            }
            String more = continues ? now.text().substring(shown.text().length()) : now.text();
            if (!more.isEmpty()) {
                text.append(more);
            }
            shown = now;
        });
        Widgets.own(parent, CONSOLE.onChange(console -> refresh.run()));
        refresh.run();
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(output).ifPresent(Text::setFocus);
    }
}
