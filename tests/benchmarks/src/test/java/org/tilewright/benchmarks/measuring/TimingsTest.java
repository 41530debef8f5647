package org.tilewright.benchmarks.measuring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingsTest {
    @ParameterizedTest
    @CsvSource({"1000,50,500", "1000,99,990", "3,50,2", "3,99,3", "1,1,1"})
    void percentileIsTheNearestRank(int runs, int percent, double millis) {
        Timings slowestFirst = new Timings(LongStream.range(0, runs)
                .mapToObj(run -> (runs - run) * 1_000_000)
                .toList());
        assertEquals(millis, slowestFirst.percentileMillis(percent));
    }
}
