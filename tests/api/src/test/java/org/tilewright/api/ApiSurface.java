package org.tilewright.api;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * What other people's code can rely on, a line for each type and member. It leaves out what is in an internal package or
 * has a comment that ends in "Not API.", and the members that mention such a type.
 */
final class ApiSurface {
    final Set<String> lines = new TreeSet<>();
    final List<String> undocumented = new ArrayList<>();
    private final Set<String> withheldTypes = new TreeSet<>();
    private final Elements elements;
    private final Types hierarchy;

    ApiSurface(List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null,
                    files,
                    ApiSurface::requireNoError,
                    List.of("-proc:none"),
                    null,
                    files.getJavaFileObjectsFromPaths(sources));
            elements = task.getElements();
            hierarchy = task.getTypes();
            List<TypeElement> types = ElementFilter.typesIn(task.analyze()).stream()
                    .filter(type -> !type.getNestingKind().isNested())
                    .toList();
            types.forEach(this::findWithheld);
            types.forEach(this::add);
        }
    }

    /** The old lines that are gone, and the new ones that old implementations, switches or scripts would lack. */
    static List<String> breaks(Set<String> before, Set<String> after) {
        Map<String, String> oldTypes = before.stream()
                .filter(line -> line.contains(": type "))
                .collect(Collectors.toMap(ApiSurface::ownerOf, line -> line));
        return Stream.concat(
                        before.stream()
                                .filter(line -> !after.contains(line))
                                .map(line -> "Removed or changed: " + line),
                        after.stream()
                                .filter(line -> !before.contains(line) && oldTypes.containsKey(ownerOf(line)))
                                .filter(line -> asksMoreOfOldCode(line, oldTypes.get(ownerOf(line))))
                                .map(line -> "Added where old code cannot follow: " + line))
                .sorted()
                .toList();
    }

    private static boolean asksMoreOfOldCode(String line, String typeLine) {
        boolean implementable = typeLine.contains(" abstract ") && !typeLine.contains(" sealed ");
        return line.matches(".*?: (constant|permits|required) .*")
                || (implementable && line.matches(".*?: (abstract|is) .*"));
    }

    /** After an error the compiler would give no types at all. */
    private static void requireNoError(Diagnostic<?> message) {
        if (message.getKind() == Diagnostic.Kind.ERROR) {
            throw new IllegalStateException(message.toString());
        }
    }

    private static String ownerOf(String line) {
        return line.substring(0, line.indexOf(':'));
    }

    private void findWithheld(TypeElement type) {
        if (!isApi(type)) {
            withheldTypes.add(type.toString());
        }
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::findWithheld);
    }

    private void add(TypeElement type) {
        if (!isApi(type)) {
            return;
        }
        if (elements.getDocComment(type) == null) {
            undocumented.add(type.toString());
        }
        note(type, "type " + modifiersOf(type) + type.getKind().name().toLowerCase(Locale.ROOT) + " " + type.asType());
        type.getPermittedSubclasses().forEach(kind -> note(type, "permits " + kind));
        addParents(type, type.asType());
        type.getAnnotationMirrors().stream()
                .filter(mark -> mark.getAnnotationType().toString().endsWith(".Component"))
                .flatMap(mark -> mark.getElementValues().entrySet().stream())
                .filter(value -> value.getKey().getSimpleName().contentEquals("service"))
                .forEach(value -> note(type, "service " + value.getValue().getValue()));
        type.getTypeParameters().forEach(parameter -> note(type, parameter + " extends " + parameter.getBounds()));
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof TypeElement nested) {
                add(nested);
            } else if (member.getModifiers().contains(Modifier.ABSTRACT)
                    && (!isApi(member) || isWithheld(describe(member)))) {
                // Implementers must write it all the same.
                note(type, "abstract " + member.getSimpleName());
            } else if (isApi(member) && !isGivenByJava(member)) {
                note(type, describe(member));
            }
        }
    }

    /** The parents of a withheld parent stand in for it. */
    private void addParents(TypeElement type, TypeMirror heir) {
        for (TypeMirror parent : hierarchy.directSupertypes(heir)) {
            if (isWithheld(parent.toString())) {
                addParents(type, parent);
            } else if (!parent.toString().matches("java\\.lang\\.(Object|Record|Enum.*)")) {
                note(type, "is " + parent);
            }
        }
    }

    private void note(TypeElement owner, String text) {
        if (text.startsWith("type ") || !isWithheld(text)) {
            lines.add((owner + ": " + text)
                    .replaceAll("@[\\w.]+ ?", "")
                    .replaceAll("(?<!\")\\b(java\\.(lang|util)|org\\.tilewright)\\.(?!$)", ""));
        }
    }

    private boolean isWithheld(String signature) {
        return signature.contains(".internal.")
                || Stream.of(signature.split("[^\\w.]+")).anyMatch(withheldTypes::contains);
    }

    private boolean isApi(Element element) {
        String comment = String.valueOf(elements.getDocComment(element));
        return (element.getModifiers().contains(Modifier.PUBLIC)
                        || element.getModifiers().contains(Modifier.PROTECTED))
                && element.getKind() != ElementKind.RECORD_COMPONENT
                && !comment.strip().matches("(?s).*Not\\s+API\\.");
    }

    private static boolean isGivenByJava(Element member) {
        return member.toString()
                .matches(
                        "toString\\(\\)|hashCode\\(\\)|equals\\(.*Object\\)|values\\(\\)|valueOf\\(java.lang.String\\)");
    }

    private static String describe(Element member) {
        if (member instanceof ExecutableElement method) {
            return modifiersOf(member)
                    + (member.getKind() == ElementKind.CONSTRUCTOR ? "new " : nameOf(method.getReturnType()) + " ")
                    + method.toString().replaceFirst("\\(.*", "")
                    + method.getParameters().stream()
                            .map(ApiSurface::describeParameter)
                            .collect(Collectors.joining(",", "(", ")"))
                    + (method.getThrownTypes().isEmpty() ? "" : " throws " + method.getThrownTypes());
        }

        Object value = ((VariableElement) member).getConstantValue();
        return member.getKind() == ElementKind.ENUM_CONSTANT
                ? "constant " + member
                : modifiersOf(member) + nameOf(member.asType()) + " " + member
                        + (value == null ? "" : " = " + (value instanceof String ? "\"" + value + "\"" : value));
    }

    /** A record's components have their names, since two of one type could change places. */
    private static String describeParameter(VariableElement parameter) {
        ExecutableElement method = (ExecutableElement) parameter.getEnclosingElement();
        boolean component = method.getKind() == ElementKind.CONSTRUCTOR
                && method.getEnclosingElement().getKind() == ElementKind.RECORD;
        boolean spread = method.isVarArgs()
                && method.getParameters().indexOf(parameter)
                        == method.getParameters().size() - 1;
        return nameOf(parameter.asType()) + (spread ? "..." : "") + (component ? " " + parameter : "");
    }

    private static String nameOf(TypeMirror type) {
        return type + (type.getAnnotationMirrors().toString().contains("Nullable") ? "?" : "");
    }

    private static String modifiersOf(Element element) {
        return Stream.of(Modifier.ABSTRACT, Modifier.PROTECTED, Modifier.STATIC, Modifier.SEALED, Modifier.FINAL)
                .filter(element.getModifiers()::contains)
                .map(modifier -> modifier + " ")
                .collect(Collectors.joining());
    }
}
