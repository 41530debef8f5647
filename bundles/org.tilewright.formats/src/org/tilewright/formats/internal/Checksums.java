package org.tilewright.formats.internal;

/** The checksum of two runs of bytes, from the checksum of each and the length of the second. */
public final class Checksums {
    private static final int ADLER_MODULUS = 65_521;

    /** CRC-32 keeps the lowest power of a polynomial in the highest bit. */
    private static final int CRC_POLYNOMIAL = 0xEDB8_8320;

    private static final int X_TO_THE_8TH = 1 << 23;

    private Checksums() {}

    public static int joinAdler(int first, int second, long secondLength) {
        long carried = (first & 0xFFFF) - 1L;
        long sum = carried + (second & 0xFFFF);
        long sumOfSums = carried * (secondLength % ADLER_MODULUS) + (first >>> 16) + (second >>> 16);
        return Math.floorMod(sumOfSums, ADLER_MODULUS) << 16 | Math.floorMod(sum, ADLER_MODULUS);
    }

    /** Each byte that follows multiplies the first remainder by x to the eighth. */
    public static int joinCrc(int first, int second, long secondLength) {
        int shifted = first;
        int power = X_TO_THE_8TH;
        for (long bytes = secondLength; bytes > 0; bytes >>= 1) {
            shifted = (bytes & 1) == 0 ? shifted : multiply(shifted, power);
            power = multiply(power, power);
        }
        return shifted ^ second;
    }

    private static int multiply(int a, int b) {
        int product = 0;
        int term = b;
        for (int bits = a; bits != 0; bits <<= 1) {
            product ^= bits < 0 ? term : 0;
            term = term >>> 1 ^ ((term & 1) == 0 ? 0 : CRC_POLYNOMIAL);
        }
        return product;
    }
}
