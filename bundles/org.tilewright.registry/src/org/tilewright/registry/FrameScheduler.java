package org.tilewright.registry;

/** Whatever shows the frames. */
public interface FrameScheduler {
    /** Asks for one frame, which calls {@link UpdateRegistry#update} and then draws. Any thread may call this. */
    void requestFrame();
}
