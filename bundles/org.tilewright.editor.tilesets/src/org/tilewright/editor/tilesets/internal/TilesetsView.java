package org.tilewright.editor.tilesets.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.ActiveMapTracker;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.Cell;
import org.tilewright.model.Subscription;
import org.tilewright.model.TilesetSlot;
import org.tilewright.overlays.MapStage;

/** A tab for each of the active map's tilesets, over the palette that the stamp is picked from. */
public final class TilesetsView extends ViewPart {
    private @Nullable PaletteCanvas palette;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        CTabFolder tabs = new CTabFolder(parent, SWT.FLAT | SWT.BOTTOM);
        PaletteCanvas canvas = new PaletteCanvas(tabs);
        palette = canvas;
        ActiveMapTracker.follow(getSite().getWorkbenchWindow(), parent, map -> follow(tabs, canvas, map));
    }

    @Override
    public void setFocus() {
        if (palette != null) {
            palette.control().setFocus();
        }
    }

    private static List<Subscription> follow(CTabFolder tabs, PaletteCanvas canvas, Optional<OpenMap> map) {
        canvas.clear();
        Arrays.stream(tabs.getItems()).forEach(CTabItem::dispose);
        canvas.control().setVisible(false);
        if (map.isEmpty() || map.get().session().map().tilesets().isEmpty()) {
            return List.of();
        }
        MapStage stage = map.get().stage();
        List<TilesetSlot> tilesets = stage.session().map().tilesets();
        for (TilesetSlot slot : tilesets) {
            CTabItem tab = new CTabItem(tabs, SWT.NONE);
            tab.setText(LegacyActionTools.escapeMnemonics(slot.tileset().name()));
            tab.setControl(canvas.control());
        }
        IntConsumer showTab = index -> {
            tabs.setSelection(index);
            canvas.show(stage, tilesets.get(index));
            canvas.control().setVisible(true);
        };
        Runnable showStamp = () -> {
            int slot = Cell.slot(stage.session().stamp().get(0, 0));
            showTab.accept(IntStream.range(0, tilesets.size())
                    .filter(index -> tilesets.get(index).slot() == slot)
                    .findFirst()
                    .orElse(Math.max(0, tabs.getSelectionIndex())));
        };
        showStamp.run();
        Listener tabChosen = event -> showTab.accept(tabs.getSelectionIndex());
        tabs.addListener(SWT.Selection, tabChosen);
        return List.of(
                stage.session().onStamp(stamp -> showStamp.run()),
                stage.onPicture(scene -> canvas.followArt()),
                () -> tabs.removeListener(SWT.Selection, tabChosen));
    }
}
