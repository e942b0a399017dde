package org.polymine.compiler;

import javax.tools.JavaCompiler;
import org.codehaus.plexus.compiler.javac.InProcessCompiler;
import org.codehaus.plexus.compiler.javac.JavacCompiler;
import org.codehaus.plexus.compiler.javac.JavaxToolsCompiler;

/** Maven's usual compiler, on a {@link SharedProcessors}. */
public final class WarmJavac extends JavacCompiler {
    private final InProcessCompiler compiler = new JavaxToolsCompiler() {
        @Override
        protected JavaCompiler newJavaCompiler() {
            return new SharedProcessors(super.newJavaCompiler());
        }
    };

    @Override
    protected InProcessCompiler inProcessCompiler() {
        return compiler;
    }
}
