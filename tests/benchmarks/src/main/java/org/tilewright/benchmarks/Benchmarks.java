package org.tilewright.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.tilewright.benchmarks.crowds.ObjectsTarget;
import org.tilewright.benchmarks.crowds.WorldTarget;
import org.tilewright.benchmarks.drawing.ArtSwapTarget;
import org.tilewright.benchmarks.drawing.DrawCallsTarget;
import org.tilewright.benchmarks.files.LoadTarget;
import org.tilewright.benchmarks.files.SaveTarget;
import org.tilewright.benchmarks.finding.FindTarget;
import org.tilewright.benchmarks.flooding.FloodTarget;
import org.tilewright.benchmarks.garbage.GarbageTarget;
import org.tilewright.benchmarks.heap.HeapTarget;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.benchmarks.measuring.ChildJvm;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.measuring.Report;
import org.tilewright.benchmarks.measuring.Target;
import org.tilewright.benchmarks.panning.GpuTarget;
import org.tilewright.benchmarks.panning.JumpTarget;
import org.tilewright.benchmarks.panning.LargePanningTarget;
import org.tilewright.benchmarks.panning.PanningTarget;
import org.tilewright.benchmarks.processes.BillionTarget;
import org.tilewright.benchmarks.processes.ConvertTarget;
import org.tilewright.benchmarks.processes.RenderTarget;
import org.tilewright.benchmarks.redrawing.RedrawTarget;
import org.tilewright.benchmarks.rules.RulesTarget;
import org.tilewright.benchmarks.scaling.ScalingTarget;
import org.tilewright.benchmarks.scattering.ScatterTarget;
import org.tilewright.benchmarks.teams.JournalTarget;
import org.tilewright.benchmarks.teams.MergeTarget;
import org.tilewright.benchmarks.ui.LabelTarget;
import org.tilewright.benchmarks.ui.ListTarget;
import org.tilewright.benchmarks.window.ResponseTarget;
import org.tilewright.benchmarks.window.SoakTarget;
import org.tilewright.benchmarks.wiring.OurWindow;
import org.tilewright.benchmarks.wiring.Screen;
import org.tilewright.benchmarks.worlds.Worlds;

/** What {@code releng/benchmark} starts. It needs an X display of at least the size of {@link Screen}. */
public final class Benchmarks {
    private static final List<Target> TARGETS = List.of(
            new PanningTarget(),
            new LargePanningTarget(),
            new LoadTarget(),
            new HeapTarget(),
            new SaveTarget(),
            new RedrawTarget(),
            new ScatterTarget(),
            new FloodTarget(),
            new FindTarget(),
            new ArtSwapTarget(),
            new GarbageTarget(),
            new DrawCallsTarget(),
            new LabelTarget(),
            new ListTarget(),
            new RenderTarget(),
            new ConvertTarget(),
            new BillionTarget(),
            new GpuTarget(),
            new JumpTarget(),
            new ObjectsTarget(),
            new WorldTarget(),
            new RulesTarget(),
            new MergeTarget(),
            new JournalTarget(),
            new ScalingTarget(),
            new ResponseTarget(),
            new SoakTarget());

    private static final int ALL_MET = 0;
    private static final int MISSED = 1;
    private static final int FAILED = 2;

    private Benchmarks() {}

    /** Takes the folder that caches worlds, and the targets' numbers with commas between them, or "" for all. */
    public static void main(String[] arguments) {
        int status = FAILED;
        try {
            status = run(choose(arguments[1]), new Worlds(Path.of(arguments[0])));
        } catch (BenchmarkException failure) {
            System.err.println("benchmark: " + failure.getMessage());
        } catch (Exception failure) {
            System.err.println("benchmark: " + failure);
        }
        System.exit(status);
    }

    private static int run(List<Target> targets, Worlds worlds) throws Exception {
        Report report = new Report(System.out);
        report.begin(ChildJvm.run(new RendererName()));
        for (Target target : targets) {
            report.add(target.number(), target.measure(worlds));
        }
        return report.allMet() ? ALL_MET : MISSED;
    }

    private static List<Target> choose(String numbers) {
        return numbers.isEmpty()
                ? TARGETS.stream().filter(Target::runsUnasked).toList()
                : Arrays.stream(numbers.split(","))
                        .distinct()
                        .map(Benchmarks::find)
                        .toList();
    }

    private static Target find(String number) {
        List<String> known =
                TARGETS.stream().map(target -> String.valueOf(target.number())).toList();
        if (!known.contains(number)) {
            throw new BenchmarkException(
                    "There is no benchmark for target " + number + "; choose from " + String.join(", ", known) + ".");
        }
        return TARGETS.get(known.indexOf(number));
    }

    private record RendererName() implements Measurement<String> {
        @Override
        public String take() {
            try (OurWindow window = new OurWindow()) {
                return Screen.rendererName();
            }
        }
    }
}
