package org.polymine.warehouse.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A rectangle of a sheet, with both ends included. Rows count from 1 and columns from 0. */
record SheetRange(int top, int left, int bottom, int right) {
    static final Pattern SPELLING = Pattern.compile("([A-Z]{1,3})([1-9][0-9]{0,6}):([A-Z]{1,3})([1-9][0-9]{0,6})?");
    static final SheetRange ALL = parse("A1:XFD");

    /** With no last row, it reaches to the end. */
    static SheetRange parse(String text) {
        Matcher ends = SPELLING.matcher(text);
        if (!ends.matches()) {
            throw new IllegalArgumentException(text);
        }
        return new SheetRange(
                Integer.parseInt(ends.group(2)),
                column(ends.group(1)),
                ends.group(4) == null ? Integer.MAX_VALUE - 1 : Integer.parseInt(ends.group(4)),
                column(ends.group(3)));
    }

    private static int column(String letters) {
        return letters.chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1) - 1;
    }

    boolean holds(int row, int column) {
        return row >= top && row <= bottom && column >= left && column <= right;
    }

    /** The range of a sheet's table, as "Format as Table" makes one, if it has exactly one. Its totals row is left out. */
    static Optional<String> ofOnlyTable(Path workbook, String sheetId) throws IOException {
        try (ZipFile archive = new ZipFile(workbook.toFile())) {
            List<Map<String, String>> tables = new ArrayList<>();
            for (URI sheet : related(archive, URI.create("/xl/workbook.xml"), "Id", sheetId)) {
                for (URI table : related(archive, sheet, "Type", "/table")) {
                    tables.addAll(elements(archive, table.getPath(), "table"));
                }
            }
            return tables.stream()
                    .filter(table -> tables.size() == 1
                            && SPELLING.matcher(table.getOrDefault("ref", "")).matches())
                    .findFirst()
                    .map(table -> {
                        String reference = requireNonNull(table.get("ref"));
                        return reference.replaceFirst("[0-9]+$", "")
                                + (parse(reference).bottom()
                                        - Integer.parseInt(table.getOrDefault("totalsRowCount", "0")));
                    });
        } catch (XMLStreamException malformed) {
            throw new IOException(malformed);
        }
    }

    private static List<URI> related(ZipFile archive, URI part, String attribute, String ending)
            throws IOException, XMLStreamException {
        return elements(archive, part.getPath().replaceFirst("[^/]+$", "_rels/$0.rels"), "Relationship").stream()
                .filter(relation ->
                        ("/" + relation.get(attribute)).endsWith(ending.startsWith("/") ? ending : "/" + ending))
                .map(relation -> part.resolve(relation.getOrDefault("Target", "")))
                .toList();
    }

    /** The attributes of each element of a name. */
    private static List<Map<String, String>> elements(ZipFile archive, String path, String name)
            throws IOException, XMLStreamException {
        List<Map<String, String>> found = new ArrayList<>();
        ZipEntry entry = archive.getEntry(path.substring(1));
        if (entry != null) {
            XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            for (XMLStreamReader xml = factory.createXMLStreamReader(archive.getInputStream(entry)); xml.hasNext(); ) {
                if (xml.next() == XMLStreamReader.START_ELEMENT
                        && xml.getLocalName().equals(name)) {
                    Map<String, String> attributes = new HashMap<>();
                    for (int index = 0; index < xml.getAttributeCount(); index++) {
                        attributes.put(xml.getAttributeLocalName(index), xml.getAttributeValue(index));
                    }
                    found.add(attributes);
                }
            }
        }
        return found;
    }
}
