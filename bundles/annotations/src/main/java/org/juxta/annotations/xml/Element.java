package org.juxta.annotations.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.juxta.toolkit.files.Text;

/** An element of an XML file. Its name is in lower case. */
public final class Element {
    public final String name;
    public final int line;
    public final List<Element> children = new ArrayList<>();

    public final Map<String, String> attributes;
    private String text = "";

    Element(String name, int line, Map<String, String> attributes) {
        this.attributes = attributes;
        this.name = name.toLowerCase(Locale.ROOT);
        this.line = line;
    }

    void setText(String whole) {
        text = whole;
    }

    /** Its own text without padding. */
    public String text() {
        return Text.composed(text).strip();
    }

    /** An attribute without padding, or nothing. */
    public String attribute(String key) {
        return Text.composed(attributes.getOrDefault(key, "")).strip();
    }

    public Optional<Element> child(String childName) {
        for (Element child : children) {
            if (child.name.equals(childName)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** The text of a child without padding, or nothing. */
    public String text(String childName) {
        return child(childName).map(Element::text).orElse("");
    }
}
