package org.polymine.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles a classifier into a plugin jar, as a third party would. It predicts the commonest class. */
public final class TestPlugin {
    private static final String SOURCE = """
            package example;

            import java.util.*;
            import org.polymine.api.*;

            public class Method implements Algorithm<Method.Params> {
                public record Params(@Param(help = "A figure to report.", defaultValue = "7", range = "[0, 9]") int mark) {}

                public Method() throws Exception { %s }

                public Descriptor descriptor() {
                    return new Descriptor("%s", "Commonest class", "Predicts the commonest class.", MiningFunction.CLASSIFICATION,
                            EnumSet.of(Capability.NUMERIC_INPUTS, Capability.NOMINAL_INPUTS, Capability.MISSING_VALUES), "Folklore.");
                }

                public Class<Params> parameterType() { return Params.class; }

                public Result run(Table input, Params params, Context context) {
                    %s
                    Field target = input.schema().withRole(Role.TARGET).get(0);
                    List<Double> counts = new ArrayList<>(Collections.nCopies(target.labels().size(), 0.0));
                    for (int code : input.nominal(target.name()).toArray()) {
                        counts.set(code, counts.get(code) + 1);
                    }
                    return Result.of("tree", new Tree(List.of(), target, List.of(Tree.Node.leaf(counts)))).withFigure("mark", params.mark());
                }
            }
            """;
    private static final String COMPONENT = """
            <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="example.Method">
              <service><provide interface="org.polymine.api.Algorithm"/></service>
              <implementation class="example.Method"/>
            </scr:component>
            """;

    private final String id;
    private String version = "1.0.0";
    private String imports = "org.polymine.api";
    private String atCreation = "";
    private String atRun = "";

    public TestPlugin(String id) {
        this.id = id;
    }

    public TestPlugin version(String newVersion) {
        version = newVersion;
        return this;
    }

    public TestPlugin importing(String packages) {
        imports = packages;
        return this;
    }

    /** Statements for its constructor. */
    public TestPlugin atCreation(String statements) {
        atCreation = statements;
        return this;
    }

    /** Statements to begin each run with; {@code context} and {@code params} are in scope. */
    public TestPlugin atRun(String statements) {
        atRun = statements;
        return this;
    }

    /** Writes {@code ID-VERSION.jar} into a folder. */
    public Path build(Path folder) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path source = Files.writeString(classes.resolve("Method.java"), SOURCE.formatted(atCreation, id, atRun));
        Path api;
        try (Stream<Path> bundles = Files.list(Product.folder().resolve("bundles/core"))) {
            api = bundles.filter(bundle -> bundle.getFileName().toString().startsWith("polymine-api"))
                    .findFirst()
                    .orElseThrow();
        }
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "--release",
                        "17",
                        "-proc:none",
                        "-cp",
                        api.toString(),
                        "-d",
                        classes.toString(),
                        source.toString());
        assertThat(status).as("compiling the plugin").isZero();

        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        "Bundle-ManifestVersion",
                        "2",
                        "Bundle-SymbolicName",
                        "example." + id,
                        "Bundle-Version",
                        version,
                        "Import-Package",
                        imports,
                        "Service-Component",
                        "method.xml")
                .forEach(manifest.getMainAttributes()::putValue);
        Path jar = folder.resolve(id + "-" + version + ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> compiled = Files.list(classes.resolve("example"))) {
            out.putNextEntry(new JarEntry("method.xml"));
            out.write(COMPONENT.getBytes(UTF_8));
            for (Path file : compiled.toList()) {
                out.putNextEntry(new JarEntry("example/" + file.getFileName()));
                Files.copy(file, out);
            }
        }
        return jar;
    }
}
