package org.tilewright.formats.tiled.internal.tmx;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.tilewright.formats.tiled.internal.data.GidTable;
import org.tilewright.formats.tiled.internal.text.Span;
import org.tilewright.formats.tiled.internal.text.Splice;
import org.tilewright.formats.tiled.internal.xml.ElementSpans;
import org.tilewright.formats.tiled.internal.xml.StartTag;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;

/** The splices that turn one layer's text as it was read into the text of its edited version. */
final class LayerSplices {
    /** What Tiled writes before a layer's {@code visible}. */
    private static final Set<String> BEFORE_VISIBLE =
            Set.of("color", "draworder", "id", "name", "class", "x", "y", "width", "height");

    private final TmxSource source;
    private final GidTable newGids;
    private final String lineEnd;
    private final Layer edited;
    private final LayerText text;

    LayerSplices(TmxSource source, GidTable newGids, String lineEnd, Layer edited) {
        this.source = source;
        this.newGids = newGids;
        this.lineEnd = lineEnd;
        this.edited = edited;
        text = Objects.requireNonNull(source.layerTexts().get(edited.id()));
    }

    List<Splice> find() {
        List<Splice> splices = new ArrayList<>();
        Layer original = source.map().layer(edited.id());
        ElementSpans element = text.element();
        if (original.info().visible() != edited.info().visible()) {
            // The last characters stay out, as new content may have to open a tag that closes itself.
            Span attributes =
                    new Span(element.startTag().start(), element.startTag().end() - 2);
            splices.add(
                    Splice.replacing(element.closesItself() ? attributes : element.startTag(), this::withVisibility));
        }
        if (original instanceof TileLayer before && edited instanceof TileLayer after) {
            DataSplices data = new DataSplices(source, before, after, newGids, lineEnd);
            splices.addAll(text.data() == null ? data.forNewData(element) : data.forData(text.data()));
        }
        return splices;
    }

    private String withVisibility(String tag) {
        return edited.info().visible()
                ? StartTag.without(tag, "visible")
                : StartTag.with(tag, "visible", "0", BEFORE_VISIBLE);
    }
}
