package org.tilewright.benchmarks.window;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.Growth;
import org.tilewright.benchmarks.measuring.ProcessStatus;
import org.tilewright.benchmarks.measuring.Scratch;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.worlds.Worlds;

/** An hour of opening, editing, saving and closing in the real window. What it holds at the end, against what it held after a quarter of that. */
public final class SoakTarget implements Target {
    private static final Duration LENGTH = Duration.ofHours(1);
    private static final double MOST_GROWTH = 1.1;

    /** All of the heap is resident from the start, so that any growth is native. */
    private static final int HEAP_MEBIBYTES = 768;

    private static final Pattern USED_HEAP = Pattern.compile("used (\\d+)K");

    @Override
    public int number() {
        return 27;
    }

    @Override
    public boolean runsUnasked() {
        return false;
    }

    @Override
    public List<Growth> measure(Worlds worlds) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create();
                RealEditor editor = new RealEditor(
                        scratch,
                        scratch.copyOf(worlds.get(256), "first.tmx"),
                        "-Xms%1$sm -Xmx%1$sm -XX:+AlwaysPreTouch".formatted(HEAP_MEBIBYTES))) {
            editor.awaitTitle("first.tmx");
            Instant start = Instant.now();
            List<Sample> samples = new ArrayList<>();
            for (int round = 0; Instant.now().isBefore(start.plus(LENGTH)); round++) {
                Path map = scratch.copyOf(worlds.get(round % 2 == 0 ? 1024 : 256), "map" + round + ".tmx");
                scratch.tilewright(map).start().waitFor();
                edit(editor, map);
                Files.delete(map);
                if (round % 2 == 1) {
                    samples.add(sample(editor));
                }
            }
            NavigableMap<Instant, RecordedEvent> handles = new TreeMap<>();
            RealEditor.named("Handles", editor.finish()).forEach(event -> handles.put(event.getStartTime(), event));
            return List.of(
                    growth(
                            "Live heap over " + 2 * samples.size() + " maps in " + LENGTH.toMinutes() + " minutes",
                            samples,
                            Sample::heapMebibytes,
                            "MiB"),
                    growth("Native memory", samples, Sample::nativeMebibytes, "MiB"),
                    growth("Threads", samples, Sample::threads, ""),
                    growth(
                            "SWT's resources",
                            samples,
                            sample -> handles.floorEntry(sample.time).getValue().getInt("resources"),
                            ""),
                    growth(
                            "SWT's controls",
                            samples,
                            sample -> handles.floorEntry(sample.time).getValue().getInt("controls"),
                            ""));
        }
    }

    private static void edit(RealEditor editor, Path map) throws IOException, InterruptedException {
        String name = String.valueOf(map.getFileName());
        editor.awaitTitle(name);
        String here = "mousemove " + RealEditor.LEFT + " " + RealEditor.TOP + " sleep 0.2 ";
        String drag =
                here + "mousedown 1 " + "mousemove_relative 23 17 sleep 0.05 ".repeat(15) + "mouseup 1 sleep 0.3 ";
        for (int attempt = 0;
                attempt < 10 && !editor.run("getactivewindow getwindowname").startsWith("*");
                attempt++) {
            editor.run("sleep 2 " + here + "key ctrl+0 b sleep 0.5 " + drag + "sleep 0");
        }
        editor.awaitTitle("*" + name);
        editor.run("key e " + drag + "key r " + drag + "key ctrl+c ctrl+shift+a ctrl+v sleep 0.3 " + here
                + "click 1 key f sleep 0.5 click 1 sleep 1 key ctrl+z ctrl+z ctrl+y "
                + "ctrl+minus ctrl+minus sleep 0.3 "
                + drag.replace("mousedown 1", "mousedown 2").replace("mouseup 1", "mouseup 2")
                + "key ctrl+slash ctrl+shift+d sleep 1 key ctrl+s");
        editor.awaitTitle(name);
        editor.run("sleep 0.5 key ctrl+w");
        editor.awaitTitle("first.tmx");
    }

    /** Idle workers end after five seconds. */
    private static Sample sample(RealEditor editor) throws IOException, InterruptedException {
        TimeUnit.SECONDS.sleep(6);
        editor.diagnose("GC.run");
        Matcher used = USED_HEAP.matcher(editor.diagnose("GC.heap_info"));
        if (!used.find()) {
            throw new BenchmarkException("jcmd does not say how much heap is used.");
        }
        return new Sample(
                Instant.now(),
                Long.parseLong(used.group(1)) / 1024.0,
                ProcessStatus.of(editor.process(), "VmRSS") / 1024.0 - HEAP_MEBIBYTES,
                ProcessStatus.of(editor.process(), "Threads"));
    }

    /** The median of the last quarter against that of the second. The first is for warming up. */
    private static Growth growth(String work, List<Sample> samples, ToDoubleFunction<Sample> value, String unit) {
        IntToDoubleFunction quarter = index -> {
            double[] sorted = samples.subList(samples.size() * index / 4, samples.size() * (index + 1) / 4).stream()
                    .mapToDouble(value)
                    .sorted()
                    .toArray();
            return sorted[sorted.length / 2];
        };
        return new Growth(work, quarter.applyAsDouble(3), quarter.applyAsDouble(1), unit, MOST_GROWTH);
    }

    private record Sample(Instant time, double heapMebibytes, double nativeMebibytes, long threads) {}
}
