package org.tilewright.overlays.internal.frames;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.internal.Listeners;
import org.tilewright.registry.SubCanvas;
import org.tilewright.registry.UiElement;
import org.tilewright.registry.UpdateQueue;
import org.tilewright.registry.UpdateRegistry;

/** Remembers who first marked each element that is waiting. Any thread. */
final class Causes {
    private static final int CALLERS = 3;

    private static final List<String> MESSENGERS = List.of(
            "java.",
            UiElement.class.getPackageName() + ".",
            Causes.class.getPackageName() + ".",
            Listeners.class.getName());

    private final Map<UpdateQueue, Map<UiElement, String>> waiting = new EnumMap<>(UpdateQueue.class);

    /** The outermost sub-canvas below the root, which names the overlay, and then the element. */
    static String pathOf(UiElement element) {
        UiElement overlay = element;
        for (UiElement at = element; at != null && at.parent() != null; at = at.parent()) {
            overlay = at instanceof SubCanvas ? at : overlay;
        }
        return overlay.equals(element) ? element.toString() : overlay + " › " + element;
    }

    synchronized void note(UpdateQueue queue, UiElement element, @Nullable UiElement by) {
        waiting.computeIfAbsent(queue, unused -> new IdentityHashMap<>())
                .computeIfAbsent(element, unused -> describe(by));
    }

    synchronized String take(UpdateQueue queue, UiElement element) {
        String cause = waiting.computeIfAbsent(queue, unused -> new IdentityHashMap<>())
                .remove(element);
        return Objects.requireNonNullElse(cause, "a mark from before the inspector was on");
    }

    /** Elements that left the tree before their turn would otherwise be kept for good. */
    synchronized void dropDestroyed() {
        waiting.values().forEach(causes -> causes.keySet().removeIf(UiElement::isDestroyed));
    }

    /** The calling classes, nearest first, as far back as the element that is running. */
    private static String describe(@Nullable UiElement by) {
        Set<String> classes = new HashSet<>();
        Stream<String> callers = StackWalker.getInstance()
                .walk(frames -> frames.takeWhile(frame -> !isUpdate(frame))
                        .filter(frame -> MESSENGERS.stream().noneMatch(frame.getClassName()::startsWith))
                        .filter(frame -> classes.add(frame.getClassName()))
                        .map(Causes::nameOf)
                        .limit(CALLERS)
                        .toList())
                .stream();
        return Stream.concat(callers, Stream.ofNullable(by).map(Causes::pathOf)).collect(Collectors.joining(" ← "));
    }

    private static boolean isUpdate(StackWalker.StackFrame frame) {
        return frame.getClassName().equals(UpdateRegistry.class.getName())
                && !frame.getMethodName().toLowerCase(Locale.ROOT).contains("register");
    }

    private static String nameOf(StackWalker.StackFrame frame) {
        String type = frame.getClassName();
        String method = frame.getMethodName();
        return type.substring(type.lastIndexOf('.') + 1)
                + (method.startsWith("lambda$") ? ":" + frame.getLineNumber() : "." + method);
    }
}
