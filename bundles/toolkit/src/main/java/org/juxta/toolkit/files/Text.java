package org.juxta.toolkit.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;

/** Files as UTF-8 text. */
public final class Text {
    private static final int HEAD_BYTES = 1 << 16;
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char NO_BREAK_SPACE = '\u00A0';
    private static final char REPLACEMENT = '\uFFFD';

    private Text() {}

    /** A file's bytes, unpacked if its name ends in {@code .gz}. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "this is a folder, where a file is needed");
        }
        InputStream in = Files.newInputStream(file);
        try {
            return FileNames.isGzipped(FileNames.name(file)) ? new GZIPInputStream(in, HEAD_BYTES) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** The start of a file, for a look at its format. Nothing if it is unreadable, which reading will report. */
    public static String head(Path file) {
        if (FileNames.isStream(file)) {
            throw InputException.in(file, "this is a pipe or a device, which can be read only once; save it as a file");
        }
        try (InputStream in = open(file)) {
            return withoutMark(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8));
        } catch (IOException | InputException e) {
            return "";
        }
    }

    /** Whether a file goes on after this {@link #head}. */
    public static boolean isCutShort(String head) {
        return head.getBytes(StandardCharsets.UTF_8).length + 3 >= HEAD_BYTES;
    }

    /** The lines of a small file, without a byte-order mark. Any fault is an {@link InputException}. */
    public static List<String> lines(Path file) {
        try (InputStream in = open(file)) {
            byte[] bytes = in.readNBytes(InputLimit.TEXT.most() + 1);
            if (InputLimit.TEXT.isPassedBy(bytes.length)) {
                throw InputException.in(file, InputLimit.TEXT.refusal());
            }
            return decode(file, ByteBuffer.wrap(bytes), 1).lines().toList();
        } catch (IOException e) {
            throw Faults.unreadable(file, e);
        }
    }

    /** Some bytes of a file as text. They start on the line {@code firstLine}, from which a fault is counted. */
    public static String decode(Path file, ByteBuffer bytes, long firstLine) {
        String text = new String(bytes.array(), bytes.arrayOffset(), bytes.limit(), StandardCharsets.UTF_8);
        try {
            // The strict decoder is slower, and can object only where the constructor has replaced something.
            return withoutMark(
                    text.indexOf(REPLACEMENT) < 0
                            ? text
                            : StandardCharsets.UTF_8.newDecoder().decode(bytes).toString());
        } catch (CharacterCodingException e) {
            String before = StandardCharsets.UTF_8.decode(bytes.flip()) + ".";
            throw InputException.at(
                    file, firstLine + before.lines().count() - 1, "this is not UTF-8 text; save the file as UTF-8");
        }
    }

    private static String withoutMark(String text) {
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    /** Whether a character is blank, as no-break spaces and stray byte-order marks are too. */
    public static boolean isBlank(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == BYTE_ORDER_MARK || c == '\u200B'));
    }

    /** The words of a line, between blanks. */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || isBlank(line.charAt(at))) {
                if (at > start) {
                    words.add(line.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    /**
     * A name with its accents composed and its no-break spaces plain. macOS writes accents apart, and copied text has
     * such spaces; either would make two names of one.
     */
    public static String composed(String name) {
        for (int at = 0; at < name.length(); at++) {
            if (name.charAt(at) >= NO_BREAK_SPACE) {
                return Normalizer.normalize(name.replace(NO_BREAK_SPACE, ' '), Normalizer.Form.NFC);
            }
        }
        return name;
    }
}
