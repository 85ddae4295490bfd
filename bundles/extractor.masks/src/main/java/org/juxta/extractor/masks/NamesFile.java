package org.juxta.extractor.masks;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/** The names of a mask's values: lines such as {@code 3 tumour}, or a plain list that starts with the background. */
final class NamesFile {
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9})\\s*[\\s,;:=]\\s*\"?(.+?)\"?");
    private static final Pattern BACKGROUND = Pattern.compile("(?i)_*(background|bg|unlabell?ed|none|void)_*");

    private NamesFile() {}

    static Map<Integer, String> read(Path file) {
        List<String> lines = Text.lines(file).stream()
                .map(line -> Text.composed(line).strip())
                .filter(line -> !line.isEmpty())
                .toList();
        Map<Integer, String> names = new HashMap<>();
        if (lines.stream().allMatch(line -> NUMBERED.matcher(line).matches())) {
            for (String line : lines) {
                Matcher parts = NUMBERED.matcher(line);
                if (parts.matches() && names.put(Integer.valueOf(parts.group(1)), parts.group(2)) != null) {
                    throw InputException.in(file, "the value " + parts.group(1) + " is named twice");
                }
            }
        } else if (BACKGROUND.matcher(lines.get(0)).matches()) {
            lines.forEach(line -> names.put(names.size(), line));
        } else {
            throw InputException.in(
                    file,
                    "does " + Faults.quote(lines.get(0)) + " name the value 0 or 1? Start the list with"
                            + " 'background', or give each name its value, as in '1 tumour'");
        }
        return names;
    }
}
