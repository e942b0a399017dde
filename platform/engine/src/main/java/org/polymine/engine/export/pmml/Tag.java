package org.polymine.engine.export.pmml;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.engine.table.Cells;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** An XML element. It takes a fraction of the memory of a DOM's, which counts in a forest of a million nodes. */
final class Tag {
    /** What XML 1.0 cannot hold in any spelling. */
    private static final Pattern FORBIDDEN = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

    private static final Pattern PLAIN = Pattern.compile("[ -~&&[^&<>]]*");

    private final String name;
    private final Object[] attributes;
    private final List<Tag> children = new ArrayList<>(0);
    private Consumer<Consumer<Tag>> streamed = sink -> {};
    private @Nullable String text;

    /** The attributes' names and values, in turn. */
    Tag(String name, Object... attributes) {
        this.name = name;
        this.attributes = attributes;
    }

    Tag add(Tag child) {
        children.add(child);
        return this;
    }

    Tag add(Stream<Tag> more) {
        more.forEachOrdered(children::add);
        return this;
    }

    Tag text(Object content) {
        text = spelled(content);
        return this;
    }

    static String spelled(Object value) {
        String spelled = value instanceof Double number ? Cells.number(number) : value.toString();
        if (value instanceof String && FORBIDDEN.matcher(spelled).find()) {
            throw new RefusedException("PMML cannot hold the control character in '"
                    + FORBIDDEN.matcher(spelled).replaceAll("?") + "'. Replace it, or export in another form.");
        }
        return spelled;
    }

    /** Children that are made only as they are written, after the others, since there may be millions. */
    Tag stream(Consumer<Consumer<Tag>> source) {
        streamed = source;
        return this;
    }

    String document() {
        StringWriter out = new StringWriter();
        write(out);
        return out.toString();
    }

    void write(Writer out) {
        try {
            TransformerHandler xml =
                    ((SAXTransformerFactory) TransformerFactory.newDefaultInstance()).newTransformerHandler();
            xml.getTransformer().setOutputProperty(OutputKeys.INDENT, "yes");
            xml.getTransformer().setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "1");
            xml.setResult(new StreamResult(out));
            xml.startDocument();
            write(xml);
            xml.endDocument();
        } catch (TransformerConfigurationException | SAXException failure) {
            throw unwritable(failure);
        }
    }

    private static RuntimeException unwritable(Exception failure) {
        return failure.getCause() instanceof IOException closed
                ? new UncheckedIOException(closed)
                : new IllegalStateException(failure);
    }

    private void write(TransformerHandler xml) throws SAXException {
        AttributesImpl list = new AttributesImpl();
        for (int at = 0; at < attributes.length; at += 2) {
            list.addAttribute("", "", (String) attributes[at], "CDATA", spelled(attributes[at + 1]));
        }
        xml.startElement("", "", name, list);
        if (text != null) {
            // Some readers drop entities from an element's text, as from the label "<=50K".
            boolean quoted = !PLAIN.matcher(text).matches();
            if (quoted) {
                xml.startCDATA();
            }
            xml.characters(text.toCharArray(), 0, text.length());
            if (quoted) {
                xml.endCDATA();
            }
        }
        for (Tag child : children) {
            child.write(xml);
        }
        streamed.accept(child -> {
            try {
                child.write(xml);
            } catch (SAXException failure) {
                throw unwritable(failure);
            }
        });
        xml.endElement("", "", name);
    }
}
