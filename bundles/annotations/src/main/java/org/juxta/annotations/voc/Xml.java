package org.juxta.annotations.voc;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Text;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Parses small XML files, and never opens another file or address that one names. Thread-safe. It uses SAX, whose
 * parsers can be used again, since making a parser costs more than reading such a file.
 */
final class Xml {
    private static final int DEEPEST = 100;

    private final Queue<SAXParser> idle = new ConcurrentLinkedQueue<>();

    Element parse(Path file) throws IOException {
        SAXParser parser = Objects.requireNonNullElseGet(idle.poll(), Xml::newParser);
        Tree tree = new Tree();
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
            return factory.newSAXParser();
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("the JDK's XML parser lacks a feature", e);
        }
    }

    private static final class Tree extends DefaultHandler {
        private final Deque<Element> open = new ArrayDeque<>(List.of(new Element("", 0)));
        private Locator locator = new LocatorImpl();

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
            if (open.size() > DEEPEST) {
                throw new SAXException("elements are nested too deeply");
            }
            Element element = new Element(name, locator.getLineNumber());
            open.getLast().children.add(element);
            open.addLast(element);
        }

        @Override
        public void characters(char[] chars, int start, int length) {
            if (open.getLast().children.isEmpty()) {
                open.getLast().append(new String(chars, start, length));
            }
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            open.removeLast();
        }

        @Override
        public void skippedEntity(String name) throws SAXException {
            throw new SAXException("the external entity '" + name + "' is not read");
        }
    }
}
