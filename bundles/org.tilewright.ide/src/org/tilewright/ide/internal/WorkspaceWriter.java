package org.tilewright.ide.internal;

import java.io.InputStream;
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

/** Makes each save one workspace operation that adds to the local history. */
final class WorkspaceWriter {

    private WorkspaceWriter() {}

    static void write(WorkspaceFile target, Write write) throws ProblemException {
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

    private static void replace(IFile file, Write write) throws CoreException {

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
        }
    }
}
