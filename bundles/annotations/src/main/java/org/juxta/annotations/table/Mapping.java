package org.juxta.annotations.table;

import static org.juxta.annotations.table.Role.H;
import static org.juxta.annotations.table.Role.HEIGHT;
import static org.juxta.annotations.table.Role.IMAGE;
import static org.juxta.annotations.table.Role.LABEL;
import static org.juxta.annotations.table.Role.W;
import static org.juxta.annotations.table.Role.WIDTH;
import static org.juxta.annotations.table.Role.X;
import static org.juxta.annotations.table.Role.XMAX;
import static org.juxta.annotations.table.Role.XMIN;
import static org.juxta.annotations.table.Role.Y;
import static org.juxta.annotations.table.Role.YMAX;
import static org.juxta.annotations.table.Role.YMIN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;

/** Which column of a table plays which role. */
final class Mapping {
    /** The ways to give a shape, the most telling first. */
    enum Form {
        CORNERS,
        CORNER_AND_SIZE,
        CENTRE_AND_SIZE,
        POINT;

        List<Role> roles() {
            return switch (this) {
                case CORNERS -> List.of(XMIN, YMIN, XMAX, YMAX);
                case CORNER_AND_SIZE -> List.of(XMIN, YMIN, W, H);
                case CENTRE_AND_SIZE -> List.of(X, Y, W, H);
                case POINT -> List.of(X, Y);
            };
        }
    }

    private final List<String> names;
    private final Map<Role, String> chosen;
    /** For each role the columns that could play it; more than one is a fault if the role is needed. */
    private final Map<Role, List<Integer>> columns = new EnumMap<>(Role.class);

    private final @Nullable Form form;

    /** {@code chosen} has the names that the user gave; an empty one says that no column plays the role. */
    Mapping(List<String> names, Map<Role, String> chosen) {
        this.names = names;
        this.chosen = chosen;
        List<String> keys = new ArrayList<>(names.stream().map(Header::key).toList());
        chosen.forEach((role, name) -> {
            int column = name.isEmpty() ? -1 : Header.column(names, name);
            if (column >= 0) {
                columns.put(role, List.of(column));
                keys.set(column, "");
            }
        });
        respellCorners(keys);
        for (Role role : Role.values()) {
            List<Integer> found = chosen.containsKey(role) ? List.of() : role.columnsAmong(keys);
            if (!found.isEmpty()) {
                columns.put(role, found);
            }
        }
        // Beside one corner alone, a plain width and height can only be the box's.
        if (has(XMIN) && !has(XMAX) && !has(W) && !has(X) && keys.contains("width") && keys.contains("height")) {
            columns.put(W, List.of(keys.indexOf("width")));
            columns.put(H, List.of(keys.indexOf("height")));
            columns.remove(WIDTH, columns.get(W));
            columns.remove(HEIGHT, columns.get(H));
        }
        // Beside the far corner alone, x and y are the near one.
        if (has(XMAX) && has(YMAX) && !has(XMIN) && !chosen.containsKey(X) && isKeyed(X, "x") && isKeyed(Y, "y")) {
            columns.put(XMIN, List.of(column(X)));
            columns.put(YMIN, List.of(column(Y)));
        }
        form = chooseForm();
    }

    /** Whether x1 is the first corner or the second depends on its partner. */
    private static void respellCorners(List<String> keys) {
        for (String axis : List.of("x", "y")) {
            int first = keys.indexOf(axis + "0");
            if (first >= 0 && keys.contains(axis + "1") && !keys.contains(axis + "min")) {
                keys.set(first, axis + "min");
                keys.set(keys.indexOf(axis + "1"), axis + "max");
            }
        }
    }

    /** The roles and names of {@code image=imageID,label=cellType}. */
    static Map<Role, String> parse(String text) {
        Map<Role, String> chosen = new EnumMap<>(Role.class);
        List<String> roles = Arrays.stream(Role.values()).map(Role::toString).toList();
        for (String pair : text.isBlank() ? new String[0] : text.split(",", -1)) {
            String[] sides = pair.split("=", 2);
            if (sides.length < 2) {
                throw new InputException("--columns takes pairs such as image=imageID, not " + Faults.quote(pair));
            }
            String role = Header.key(sides[0]);
            if (!roles.contains(role)) {
                throw InputException.unknown("role in --columns", sides[0], roles);
            }
            chosen.put(Role.valueOf(role.toUpperCase(Locale.ROOT)), sides[1].strip());
        }
        return chosen;
    }

