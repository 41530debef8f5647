package org.tilewright.editor.tilesets.internal.editing;

import java.util.Optional;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** A tileset that is embedded in the map of an editor. */
record EmbeddedInput(MapEditor editor, OpenMap map, int slot) implements IEditorInput {
    Optional<Tileset> tileset() {
        return editor.map()
                .filter(map::equals)
                .flatMap(open -> MapTilesets.find(open.document().map(), slot))
                .filter(each -> each.link() == null)
                .map(TilesetSlot::tileset);
    }

    @Override
    public boolean exists() {
        return tileset().isPresent();
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.named(EmbeddedInput.class, "tilesets");
    }

    @Override
    public String getName() {
        return tileset().map(Tileset::name).orElse("Tileset") + " in "
                + map.document().file().getFileName();
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public String getToolTipText() {
        return "Embedded in " + map.document().file();
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        return null;
    }
}
