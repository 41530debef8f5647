package org.tilewright.registry.internal;

/** What draws a surface's pixels. */
public enum Device {
    NO_OPENGL("without OpenGL"),
    /** Any version below 3.3. */
    OPENGL_2_1("on OpenGL 2.1"),
    /** Version 3.3 or later, run by the processor. */
    SOFTWARE_OPENGL("on software OpenGL"),
    /** Version 3.3 or later. */
    GPU("on the GPU");

    private final String phrase;

    Device(String phrase) {
        this.phrase = phrase;
    }

    /** Words that follow a renderer's name. */
    public String phrase() {
        return phrase;
    }
}