    /** Of the forms whose columns are there, the first that the user named a column of, or else the first. */
    private @Nullable Form chooseForm() {
        List<Form> possible = Arrays.stream(Form.values())
                .filter(candidate -> candidate.roles().stream().allMatch(this::has))
                .toList();
        Form chosenForm = possible.stream()
                .filter(candidate -> candidate.roles().stream().anyMatch(chosen::containsKey))
                .findFirst()
                .orElse(possible.isEmpty() ? null : possible.get(0));
        List<Role> used = chosenForm == null ? List.of() : chosenForm.roles();
        for (Form other : Form.values()) {
            other.roles().stream().filter(role -> !used.contains(role)).forEach(columns::remove);
        }
        if (!has(WIDTH) || !has(HEIGHT)) {
            columns.remove(WIDTH);
            columns.remove(HEIGHT);
        }
        return chosenForm;
    }

    private boolean has(Role role) {
        return columns.containsKey(role);
    }

    /** Whether the columns give labelled shapes. */
    boolean givesObjects() {
        return form != null && has(LABEL);
    }

    /**
     * The form of the shapes, once no column is missing or in doubt.
     *
     * @param oneImage whether a table without an image column is one image
     */
    Form check(Table table, boolean oneImage) {
        String found = "; the columns are " + table.header().listed();
        chosen.values().stream().filter(name -> !name.isEmpty()).forEach(table::chosenColumn);
        boolean lacksImage = !has(IMAGE) && !oneImage && !chosen.containsKey(IMAGE);
        if (form == null || !has(LABEL) || lacksImage) {
            throw table.headerFault("no column for " + missing(lacksImage) + found
                    + "; name them with --columns, as in image=NAME,label=NAME,x=NAME,y=NAME"
                    + (givesObjects() ? ", or give --columns image= if the file is one image" : "")
                    + (form == null ? ", or read a table without shapes with --from records" : ""));
        }
        columns.forEach((role, candidates) -> {
            if (candidates.size() > 1) {
                throw table.headerFault(Faults.quote(names.get(candidates.get(0))) + " and "
                        + Faults.quote(names.get(candidates.get(1))) + " could both be the " + role
                        + "; choose with --columns " + role + "=NAME");
            }
        });
        if (form == Form.CENTRE_AND_SIZE && !chosen.containsKey(X) && isKeyed(X, "x")) {
            throw table.headerFault("x and y could be the corner or the centre of a box; "
                    + "choose with --columns xmin=x,ymin=y or --columns x=x,y=y");
        }
        if (form == Form.CORNERS
                && !chosen.containsKey(XMAX)
                && isKeyed(XMAX, "x1", "x2")
                && Header.column(names, "x3") >= 0) {
            throw table.headerFault("x3 shows that these are corners of outlines, and a table holds boxes or points; "
                    + "add their bounds as xmin, ymin, xmax and ymax, or save them as DOTA");
        }
        return form;
    }

    private boolean isKeyed(Role role, String... keys) {
        return has(role) && List.of(keys).contains(Header.key(names.get(column(role))));
    }

    /** Whether the width and height that are taken for the image's could as well be those of a box around the point. */
    boolean guessesImageSize() {
        return form == Form.POINT && !chosen.containsKey(WIDTH) && isKeyed(WIDTH, "width");
    }

    /** Whether images are numbered as CellProfiler does it, from 1 in each run. */
    boolean numbersImages() {
        return isKeyed(IMAGE, "imagenumber");
    }

    private String missing(boolean lacksImage) {
        List<String> missing = new ArrayList<>();
        if (lacksImage) {
            missing.add("the image");
        }
        if (!has(LABEL)) {
            missing.add("the label");
        }
        if (form == null) {
            missing.add("the shape (xmin, ymin, xmax, ymax or x, y)");
        }
        return String.join(" or ", missing);
    }

    /** The column of a role, or -1. */
    int column(Role role) {
        List<Integer> candidates = columns.get(role);
        return candidates == null ? -1 : candidates.get(0);
    }

    /** The named columns without a role. */
    int[] others() {
        return IntStream.range(0, names.size())
                .filter(column -> !names.get(column).isEmpty() && !columns.containsValue(List.of(column)))
                .toArray();
    }

    /** The roles whose columns have other names, as {@code --columns} takes them. */
    String renamed() {
        return columns.keySet().stream()
                .filter(role -> !names.get(column(role)).equalsIgnoreCase(role.toString()))
                .map(role -> role + "=" + names.get(column(role)))
                .collect(Collectors.joining(","));
    }
}
