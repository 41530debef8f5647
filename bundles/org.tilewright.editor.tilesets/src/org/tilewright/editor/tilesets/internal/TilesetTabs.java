package org.tilewright.editor.tilesets.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.Subscription;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.tilesets.Palette;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TilesetChoice;

/** The tabs of one map's tilesets over a palette, kept in step with the map and the stamp. */
final class TilesetTabs {
    private final CTabFolder folder;
    private final PalettePane pane;
    private final Consumer<Optional<Control>> shown;
    private Optional<OpenMap> map = Optional.empty();
    private List<TilesetSlot> tabbed = List.of();
    private int slot;

    /** {@code shown} hears what to show: nothing while there is no tileset. */
    TilesetTabs(Composite parent, Consumer<Optional<Control>> shown) {
        this.shown = shown;
        folder = new CTabFolder(parent, SWT.FLAT | SWT.BOTTOM);
        pane = new PalettePane(folder);
        folder.addListener(SWT.Selection, event -> choose(folder.getSelection()));
        folder.addListener(SWT.MenuDetect, event -> choose(folder.getItem(folder.toControl(event.x, event.y))));
        pane.canvas().onPick(this::picked);
        pane.canvas().onZoom(zoom -> choice().ifPresent(choice -> choice.setZoom(slot, zoom)));
    }

    PalettePane pane() {
        return pane;
    }

    void setMenu(Menu menu) {
        folder.setMenu(menu);
        pane.canvas().control().setMenu(menu);
    }

    List<Subscription> follow(Optional<OpenMap> front) {
        map = front;
        slot = 0;
        tabbed = List.of();
        showTabs();
        update();
        return front.map(open -> List.of(
                        open.stage().onPicture(scene -> update()),
                        open.session().tilesets().onChange(choice -> update()),
                        open.session().onStamp(stamp -> markStamp())))
                .orElse(List.of());
    }

    private Optional<TilesetChoice> choice() {
        return map.map(open -> open.session().tilesets());
    }

    private void choose(@Nullable CTabItem tab) {
        // Disposing of the selected tab selects another, which may be about to go too.
        if (tab != null && folder.indexOf(tab) < tabbed.size()) {
            choice().ifPresent(choice ->
                    choice.select(tabbed.get(folder.indexOf(tab)).slot()));
        }
    }

    private void update() {
        List<TilesetSlot> tilesets =
                map.map(open -> open.session().map().tilesets()).orElse(List.of());
        boolean changed = !tilesets.equals(tabbed);
        tabbed = tilesets;
        if (changed) {
            showTabs();
        }
        Optional<TilesetSlot> current = choice().flatMap(TilesetChoice::current);
        pane.show(current.map(each ->
                new Thumbnails(each.tileset(), map.orElseThrow().stage().scene().images())));
        current.ifPresent(each -> {
            if (folder.getSelectionIndex() != tabbed.indexOf(each)) {
                folder.setSelection(tabbed.indexOf(each));
            }
            if (each.slot() != slot) {
                slot = each.slot();
                pane.restart(choice().orElseThrow().zoomOf(slot));
                markStamp();
            }
        });
    }

    private void showTabs() {
        Arrays.stream(folder.getItems()).skip(tabbed.size()).forEach(CTabItem::dispose);
        for (int i = 0; i < tabbed.size(); i++) {
            TilesetSlot each = tabbed.get(i);
            CTabItem tab = i < folder.getItemCount() ? folder.getItem(i) : new CTabItem(folder, SWT.NONE);
            tab.setText(LegacyActionTools.escapeMnemonics(
                    each.tileset().name().isEmpty() ? "Unnamed" : each.tileset().name()));
            tab.setToolTipText(
                    each.link() == null
                            ? "Embedded in the map"
                            : LegacyActionTools.escapeMnemonics(
                                    each.link().path().toString()));
            if (tab.getControl() == null) {
                tab.setControl(pane.control());
            }
        }
        shown.accept(tabbed.isEmpty() ? Optional.empty() : Optional.of(folder));
        // The tabs share one control, which a tab hides as it is added or taken away.
        pane.control().setVisible(true);
    }

    private void markStamp() {
        map.ifPresent(open ->
                pane.canvas().choose(TilesetChoice.tilesOf(open.session().stamp(), slot)));
    }

    private void picked(Set<Integer> ids) {
        Palette palette = pane.canvas().palette();
        if (palette.boundsOf(ids).isEmpty()) {
            markStamp();
        } else {
            map.ifPresent(open -> open.session().selectStamp(palette.stampOf(slot, ids)));
        }
    }
}
