package org.tilewright.ide.internal;

import java.io.InputStream;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.core.runtime.content.IContentDescription;
import org.jspecify.annotations.Nullable;

/** Refuses all content, for a type that is only to be guessed from a file's name. */
public final class NothingDescriber implements IContentDescriber {
    @Override
    public int describe(InputStream contents, @Nullable IContentDescription description) {
        return INVALID;
    }

    @Override
    public QualifiedName[] getSupportedOptions() {
        return new QualifiedName[0];
    }
}
