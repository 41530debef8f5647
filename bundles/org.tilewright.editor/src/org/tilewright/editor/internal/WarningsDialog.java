package org.tilewright.editor.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.formats.Problem;

/** Lists every warning under its file, in text that scrolls and can be copied. */
final class WarningsDialog extends MessageDialog {
    private static final int WIDTH_CHARS = 100;
    private static final int MAX_LINES = 16;

    private final List<Problem> warnings;

    WarningsDialog(Shell parent, String title, String summary, List<Problem> warnings) {
        super(parent, title, null, LegacyActionTools.escapeMnemonics(summary), WARNING, 0, IDialogConstants.OK_LABEL);
        this.warnings = warnings;
        setShellStyle(getShellStyle() | SWT.SHEET | SWT.RESIZE);
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        Text list = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        list.setText(byFile(warnings));
        GridData size = new GridData(GridData.FILL_BOTH);
        size.widthHint = convertWidthInCharsToPixels(WIDTH_CHARS);
        // Two spare lines, for those that wrap.
        size.heightHint = Math.min(list.getLineCount() + 2, MAX_LINES) * list.getLineHeight();
        list.setLayoutData(size);
        return list;
    }

    /** The focus stays on the button, so that Enter closes the dialog. */
    @Override
    protected boolean customShouldTakeFocus() {
        return false;
    }

    private static String byFile(List<Problem> warnings) {
        return warnings.stream()
                .collect(Collectors.groupingBy(
                        Problem::file,
                        LinkedHashMap::new,
                        Collectors.mapping(WarningsDialog::describe, Collectors.joining("\n"))))
                .entrySet()
                .stream()
                .map(file -> file.getKey() + "\n" + file.getValue())
                .collect(Collectors.joining("\n\n"));
    }

    private static String describe(Problem warning) {
        return "• " + warning.cause() + (warning.line() > 0 ? " (line " + warning.line() + ")" : "");
    }
}
