package org.tilewright.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.StackTrace;
import jdk.jfr.Threshold;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/** What Flight Recorder sees of the window, if it records from the start. */
final class WindowEvents {
    private static final int PAUSE_MILLIS = 10;

    private WindowEvents() {}

    static void recordIfAskedTo(Display display) {
        if (FlightRecorder.isInitialized()) {
            display.setTracking(true);
            FlightRecorder.addPeriodicEvent(Handles.class, () -> display.asyncExec(() -> count(display)));
            ping(display);
        }
    }

    private static void ping(Display display) {
        CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> {
                    Stall stall = new Stall();
                    stall.begin();
                    display.asyncExec(() -> {
                        stall.commit();
                        ping(display);
                    });
                });
    }

    private static void count(Display display) {
        Handles handles = new Handles();
        handles.resources = display.getDeviceData().objects.length;
        handles.controls =
                Stream.of(display.getShells()).mapToInt(WindowEvents::countIn).sum();
        handles.commit();
    }

    private static int countIn(Control control) {
        return 1
                + (control instanceof Composite parent
                        ? Stream.of(parent.getChildren())
                                .mapToInt(WindowEvents::countIn)
                                .sum()
                        : 0);
    }

    /** How long a task had to wait for the UI thread. */
    @Name("org.tilewright.Stall")
    @Category("Tilewright")
    @Threshold("10 ms")
    @StackTrace(false)
    static final class Stall extends Event {}

    /** SWT's images, fonts and the like, and its controls. */
    @Name("org.tilewright.Handles")
    @Category("Tilewright")
    @Period("2 s")
    @StackTrace(false)
    public static final class Handles extends Event {
        public int resources;
        public int controls;
    }
}
