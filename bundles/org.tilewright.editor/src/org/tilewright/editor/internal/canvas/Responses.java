package org.tilewright.editor.internal.canvas;

import java.util.ArrayList;
import java.util.List;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.Name;
import org.tilewright.model.TileMap;
import org.tilewright.tools.EditSession;

/** Tells Flight Recorder how long the pointer's edits on one canvas take to show. Use it on the UI thread. */
final class Responses {
    private final List<Response> unshown = new ArrayList<>();

    /** {@code input} passes on what the pointer has done. */
    void follow(EditSession session, Runnable input) {
        Response response = new Response();
        response.begin();
        TileMap before = session.map();
        input.run();
        if (response.isEnabled() && !before.equals(session.map())) {
            unshown.add(response);
        }
    }

    /** After the swap of a frame that is sharp and up to date. */
    void shown() {
        unshown.forEach(Response::commit);
        unshown.clear();
    }

    /** From a move of the pointer that edits the map, until a frame has that edit. */
    @Name("org.tilewright.Response")
    @Category("Tilewright")
    static final class Response extends Event {}
}
