package org.tilewright.editor.tilesets.internal;

import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.tools.internal.tilesets.PaletteLayout;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TileFilter;

/** A palette under its filter and its zoom control. */
public final class PalettePane {
    private final Composite body;
    private final Text filter;
    private final Combo zoom;
    private final Label note;
    private final PaletteCanvas canvas;
    private String whyEmpty = "";

    public PalettePane(Composite parent) {
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
        Composite bar = new Composite(body, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(4, 4)
                .spacing(4, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        filter = new Text(bar, SWT.SEARCH | SWT.ICON_CANCEL);
        filter.setMessage("Filter by class or property");
        filter.setToolTipText("Words, a tile's id, or name=value");
        Widgets.stretch(filter, 40);
        zoom = new Combo(bar, SWT.READ_ONLY);
        zoom.setToolTipText("Zoom (Ctrl+wheel)");
        zoom.add("Fit");
        PaletteLayout.ZOOMS.forEach(each -> zoom.add(Math.round(each * 100) + "%"));
        zoom.select(0);
        note = new Label(body, SWT.WRAP | SWT.CENTER);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(40, SWT.DEFAULT)
                .indent(0, 16)
                .applyTo(note);
        canvas = new PaletteCanvas(body);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas.control());

        canvas.onZoom(this::showZoom);
        zoom.addListener(
                SWT.Selection,
                event -> canvas.zoomTo(
                        zoom.getSelectionIndex() < 1
                                ? PaletteLayout.FIT
                                : PaletteLayout.ZOOMS.get(zoom.getSelectionIndex() - 1)));
        filter.addListener(SWT.Modify, event -> {
            canvas.setFilter(new TileFilter(filter.getText()));
            explain();
        });
        filter.addListener(SWT.KeyDown, this::typed);
        explain();
    }

    public Control control() {
        return body;
    }

    public PaletteCanvas canvas() {
        return canvas;
    }

    public void show(Optional<Thumbnails> art) {
        canvas.show(art);
        whyEmpty = art.map(Thumbnails::tileset).map(PalettePane::whyEmpty).orElse("");
        explain();
    }

    /** From the top left, at this zoom. */
    void restart(double newZoom) {
        canvas.restart(newZoom);
        showZoom(newZoom);
    }

    public void focusFilter() {
        filter.setFocus();
        filter.selectAll();
    }

    private void typed(Event event) {
        if (event.keyCode == SWT.ESC) {
            filter.setText("");
            canvas.control().setFocus();
        } else if (event.keyCode == SWT.ARROW_DOWN || event.character == SWT.CR) {
            event.doit = false;
            canvas.control().setFocus();
            canvas.pickFirstShown();
        }
    }

    private void showZoom(double shown) {
        zoom.select(PaletteLayout.ZOOMS.indexOf(shown) + 1);
    }

    private void explain() {
        boolean empty = canvas.palette().count() == 0;
        String text = empty ? LegacyActionTools.escapeMnemonics(whyEmpty) : "";
        if (note.getVisible() != empty || !note.getText().equals(text)) {
            note.setText(text);
            Widgets.setShown(note, empty);
        }
    }

    private static String whyEmpty(Tileset tileset) {
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        if (tileset.isMissing()) {
            return tileset.name() + " cannot be read. Put it back and reload, or locate it in the Problems view.";
        }
        if (tileset.tiles().count() > 0) {
            return "No tile matches the filter.";
        }
        return sheet == null
                ? "This collection has no images yet."
                : "No tile could be cut from " + sheet.image().image().file().getFileName() + ".";
    }
}
