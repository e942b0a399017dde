package org.polymine.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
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
                public record Params(@Param(help = "A figure to report.", defaultValue = "7", range = "%s") int mark) {}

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
    private final Map<String, String> headers = new HashMap<>(Map.of(
            "Manifest-Version",
            "1.0",
            "Bundle-ManifestVersion",
            "2",
            "Bundle-Version",
            "1.0.0",
            "Import-Package",
            "org.polymine.api",
            "Service-Component",
            "method.xml"));
    private String marks = "[0, 9]";
    private String atCreation = "";
    private String atRun = "";

    /** So that a jar which differs only in its headers is not compiled again. */
    private final Map<String, Path> compiled = new HashMap<>();

    public TestPlugin(String id) {
        this.id = id;
        headers.put("Bundle-SymbolicName", "example." + id);
    }

    public TestPlugin version(String version) {
        return header("Bundle-Version", version);
    }

    public TestPlugin header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** The range of its parameter. */
    public TestPlugin marks(String range) {
        marks = range;
        return this;
    }

    /** Makes each run print "waiting", and wait until a file exists. */
    public TestPlugin waitingFor(Path gate) {
        return atRun("System.out.println(\"waiting\"); while (!new java.io.File(\"" + gate
                + "\").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(20_000_000); }");
    }

    /** Statements for its constructor. */
    public TestPlugin atCreation(String statements) {
        atCreation = statements;
        return this;
    }

    /** Statements to begin each run with; {@code context} and {@code params} are in scope. */
    public TestPlugin atRun(String statements) {
        atRun += statements;
        return this;
    }

    /** Writes {@code ID-VERSION.jar} into a folder. */
    public Path build(Path folder) throws IOException {
        String source = SOURCE.formatted(marks, atCreation, id, atRun);
        if (!compiled.containsKey(source)) {
            compiled.put(source, compile(source, folder));
        }
        Manifest manifest = new Manifest();
        headers.forEach(manifest.getMainAttributes()::putValue);
        Path jar = folder.resolve(id + "-" + headers.get("Bundle-Version") + ".jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> classes = Files.list(compiled.get(source).resolve("example"))) {
            add(out, "method.xml", COMPONENT.getBytes(UTF_8));
            for (Path file : classes.sorted().toList()) {
                add(out, "example/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
        return jar;
    }

    private static void add(JarOutputStream jar, String name, byte[] content) throws IOException {
        jar.putNextEntry(new JarEntry(name));
        jar.write(content);
    }

    private static Path compile(String text, Path folder) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path source = Files.writeString(classes.resolve("Method.java"), text);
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
        return classes;
    }
}
