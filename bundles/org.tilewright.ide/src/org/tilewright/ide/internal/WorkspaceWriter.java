package org.tilewright.ide.internal;

import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceRuleFactory;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.MultiRule;
import org.tilewright.documents.WriteGate.Write;
import org.tilewright.formats.ProblemException;

/** Makes each save one workspace operation that adds to the local history, and remembers which changes were ours. */
final class WorkspaceWriter {
    private static final long UNDER_WAY = Long.MIN_VALUE;

    /** The time stamp that our last save left on each file. */
    private final Map<IFile, Long> stamps = new ConcurrentHashMap<>();

    void write(WorkspaceFile target, Write write) throws ProblemException {
        IFile file = target.resource();
        IWorkspace workspace = file.getWorkspace();
        IResourceRuleFactory rules = workspace.getRuleFactory();
        ISchedulingRule rule = MultiRule.combine(rules.modifyRule(file), rules.refreshRule(file));
        ICoreRunnable operation = monitor -> replace(file, write);
        try {
            workspace.run(operation, rule, IWorkspace.AVOID_UPDATE, null);
        } catch (CoreException failure) {
            throw failure.getCause() instanceof ProblemException problem
                    ? problem
                    : new ProblemException(target.path(), 0, failure.getStatus().getMessage());
        }
    }

    boolean wroteLast(IFile file) {
        Long stamp = stamps.get(file);
        return stamp != null && (stamp == UNDER_WAY || stamp == file.getLocalTimeStamp());
    }

    private void replace(IFile file, Write write) throws CoreException {
        stamps.put(file, UNDER_WAY);
        try {
            file.refreshLocal(IResource.DEPTH_ZERO, null);
            if (file.exists()) {
                // Appending nothing keeps the old version. setContents would too, but a failure leaves half a file.
                file.appendContents(InputStream.nullInputStream(), IResource.KEEP_HISTORY | IResource.FORCE, null);
            }
            write.run();
            file.refreshLocal(IResource.DEPTH_ZERO, null);
        } catch (ProblemException failure) {
            throw new CoreException(Status.error(failure.getMessage(), failure));
        } finally {
            stamps.put(file, file.getLocalTimeStamp());
        }
    }
}
