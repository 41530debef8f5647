package org.tilewright.editor.rules.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PlatformUI;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.AssetFiles;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.RuleSet;
import org.tilewright.tools.internal.properties.Topics;

/** The editor of a file of live rules. */
public final class RulesEditor extends AssetEditor<RuleSet, AssetDocument<RuleSet>> {
    private Optional<RulesBody> body = Optional.empty();
    private Optional<OpenMap> lastMap;

    public RulesEditor() {
        super(AssetKind.RULES);
        lastMap = MapEditor.activeMap(PlatformUI.getWorkbench().getActiveWorkbenchWindow());
    }

    @Override
    public Optional<Topics> topics() {
        return body.map(shown -> shown.topics);
    }

    @Override
    public void setFocus() {
        body.ifPresentOrElse(RulesBody::setFocus, super::setFocus);
    }

    @Override
    protected AssetDocument<RuleSet> open(AssetFiles files, Path path, Owner owner) throws ProblemException {
        return files.openRules(path, owner);
    }

    @Override
    protected Consumer<Composite> prepare(AssetDocument<RuleSet> opened, Display display) {
        return parent -> show(new RulesBody(parent, opened));
    }

    private void show(RulesBody shown) {
        body = Optional.of(shown);
        Map<String, Runnable> keys = new HashMap<>(PartHandlers.zooming(
                in -> shown.preview.stage().ifPresent(stage -> stage.pointer().zoomBy(in ? 1 : -1)),
                () -> shown.preview.stage().ifPresent(stage -> stage.pointer().zoomTo(1)),
                () -> shown.preview.stage().ifPresent(stage -> stage.viewport().fit())));
        keys.put(
                IWorkbenchCommandConstants.EDIT_DELETE,
                () -> shown.chosen()
                        .filter(part -> !(Display.getCurrent().getFocusControl() instanceof Text))
                        .ifPresent(shown.edits()::remove));
        Widgets.own(shown.control(), PartHandlers.activate(getSite(), keys), () -> body = Optional.empty());
        Front.followMap(getSite().getWorkbenchWindow(), shown.control(), front -> {
            if (front.isEmpty()) {
                shown.findMap(lastMap);
            }
            lastMap = front.or(() -> lastMap);
            return List.of();
        });
        shown.findMap(lastMap);
        if (shown.preview.source().isEmpty()) {
            OpenEditors.whenAllLoaded(
                    shown.control().getDisplay(), () -> body.ifPresent(still -> still.findMap(lastMap)));
        }
    }
}
