package org.tilewright.benchmarks.measuring;

import java.io.Serializable;

/** Work for a {@link ChildJvm}: a record of its inputs. */
public interface Measurement<R extends Serializable> extends Serializable {
    R take() throws Exception;
}
