package org.tilewright.app;

import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.eclipse.core.runtime.ILog;

/** Copies the errors of the bundles that know no Eclipse into the platform's log, where extensions are held to account. */
final class LogBridge extends Handler {
    /** Held, because a logger that is collected forgets its handlers. */
    private final Logger logger = Logger.getLogger("org.tilewright");

    void open() {
        logger.addHandler(this);
    }

    @Override
    public void publish(LogRecord record) {
        if (record.getLevel().intValue() >= Level.SEVERE.intValue()) {
            ILog.of(LogBridge.class).error(record.getMessage(), record.getThrown());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
    }
}
