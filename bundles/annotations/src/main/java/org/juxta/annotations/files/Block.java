package org.juxta.annotations.files;

import java.nio.file.Path;

/**
 * Whole lines of a file, from the one numbered {@code firstLine} on.
 *
 * @param share roughly how much of the file has been read with these, or 1 where that is not known
 */
public record Block(Path file, String text, long firstLine, int lineCount, double share, boolean last) {
    /** This block without the lines above one. */
    public Block from(long line) {
        if (line <= firstLine) {
            return this;
        }
        String rest = text.replaceFirst("\\A(?:[^\r\n]*(?>\r\n|\r|\n)){" + (line - firstLine) + "}", "");
        return new Block(file, rest, line, lineCount, share, last);
    }
}
