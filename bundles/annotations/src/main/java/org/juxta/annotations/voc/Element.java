package org.juxta.annotations.voc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.juxta.toolkit.files.Text;

/** An element of an XML file. Its name is in lower case. */
final class Element {
    final String name;
    final int line;
    final List<Element> children = new ArrayList<>();
    private String text = "";

    Element(String name, int line) {
        this.name = name.toLowerCase(Locale.ROOT);
        this.line = line;
    }

    void append(String more) {
        text = text.isEmpty() ? more : text + more;
    }

    Optional<Element> child(String childName) {
        for (Element child : children) {
            if (child.name.equals(childName)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** The text of a child without padding, or nothing. */
    String text(String childName) {
        return child(childName).map(child -> Text.composed(child.text.strip())).orElse("");
    }
}
