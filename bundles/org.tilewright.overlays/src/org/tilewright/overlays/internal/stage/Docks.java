package org.tilewright.overlays.internal.stage;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Anchor;
import org.tilewright.registry.Axis;
import org.tilewright.registry.FlatCanvas;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Layout;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.SizeHint;
import org.tilewright.registry.Sizes;
import org.tilewright.registry.SubCanvas;

/** The places for overlays on one canvas. The corners share a layout, so their panels do not cover each other. */
final class Docks {
    private final Map<Overlay.Place, Node> docks = new EnumMap<>(Overlay.Place.class);
    private final Map<Node, Integer> orders = new HashMap<>();

    Docks(Node root) {
        addLayer(root, Overlay.Place.MAP);
        Node corners = root.add(Look.group(
                LineLayout.ROW.padded(Insets.all(Look.GAP)).spaced(Look.GAP).expanding(Axis.Y)));
        corners.setName("Corners");
        corners.setAnchor(Anchor.FILL);
        addSide(corners, 0, Overlay.Place.TOP_LEFT, Overlay.Place.BOTTOM_LEFT)
                .setHints(SizeHint.of(Sizes.of(-1, -1, 1), Sizes.UNSET));
        addSide(corners, 1, Overlay.Place.TOP_RIGHT, Overlay.Place.BOTTOM_RIGHT);
        addLayer(root, Overlay.Place.FRONT);
    }

    /** Returns the sub-canvas that holds the node. */
    Node add(String name, int order, Overlay.Place place, Node node) {
        boolean covers = place == Overlay.Place.MAP || place == Overlay.Place.FRONT;
        Node holder = covers ? new SubCanvas() : new FlatCanvas();
        holder.setName(name);
        if (covers) {
            holder.setAnchor(Anchor.FILL);
            node.setAnchor(Anchor.FILL);
        } else {
            holder.setLayout(LineLayout.COLUMN);
        }
        holder.add(node);
        Node dock = dockOf(place);
        long below = dock.children().stream()
                .filter(other -> orders.getOrDefault(other, 0) <= order)
                .count();
        dock.add((int) below, holder);
        orders.put(holder, order);
        return holder;
    }

    void remove(Node holder) {
        orders.remove(holder);
        Objects.requireNonNull(holder.parent()).remove(holder);
        List.copyOf(holder.children()).forEach(holder::remove);
    }

    private Node dockOf(Overlay.Place place) {
        return Objects.requireNonNull(docks.get(place));
    }

    private void addLayer(Node root, Overlay.Place place) {
        dock(root, place, new Node()).setAnchor(Anchor.FILL);
    }

    private Node addSide(Node corners, double align, Overlay.Place top, Overlay.Place bottom) {
        Layout column = LineLayout.COLUMN.spaced(Look.GAP).aligned(align, 0);
        Node side = corners.add(Look.group(LineLayout.COLUMN.expanding(Axis.X)));
        side.setName(align == 0 ? "Left side" : "Right side");
        side.setHints(SizeHint.of(Sizes.of(-1, -1, 0), Sizes.UNSET));
        dock(side, top, Look.group(column));
        side.add(Look.spring(Axis.Y));
        dock(side, bottom, Look.group(column));
        return side;
    }

    private Node dock(Node parent, Overlay.Place place, Node dock) {
        dock.setName("Dock " + place);
        docks.put(place, dock);
        return parent.add(dock);
    }
}
