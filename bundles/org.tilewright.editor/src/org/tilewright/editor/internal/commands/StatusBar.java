package org.tilewright.editor.internal.commands;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.eclipse.ui.services.IEvaluationService;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.ActiveMapTracker;
import org.tilewright.editor.internal.OpenMap;

/** Shows the current layer and the zoom at the bottom of the window, and keeps commands in step with the map. */
public final class StatusBar extends WorkbenchWindowControlContribution {
    private static final int WIDTH_POINTS = 360;

    private List<Object> commandState = List.of();

    @Override
    protected Control createControl(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 0).applyTo(bar);
        Label text = new Label(bar, SWT.RIGHT);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .hint(WIDTH_POINTS, SWT.DEFAULT)
                .applyTo(text);
        ActiveMapTracker.follow(getWorkbenchWindow(), bar, map -> {
            Runnable refresh = () -> {
                String status = LegacyActionTools.escapeMnemonics(
                        map.map(StatusBar::describe).orElse(""));
                if (!status.equals(text.getText())) {
                    text.setText(status);
                }
                refreshCommands(map);
            };
            refresh.run();
            return map.map(open -> List.of(
                            open.stage().viewport().onChange(camera -> refresh.run()),
                            open.session().onChoice(session -> refresh.run()),
                            open.document().accelerator().onChange(change -> refresh.run())))
                    .orElse(List.of());
        });
        return bar;
    }

    private static String describe(OpenMap map) {
        String zoom = new BigDecimal(map.stage().viewport().magnification() * 100)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
        return map.session()
                        .layer()
                        .map(layer -> "Layer: " + layer.name() + "      ")
                        .orElse("") + "Zoom: " + zoom + "%";
    }

    private void refreshCommands(Optional<OpenMap> map) {
        List<Object> state = map.map(open -> {
                    History history = open.document().accelerator().history();
                    return List.<Object>of(
                            open,
                            history.undoName(),
                            history.redoName(),
                            open.session().tool());
                })
                .orElse(List.of());
        if (!state.equals(commandState)) {
            commandState = state;
            ICommandService commands = getWorkbenchWindow().getService(ICommandService.class);
            Stream.of(
                            IWorkbenchCommandConstants.EDIT_UNDO,
                            IWorkbenchCommandConstants.EDIT_REDO,
                            SelectToolHandler.COMMAND)
                    .forEach(command -> commands.refreshElements(command, null));
            getWorkbenchWindow().getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_EDITOR_NAME);
        }
    }
}
