package org.polymine.compiler;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.lang.model.SourceVersion;
import javax.tools.DiagnosticListener;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;

/**
 * A javac whose compilations share the class loader of their processor path. With one each, loading Error Prone takes
 * several times as long as checking a plugin with it.
 */
record SharedProcessors(JavaCompiler javac) implements JavaCompiler {
    private static final Map<String, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    @Override
    public CompilationTask getTask(
            Writer out,
            JavaFileManager files,
            DiagnosticListener<? super JavaFileObject> listener,
            Iterable<String> options,
            Iterable<String> classes,
            Iterable<? extends JavaFileObject> sources) {
        JavaFileManager sharing = new ForwardingJavaFileManager<>((StandardJavaFileManager) files) {
            @Override
            public ClassLoader getClassLoader(Location location) {
                StringBuilder path = new StringBuilder();
                fileManager
                        .getLocation(location)
                        .forEach(jar -> path.append(jar).append('\n'));
                // Javac closes a loader that can be closed, and so gets a child of the real one.
                return LOADERS.computeIfAbsent(
                        path.toString(), unseen -> new ClassLoader(fileManager.getClassLoader(location)) {});
            }
        };
        return javac.getTask(out, sharing, listener, options, classes, sources);
    }

    @Override
    public StandardJavaFileManager getStandardFileManager(
            DiagnosticListener<? super JavaFileObject> listener, Locale locale, Charset charset) {
        return javac.getStandardFileManager(listener, locale, charset);
    }

    @Override
    public int isSupportedOption(String option) {
        return javac.isSupportedOption(option);
    }

    @Override
    public int run(InputStream in, OutputStream out, OutputStream err, String... arguments) {
        return javac.run(in, out, err, arguments);
    }

    @Override
    public Set<SourceVersion> getSourceVersions() {
        return javac.getSourceVersions();
    }
}
