package org.tilewright.registry;

import java.util.Arrays;

/** Shares a length out among the children of a row or column. */
final class Shares {
    private Shares() {}

    static double[] of(Sizes[] asked, double room) {
        double min = 0;
        double preferred = 0;
        for (Sizes sizes : asked) {
            min += sizes.min();
            preferred += sizes.preferred();
        }
        double granted = preferred > min ? Math.max(0, Math.min(1, (room - min) / (preferred - min))) : 0;
        double[] shares = new double[asked.length];
        Arrays.setAll(shares, i -> asked[i].min() + granted * (asked[i].preferred() - asked[i].min()));
        double surplus = room - preferred;
        while (surplus > 0) {
            surplus = grow(asked, shares, surplus);
        }
        return shares;
    }

    /** Grows all that can by their flexibility. Returns what those that reached their max could not take. */
    private static double grow(Sizes[] asked, double[] shares, double surplus) {
        double flexible = 0;
        for (int i = 0; i < asked.length; i++) {
            flexible += shares[i] < asked[i].max() ? asked[i].flexible() : 0;
        }
        double refused = 0;
        for (int i = 0; i < asked.length && flexible > 0; i++) {
            if (shares[i] < asked[i].max()) {
                double offered = shares[i] + surplus * asked[i].flexible() / flexible;
                shares[i] = Math.min(offered, asked[i].max());
                refused += offered - shares[i];
            }
        }
        return refused;
    }
}
