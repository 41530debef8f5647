package org.tilewright.editor.rules.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.model.Rule;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.render.internal.Scene;
import org.tilewright.rules.internal.RuleSteps;
import org.tilewright.rules.internal.Rules;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;

/** Shows what the rules make of an open map that uses them. That map itself follows when it is next in front. */
final class RulePreview {
    private final Path file;
    private final Composite frame;
    private Optional<OpenMap> source = Optional.empty();
    private Optional<MapStage> stage = Optional.empty();

    RulePreview(Composite parent, Path file) {
        this.file = file;
        frame = new Composite(parent, SWT.NONE);
        frame.setLayout(new FillLayout());
    }

    Optional<OpenMap> source() {
        return source;
    }

    Optional<MapStage> stage() {
        return stage;
    }

    /** Takes up the map as it is now. The one that was in front last comes first. */
    void findMap(Optional<OpenMap> last) {
        Optional<OpenMap> found = Stream.of(last.stream(), source.stream(), OpenEditors.maps().stream())
                .flatMap(maps -> maps)
                .filter(map -> !map.document().accelerator().isClosed()
                        && map.document().map().tileLayers().stream().anyMatch(layer -> LiveRules.reads(layer, file)))
                .findFirst();
        if (found.isPresent() && found.equals(source)) {
            stage.ifPresent(shown -> shown.session()
                    .accelerator()
                    .amend(old -> found.orElseThrow().document().map()));
            return;
        }
        source = found;
        stage = Optional.empty();
        Stream.of(frame.getChildren()).forEach(Control::dispose);
        found.ifPresentOrElse(
                this::showCopyOf,
                () -> new Label(frame, SWT.WRAP | SWT.CENTER)
                        .setText("\n\nOpen a map that uses these rules, to see here what they make of it."));
        frame.layout();
    }

    void show(Optional<Rule> marked) {
        stage.ifPresent(shown -> shown.session()
                .proposals()
                .pin(RuleSteps.preview(Services.get(Rules.class).live(), file, marked)));
    }

    private void showCopyOf(OpenMap map) {
        Accelerator copy = Services.get(Accelerators.class)
                .create(
                        map.document().map(),
                        new DisplayOwner(frame.getDisplay()),
                        map.document().accelerator().settings().withBackground(false));
        EditSession session = new EditSession(copy, new Tools());
        MapCanvas canvas = new MapCanvas(
                frame,
                session,
                Scene.of(copy.map(), map.stage().scene().images(), new SwtLettering(frame.getDisplay())),
                Overlays.Choice.FOR_RULES);
        Widgets.own(
                canvas.control(),
                session::close,
                copy::close,
                session.proposals()
                        .onChange(proposals -> proposals
                                .obstacle()
                                .ifPresent(cause -> canvas.stage().notices().post(Notice.message(cause)))));
        stage = Optional.of(canvas.stage());
    }
}
