package org.juxta.imaging.dicom;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.imageio.stream.ImageInputStream;
import org.juxta.imaging.raster.Limits;

/** Walks the elements of a file up to its pixels, and notes where those lie. */
final class Parser {
    private static final int ITEM = 0xFFFEE000;
    private static final int ITEM_END = 0xFFFEE00D;
    private static final int SEQUENCE_END = 0xFFFEE0DD;
    private static final int PIXELS = 0x7FE00010;
    private static final Set<Integer> FLOAT_PIXELS = Set.of(0x7FE00008, 0x7FE00009);
    private static final long UNDEFINED = 0xFFFFFFFFL;
    private static final int DEEPEST = 50;
    private static final Set<String> LONG_FORMS =
            Set.of("OB", "OD", "OF", "OL", "OV", "OW", "SQ", "SV", "UC", "UN", "UR", "UT", "UV");

    private final ImageInputStream in;
    private final long size;
    private final List<Span> pixels = new ArrayList<>();
    private boolean explicit;
    private boolean floating;

    /** A run of bytes in the file. */
    record Span(long offset, long length) {}

    private record Element(int code, String form, long length) {}

    Parser(ImageInputStream in) throws IOException {
        this.in = in;
        this.size = in.length();
    }

    /** Reads the group that starts a file, if it is there, and gives the transfer syntax. */
    String transferSyntax() throws IOException {
        in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        Attributes meta = new Attributes();
        explicit = true;
        while (peek(0) == 2) {
            read(element(), meta, 0);
        }
        return meta.text(Tag.TRANSFER_SYNTAX);
    }

    Attributes dataSet(ByteOrder order) throws IOException {
        in.setByteOrder(order);
        // Files misstate this, but the first element shows it: a length is never two capital letters.
        int form = peek(4);
        explicit = Character.isUpperCase(form >> 8) && Character.isUpperCase(form & 0xFF);
        Attributes attributes = new Attributes();
        while (in.getStreamPosition() < size) {
            Element element = element();
            floating = FLOAT_PIXELS.contains(element.code);
            if (element.code == PIXELS || floating) {
                findPixels(element);
                break;
            }
            read(element, attributes, 0);
        }
        return attributes;
    }

    /** One span of plain pixels, the fragments of compressed ones, or nothing. */
    List<Span> pixels() {
        return pixels;
    }

    boolean isFloating() {
        return floating;
    }

    private void findPixels(Element element) throws IOException {
        if (element.length != UNDEFINED) {
            pixels.add(pass(element));
            return;
        }
        // The first item is a table of offsets, which is often empty.
        pass(element());
        for (Element item = element(); item.code == ITEM; item = element()) {
            pixels.add(pass(item));
        }
    }

    private void read(Element element, Attributes into, int depth) throws IOException {
        Tag tag = Tag.of(element.code);
        if (element.length == UNDEFINED || (tag != null && tag.isSequence())) {
            List<Attributes> items = items(element, depth + 1);
            if (tag != null) {
                into.put(tag, items);
            }
        } else if (tag == null) {
            pass(element);
        } else {
            in.seek(pass(element).offset);
            byte[] value = new byte[Limits.checkBytes((double) element.length)];
            in.readFully(value);
            into.put(tag, ByteBuffer.wrap(value).order(in.getByteOrder()));
        }
    }

    private List<Attributes> items(Element sequence, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new IOException("its sequences are nested too deeply");
        }
        boolean outer = explicit;
        explicit &= !sequence.form.equals("UN");
        List<Attributes> items = new ArrayList<>();
        for (long end = end(sequence); in.getStreamPosition() < end; ) {
            Element item = element();
            if (item.code == SEQUENCE_END) {
                break;
            }
            // The items of a compressed icon are fragments, not attributes.
            if (sequence.code == PIXELS) {
                pass(item);
            } else {
                items.add(item(end(item), depth));
            }
        }
        explicit = outer;
        return items;
    }

    private Attributes item(long end, int depth) throws IOException {
        Attributes attributes = new Attributes();
        while (in.getStreamPosition() < end) {
            Element element = element();
            if (element.code == ITEM_END) {
                break;
            }
            read(element, attributes, depth);
        }
        return attributes;
    }

    private Element element() throws IOException {
        int group = in.readUnsignedShort();
        int code = (group << 16) | in.readUnsignedShort();
        if (!explicit || group == ITEM >>> 16) {
            return new Element(code, "", in.readUnsignedInt());
        }
        String form = String.valueOf(new char[] {(char) in.readUnsignedByte(), (char) in.readUnsignedByte()});
        int shortLength = in.readUnsignedShort();
        return new Element(code, form, LONG_FORMS.contains(form) ? in.readUnsignedInt() : shortLength);
    }

    private long end(Element element) throws IOException {
        return element.length == UNDEFINED ? Long.MAX_VALUE : in.getStreamPosition() + element.length;
    }

    private Span pass(Element element) throws IOException {
        Span span = new Span(in.getStreamPosition(), element.length);
        if (end(element) > size) {
            throw new EOFException();
        }
        in.seek(end(element));
        return span;
    }

    private int peek(int ahead) throws IOException {
        long here = in.getStreamPosition();
        in.seek(here + ahead);
        int word = in.readUnsignedShort();
        in.seek(here);
        return word;
    }
}
