package org.tilewright.editor.properties.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.ColorDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.Colours;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.finder.Finder;
import org.tilewright.model.Link;
import org.tilewright.model.Shape;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.NameSearch;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.objects.ObjectList;
import org.tilewright.tools.internal.properties.Row;
import org.tilewright.tools.internal.properties.Surroundings;

/** The dialogs that choose a row's value. Each gives the text to set, or nothing if it is cancelled. */
record Pickers(Shell shell, Surroundings around) {
    private static final int TEXT_LINES = 10;

    static Optional<RGB> colourOf(Row row) {
        return Optional.of(row.text())
                .filter(text -> row.editor() == Row.Editor.COLOUR && text.matches("#(\\p{XDigit}{2}){3,4}"))
                .map(text -> Colours.of(Entries.colour("", text, 0)));
    }

    Optional<String> ask(Row row) {
        return switch (row.editor()) {
            case TEXT -> text(row);
            case COLOUR -> colour(row);
            case FILE ->
                MapDialogs.askForFiles(
                                shell,
                                row.label(),
                                "",
                                List.of(),
                                Optional.of(pathOf(row).orElse(around.folder().resolve("any"))),
                                false)
                        .stream()
                        .findFirst()
                        .map(this::spelled);
            case FOLDER ->
                MapDialogs.askForFolder(shell, row.label(), pathOf(row).orElse(around.folder()))
                        .map(this::spelled);
            case OBJECT -> around.map().map(this::object).orElseGet(() -> line(row));
            case FONT -> font();
            case NONE, HEADING, LINE, CHECK, CHOICE, SUGGESTION -> Optional.empty();
        };
    }

    private Optional<Path> pathOf(Row row) {
        return Links.pathOf(new Link(row.text(), around.folder()))
                .filter(path -> !row.text().isEmpty());
    }

    private String spelled(Path path) {
        return Link.to(Documents.locate(path)).seenFrom(around.folder()).text();
    }

    /** The opacity stays, since the system's picker has none. */
    private Optional<String> colour(Row row) {
        ColorDialog dialog = new ColorDialog(shell);
        dialog.setText(row.label());
        colourOf(row).ifPresent(dialog::setRGB);
        int alpha = colourOf(row).isPresent() ? Entries.colour("", row.text(), 0) & 0xFF00_0000 : 0xFF00_0000;
        return Optional.ofNullable(dialog.open())
                .map(rgb -> "#" + HexFormat.of().toHexDigits(alpha | Colours.rgbOf(rgb)));
    }

    private Optional<String> object(TileMap map) {
        return new Finder<>(
                        shell,
                        "Choose Object",
                        "Type an object's name, class, layer or id",
                        query -> Stream.concat(
                                        Stream.of(new Finder.Line<>("None", "", true, "0"))
                                                .filter(none -> query.isBlank()),
                                        ObjectList.of(map, query, Finder.MOST_LINES).entries().stream()
                                                .map(entry -> new Finder.Line<>(
                                                        entry.title(),
                                                        entry.layer(),
                                                        entry.shown().id() > 0,
                                                        String.valueOf(
                                                                entry.shown().id()))))
                                .toList())
                .ask();
    }

    private Optional<String> font() {
        List<String> families = Stream.concat(
                        Stream.of(Shape.Text.USUAL_FONT),
                        Arrays.stream(shell.getDisplay().getFontList(null, true))
                                .map(FontData::getName)
                                .sorted())
                .distinct()
                .toList();
        return new Finder<>(
                        shell,
                        "Choose Font",
                        "Type a font's name",
                        query -> NameSearch.find(query, families, name -> name).stream()
                                .map(name -> new Finder.Line<>(name, "", true, name))
                                .toList())
                .ask();
    }

    /** Outside a map, an object can be given only by its id. */
    private Optional<String> line(Row row) {
        InputDialog dialog = new InputDialog(shell, row.label(), "The object's id, or 0 for none:", row.text(), null);
        return dialog.open() == Window.OK ? Optional.of(dialog.getValue()) : Optional.empty();
    }

    private Optional<String> text(Row row) {
        InputDialog dialog =
                new InputDialog(
                        shell, row.label(), "Return starts a new line, and Ctrl+Return is OK.", row.text(), null) {
                    @Override
                    protected int getInputTextStyle() {
                        return SWT.MULTI | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER;
                    }

                    @Override
                    protected boolean isResizable() {
                        return true;
                    }

                    @Override
                    protected Control createDialogArea(Composite parent) {
                        Control area = super.createDialogArea(parent);
                        GridDataFactory.fillDefaults()
                                .grab(true, true)
                                .hint(1, convertHeightInCharsToPixels(TEXT_LINES))
                                .applyTo(getText());
                        getText().addListener(SWT.KeyDown, event -> {
                            if (event.keyCode == SWT.CR && event.stateMask == SWT.MOD1) {
                                event.doit = false;
                                buttonPressed(OK);
                            }
                        });
                        return area;
                    }
                };
        return dialog.open() == Window.OK
                ? Optional.of(dialog.getValue().replace(Text.DELIMITER, "\n"))
                : Optional.empty();
    }
}
