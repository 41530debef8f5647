package org.tilewright.documents;

import org.tilewright.formats.ProblemException;

/** Surrounds the writing of a file, so that a workspace can lock it and keep its history. Not API. */
public interface WriteGate {
    WriteGate OPEN = Write::run;

    /** Runs {@code write} once on the calling thread, which is the save's, or throws to refuse it. */
    void pass(Write write) throws ProblemException;

    /** Replaces the file on disk. */
    interface Write {
        void run() throws ProblemException;
    }
}
