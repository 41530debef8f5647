package org.tilewright.ide.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.ide.IDE;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.files.MapFile.Severity;
import org.tilewright.formats.Problem;

/** Lists a map's problems in the Problems view. All are on the map, since its tilesets need not be in the workspace. */
final class ProblemMarkers {
    private static final String TYPE = "org.tilewright.ide.problem";
    private static final String TEXT_EDITOR = "org.eclipse.ui.DefaultTextEditor";

    private ProblemMarkers() {}

    /** Returns whether the file took the markers. */
    static boolean replace(WorkspaceFile map, List<Problem> problems, Severity severity) {
        IFile file = map.resource();
        if (!file.exists()) {
            return false;
        }
        Path path = Documents.locate(map.path());
        ICoreRunnable operation = monitor -> {
            file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
            for (Problem problem : problems) {
                file.createMarker(TYPE, attributesOf(problem, path, severity));
            }
        };
        try {
            IWorkspace workspace = file.getWorkspace();
            workspace.run(operation, workspace.getRuleFactory().markerRule(file), IWorkspace.AVOID_UPDATE, null);
            return true;
        } catch (CoreException failure) {
            ILog.get().warn("Cannot mark the problems of " + path, failure);
            return false;
        }
    }

    private static Map<String, Object> attributesOf(Problem problem, Path map, Severity severity) {
        Map<String, Object> attributes = new HashMap<>();
        attributes.put(
                IMarker.SEVERITY, severity == Severity.ERROR ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING);
        boolean inMap = problem.file().equals(map);
        attributes.put(IMarker.MESSAGE, inMap ? problem.cause() : problem.cause() + " (" + placeOf(problem, map) + ")");
        if (inMap && problem.line() > 0) {
            attributes.put(IMarker.LINE_NUMBER, problem.line());
        }
        // These problems are mended in the text, and a map with an error does not open at all.
        attributes.put(IDE.EDITOR_ID_ATTR, TEXT_EDITOR);
        return attributes;
    }

    private static String placeOf(Problem problem, Path map) {
        Path folder = map.resolveSibling("");
        Path file = problem.file().startsWith(folder) ? folder.relativize(problem.file()) : problem.file();
        return file + (problem.line() > 0 ? ", line " + problem.line() : "");
    }
}
