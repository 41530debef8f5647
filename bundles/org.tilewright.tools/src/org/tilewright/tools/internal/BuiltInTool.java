package org.tilewright.tools.internal;

import java.net.URL;
import java.util.Objects;
import org.tilewright.tools.Tool;

/** A tool whose icon lies beside its class. */
public abstract class BuiltInTool implements Tool {
    private final String key;
    private final String name;
    private final int order;

    /** {@code key} ends the tool's id, and names its icon. */
    protected BuiltInTool(String key, String name, int order) {
        this.key = key;
        this.name = name;
        this.order = order;
    }

    @Override
    public final String id() {
        return "org.tilewright." + key;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final URL icon() {
        return Objects.requireNonNull(getClass().getResource(key + ".svg"));
    }

    @Override
    public final int order() {
        return order;
    }
}
