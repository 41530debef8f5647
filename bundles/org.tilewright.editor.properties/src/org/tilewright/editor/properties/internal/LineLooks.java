package org.tilewright.editor.properties.internal;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Colours;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.tools.internal.properties.Origin;
import org.tilewright.tools.internal.properties.Row;

/** Gives the items of a tree the look of their rows. */
final class LineLooks {
    static final int NAME = 0;
    static final int VALUE = 1;
    static final int BUTTON = 2;
    static final int RESET = 3;

    private static final int SIDE = 16;

    private final Tree tree;
    private final ResourceManager resources;
    private final Map<Integer, Image> swatches = new HashMap<>();

    LineLooks(Tree tree) {
        this.tree = tree;
        resources = JFaceResources.managerFor(tree);
        tree.addDisposeListener(event -> swatches.values().forEach(Image::dispose));
    }

    void apply(TreeItem item, Row row) {
        Origin.Kind origin = row.origin().kind();
        boolean heading = row.editor() == Row.Editor.HEADING;
        boolean check = row.editor() == Row.Editor.CHECK;
        item.setText(new String[] {row.label(), check ? "" : row.display()});
        item.setFont(origin == Origin.Kind.INHERITED ? font(SWT.ITALIC) : null);
        item.setFont(NAME, heading || origin == Origin.Kind.OVERRIDE ? font(SWT.BOLD) : null);
        item.setForeground(origin == Origin.Kind.INHERITED ? Widgets.FAINT : null);
        item.setForeground(
                VALUE, row.isMixed() || (row.editor() == Row.Editor.NONE && !row.hasChildren()) ? Widgets.FAINT : null);
        item.setImage(
                VALUE,
                check
                        ? icon(row.isMixed() ? "mixed" : Boolean.parseBoolean(row.text()) ? "ticked" : "unticked")
                        : swatchOf(row));
        item.setImage(BUTTON, icon(buttonOf(row)));
        item.setImage(RESET, icon(row.deed(Row.Deed.RESET).isPresent() ? "reset" : ""));
    }

    private static String buttonOf(Row row) {
        return row.adder().isPresent()
                ? "add"
                : switch (row.editor()) {
                    case CHOICE, SUGGESTION -> row.choices().isEmpty() ? "" : "choose";
                    case TEXT, COLOUR, FILE, FOLDER, OBJECT, FONT -> "more";
                    case NONE, HEADING, LINE, CHECK -> "";
                };
    }

    private Font font(int style) {
        return resources.get(FontDescriptor.createFrom(tree.getFont()).setStyle(style));
    }

    private @Nullable Image icon(String name) {
        return name.isEmpty() ? null : resources.get(Icons.named(LineLooks.class, name));
    }

    private @Nullable Image swatchOf(Row row) {
        return Pickers.colourOf(row)
                .map(rgb -> swatches.computeIfAbsent(
                        Colours.rgbOf(rgb),
                        unused -> new Image(
                                tree.getDisplay(),
                                (gc, width, height) -> {
                                    gc.setBackground(new Color(rgb));
                                    gc.fillRectangle(0, 0, width, height);
                                    gc.setForeground(Widgets.FAINT);
                                    gc.drawRectangle(0, 0, width - 1, height - 1);
                                },
                                SIDE,
                                SIDE)))
                .orElse(null);
    }
}
