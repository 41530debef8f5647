package org.tilewright.editor.tools.internal;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IParameterValues;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.formats.Formats;
import org.tilewright.overlays.Notice;
import org.tilewright.tools.internal.stamps.SavedStamps;

/** Stores the stamp under the command's number, or recalls it. */
public final class SavedStampHandler extends MapHandler {
    private static final String STORE = "org.tilewright.editor.storeStamp";
    private static final String NUMBER = "org.tilewright.editor.stampNumber";

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        int number = Integer.parseInt(event.getParameter(NUMBER));
        SavedStamps stamps = new SavedStamps(
                Services.get(Formats.class),
                Services.get(Documents.class),
                Platform.getStateLocation(FrameworkUtil.getBundle(SavedStampHandler.class))
                        .toPath());
        if (event.getCommand().getId().equals(STORE)) {
            stamps.store(
                    map.session(),
                    number,
                    () -> map.stage().notices().post(Notice.message("Stored as stamp " + number)));
        } else {
            stamps.recall(map.session(), number);
        }
    }

    /** The numbers that have keys. */
    public static final class Numbers implements IParameterValues {
        private static final int LAST = 9;

        @Override
        public Map<String, String> getParameterValues() {
            return IntStream.rangeClosed(1, LAST)
                    .mapToObj(String::valueOf)
                    .collect(Collectors.toMap(number -> number, number -> number));
        }
    }
}
