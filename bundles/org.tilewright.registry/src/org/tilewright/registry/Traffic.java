package org.tilewright.registry;

/** Counts what a frame sends to the device. Not API. */
public final class Traffic {
    private int drawCalls;
    private int uploads;
    private long uploadedBytes;

    public void countDraw() {
        drawCalls++;
    }

    /** For pixels and for what stays on the device, not for the vertices of one frame's quads. */
    public void countUpload(long bytes) {
        uploads++;
        uploadedBytes += bytes;
    }

    public void reset() {
        drawCalls = 0;
        uploads = 0;
        uploadedBytes = 0;
    }

    public int drawCalls() {
        return drawCalls;
    }

    public int uploads() {
        return uploads;
    }

    public long uploadedBytes() {
        return uploadedBytes;
    }
}
