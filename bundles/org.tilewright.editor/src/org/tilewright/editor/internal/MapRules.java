package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.tilewright.documents.Documents;
import org.tilewright.editor.MapEditors;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileLayer;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.overlays.Notice;
import org.tilewright.rules.internal.Rules;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.rules.internal.terrain.TerrainBrush;
import org.tilewright.tools.EditSession;

/** Regenerates the map of one editor when it shows after its live rules have changed. */
final class MapRules implements Subscription, IPartListener2 {
    private final IEditorSite site;
    private final OpenMap map;
    private final Map<Path, RuleSet> applied = new HashMap<>();
    private final List<Subscription> subscriptions;

    MapRules(IEditorSite site, OpenMap map, Widget owner) {
        this.site = site;
        this.map = map;
        Runnable check = Widgets.soon(owner, 1, this::check);
        site.getPage().addPartListener(this);
        EditSession session = map.session();
        subscriptions = List.of(
                Services.get(Documents.class).assets().onChange(file -> {
                    if (Services.get(Formats.class).canRead(file, AssetKind.RULES)) {
                        check.run();
                    }
                }),
                session.accelerator().onChange(change -> {
                    if (change.before().layers().size()
                            != change.after().layers().size()) {
                        check.run();
                    }
                }),
                session.onChoice(unused -> {
                    if (session.tool().filter(TerrainBrush.class::isInstance).isPresent()
                            && TerrainBrush.terrainOf(session).isEmpty()) {
                        Views.reveal(site.getPage(), MapEditors.TERRAINS_VIEW_ID);
                    }
                }));
        check();
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        if (site.getPart().equals(part.getPart(false))) {
            check();
        }
    }

    @Override
    public void close() {
        site.getPage().removePartListener(this);
        subscriptions.forEach(Subscription::close);
    }

    private void check() {
        if (map.session().accelerator().isClosed()) {
            return;
        }
        Map<Path, RuleSet> changed = new HashMap<>();
        boolean groups = false;
        for (TileLayer values : LiveRules.valueLayersOf(map.session().map())) {
            try {
                Path file = RuleMarks.rulesOf(values).orElseThrow();
                RuleSet rules = Services.get(Rules.class).live().rulesOf(values);
                RuleSet last = applied.computeIfAbsent(file, first -> rules);
                if (!last.equals(rules)) {
                    changed.put(file, rules);
                    groups |= !last.groups().equals(rules.groups());
                }
            } catch (ProblemException unreadable) {
                map.stage().notices().post(Notice.message(Rules.briefly(unreadable)));
            }
        }
        if (!changed.isEmpty() && site.getPage().isPartVisible(site.getPart())) {
            map.rules().follow(groups, () -> applied.putAll(changed));
        }
    }
}
