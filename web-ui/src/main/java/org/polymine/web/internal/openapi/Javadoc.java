package org.polymine.web.internal.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.key;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Reads the comments of classes and methods from their source, with the JDK's parser. */
final class Javadoc {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
    private final List<Path> roots;
    private final Set<Class<?>> parsed = new HashSet<>();
    private final Map<String, Comment> comments = new HashMap<>();

    /**
     * One comment as Markdown. A text that it lacks is null.
     *
     * @param names of a method's parameters, in order
     */
    record Comment(
            @Nullable String first,
            @Nullable String rest,
            @Nullable String whole,
            Map<String, String> tags,
            List<String> names) {
        static final Comment NONE = new Comment(null, null, null, Map.of(), List.of());

        @Nullable
        String parameter(int index) {
            return index < names.size() ? tags.get(names.get(index)) : null;
        }
    }

    Javadoc(List<Path> roots) {
        this.roots = roots;
    }

    Comment of(Class<?> type) {
        parse(type.getNestHost());
        return comments.getOrDefault(type.getName(), Comment.NONE);
    }

    Comment of(Method method) {
        parse(method.getDeclaringClass().getNestHost());
        return comments.getOrDefault(
                key(method.getDeclaringClass().getName(), method.getName(), method.getParameterCount()), Comment.NONE);
    }

    private static String key(String type, String method, int parameters) {
        return type + "#" + method + "/" + parameters;
    }

    private void parse(Class<?> type) {
        List<Path> source = roots.stream()
                .map(root -> root.resolve(type.getName().replace('.', '/') + ".java"))
                .filter(Files::exists)
                .toList();
        if (source.isEmpty() || !parsed.add(type)) {
            return;
        }
        JavacTask task = (JavacTask) compiler.getTask(
                null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(source));
        try {
            for (CompilationUnitTree unit : task.parse()) {
                new Collector(DocTrees.instance(task)).scan(unit, type.getPackageName() + ".");
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Its argument is what the binary name of a class at that place begins with. */
    private final class Collector extends TreePathScanner<@Nullable Void, String> {
        private final DocTrees trees;

        Collector(DocTrees trees) {
            this.trees = trees;
        }

        @Override
        public @Nullable Void visitClass(ClassTree type, String prefix) {
            keep(prefix + type.getSimpleName(), List.of());
            return super.visitClass(type, prefix + type.getSimpleName() + "$");
        }

        @Override
        public @Nullable Void visitMethod(MethodTree method, String prefix) {
            List<String> names = method.getParameters().stream()
                    .map(parameter -> parameter.getName().toString())
                    .toList();
            keep(key(prefix.substring(0, prefix.length() - 1), method.getName().toString(), names.size()), names);
            return null;
        }

        private void keep(String key, List<String> names) {
            DocCommentTree comment = trees.getDocCommentTree(getCurrentPath());
            if (comment == null) {
                return;
            }
            Map<String, String> tags = new HashMap<>();
            for (DocTree tag : comment.getBlockTags()) {
                if (tag instanceof ParamTree parameter) {
                    tags.put(parameter.getName().toString(), markdown(parameter.getDescription()));
                }
            }
            comments.put(
                    key,
                    new Comment(
                            unlessEmpty(comment.getFirstSentence()),
                            unlessEmpty(comment.getBody()),
                            unlessEmpty(comment.getFullBody()),
                            tags,
                            names));
        }
    }

    private static @Nullable String unlessEmpty(List<? extends DocTree> text) {
        return text.isEmpty() ? null : markdown(text);
    }

    private static String markdown(List<? extends DocTree> text) {
        return text.stream()
                .map(part -> part instanceof TextTree plain ? plain.getBody() : part.toString())
                .collect(joining())
                .replaceAll("\\s+", " ")
                .replaceAll("\\{@(?:code |link [a-z.]*#?)([^}]*)}", "`$1`")
                .replace("<p>", "\n\n")
                .strip();
    }
}
