package org.juxta.annotations.xml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.toolkit.files.Text;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Parses XML files, and never opens another file or address that one names. Thread-safe. It uses SAX, whose
 * parsers can be used again, since making a parser costs more than reading such a file.
 */
public final class Xml {

    private static final String MOST_ENTITY_CHARACTERS = "50000000";

    private final Queue<SAXParser> idle = new ConcurrentLinkedQueue<>();

    /** The root element of a small file. */
    public Element parse(Path file) throws IOException {
        return parse(file, (root, child) -> root.children.add(child));
    }

    /** The root element alone. Each of its children is handed over with it when it ends, so the file can be large. */
    public Element parse(Path file, BiConsumer<Element, Element> children) throws IOException {
        SAXParser parser = Objects.requireNonNullElseGet(idle.poll(), Xml::newParser);
        Tree tree = new Tree(file, children);
        try (InputStream in = Text.open(file)) {
            parser.parse(in, tree);
            idle.add(parser);
            return tree.open.getFirst().children.get(0);
        } catch (SAXException e) {
            int line = e instanceof SAXParseException place ? place.getLineNumber() : tree.locator.getLineNumber();
            throw InputException.at(
                    file,
                    Math.max(1, line),
                    "not valid XML: " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "));
        }
    }

    private static SAXParser newParser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            // Each &amp; counts toward these limits, which JDK 24 has lowered below what a large file needs.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", MOST_ENTITY_CHARACTERS);
            parser.setProperty("jdk.xml.totalEntitySizeLimit", MOST_ENTITY_CHARACTERS);
            return parser;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("the JDK's XML parser lacks a feature", e);
        }
    }

    private static final class Tree extends DefaultHandler {
        private final Deque<Element> open = new ArrayDeque<>(List.of(new Element("", 0, Map.of())));
        private final StringBuilder text = new StringBuilder();
        private final Path file;
        private final BiConsumer<Element, Element> children;
        private Locator locator = new LocatorImpl();

        Tree(Path file, BiConsumer<Element, Element> children) {
            this.file = file;
            this.children = children;
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            check(InputLimit.NESTING, open.size());
            Map<String, String> values = attributes.getLength() == 0 ? Map.of() : new HashMap<>();
            for (int at = 0; at < attributes.getLength(); at++) {
                values.put(attributes.getQName(at), attributes.getValue(at));
            }
            open.addLast(new Element(name, locator.getLineNumber(), values));
            text.setLength(0);
        }

        @Override
        public void characters(char[] chars, int start, int length) {
            check(InputLimit.TEXT, text.length() + length);
            text.append(chars, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            Element element = open.removeLast();
            if (element.children.isEmpty()) {
                element.setText(text.toString());
            }
            if (open.size() == 2) {
                children.accept(open.getLast(), element);
            } else {
                open.getLast().children.add(element);
            }
        }

        private void check(InputLimit limit, int count) {
            if (limit.isPassedBy(count)) {
                throw InputException.at(file, locator.getLineNumber(), limit.refusal());
            }
        }

        @Override
        public void skippedEntity(String name) throws SAXException {
            throw new SAXException("the external entity '" + name + "' is not read");
        }
    }
}
