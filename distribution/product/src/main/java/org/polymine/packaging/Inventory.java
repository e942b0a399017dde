package org.polymine.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * The libraries in a built product, and the licence texts that they carry. Maven's graph would not do: each bundle embeds
 * its own versions, and the front end is in none.
 */
public final class Inventory {
    private static final Pattern JAR = Pattern.compile("(.*?)-([0-9].*)\\.jar");
    private static final Pattern OURS = Pattern.compile("plugins/[^/]*|.*/polymine-[^/]*");
    private static final Pattern LEGAL = Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying)[^/]*");

    private final List<List<String>> knownJars;
    private final NavigableMap<String, Library> libraries = new TreeMap<>();
    private final NavigableMap<String, NavigableSet<String>> texts = new TreeMap<>();
    private final NavigableSet<String> unknown = new TreeSet<>();

    /** Takes the product's folder, that of the tables, and the product's version. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path product = Path.of(arguments[0]);
        Path tables = Path.of(arguments[1]);
        Inventory inventory = new Inventory(product, tables);
        Files.writeString(product.resolve("bom.cdx.json"), BillOfMaterials.of(inventory.libraries(), arguments[2]));
        Files.writeString(
                product.resolve("THIRD-PARTY-NOTICES.txt"), Notices.of(inventory, tables.resolve("licences")));
    }

    private Inventory(Path product, Path tables) throws IOException, NoSuchAlgorithmException {
        knownJars = rowsOf(tables.resolve("jars.tsv"));
        List<Path> files;
        try (Stream<Path> all = Files.walk(product)) {
            files = all.filter(Files::isRegularFile).map(product::relativize).toList();
        }
        for (Path file : files) {
            String place = placeOf(file);
            if (place.endsWith(".jar")) {
                addJar(place, Files.readAllBytes(product.resolve(file)));
            } else if (place.startsWith("bundles/") && LEGAL.matcher(place).matches()) {
                addText(place, Files.readAllBytes(product.resolve(file)));
            }
        }
        for (List<String> row : rowsOf(tables.resolve("others.tsv"))) {
            PathMatcher glob = product.getFileSystem().getPathMatcher("glob:" + row.get(1));
            Library library = Library.of(row.get(0), row.subList(2, row.size()), null);
            files.stream().filter(glob::matches).map(Inventory::placeOf).forEach(library.places()::add);
            if (library.places().isEmpty()) {
                throw new IllegalStateException("others.tsv lists " + library.purl() + ", which does not ship.");
            }
            libraries.put(library.purl(), library);
        }
        if (!unknown.isEmpty()) {
            throw new IllegalStateException(
                    "Add the group and licence of each to " + tables.resolve("jars.tsv") + ": " + unknown);
        }
    }

    private static String placeOf(Path file) {
        return file.toString().replace('\\', '/');
    }

    private static List<List<String>> rowsOf(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    private void addJar(String place, byte[] content) throws IOException, NoSuchAlgorithmException {
        String owner = place.substring(place.lastIndexOf('/') + 1);
        if (!OURS.matcher(place).matches()) {
            Matcher name = JAR.matcher(owner);
            List<String> row = knownJars.stream()
                    .filter(known -> name.matches() && name.group(1).matches(known.get(1)))
                    .findFirst()
                    .orElse(null);
            if (row == null) {
                unknown.add(owner);
                return;
            }
            String sha256 = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(content));
            Library library = libraries.computeIfAbsent(
                    "pkg:maven/" + row.get(0) + "/" + name.group(1) + "@" + name.group(2),
                    purl -> Library.of(purl, row.subList(2, row.size()), sha256));
            library.places().add(place);
            if (library.places().size() > 1) {
                return;
            }
            owner = library.title();
        }
        try (ZipInputStream jar = new ZipInputStream(new ByteArrayInputStream(content))) {
            for (ZipEntry entry; (entry = jar.getNextEntry()) != null; ) {
                if (entry.getName().endsWith(".jar")) {
                    addJar(place + "!/" + entry.getName(), jar.readAllBytes());
                } else if (LEGAL.matcher(entry.getName()).matches()) {
                    addText(owner, jar.readAllBytes());
                }
            }
        }
    }

    private void addText(String owner, byte[] content) {
        String text = new String(content, UTF_8).replace("\r\n", "\n").strip();
        texts.computeIfAbsent(text, first -> new TreeSet<>()).add(owner);
    }

    Collection<Library> libraries() {
        return libraries.values();
    }

    /** Each different licence or notice, with those that carry it. */
    Map<String, NavigableSet<String>> texts() {
        return texts;
    }
}
