package org.juxta.annotations.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a column can stand for. Its spellings come in ranks, the surest first, as {@link Header#key} writes them. */
enum Role {
    IMAGE(
            "image",
            "filename imagename imagefile imagefilename img imgname",
            "imagepath imgpath filepath file path",
            "imageid imgid imagenumber scene"),
    LABEL(
            // Beside a cell's type, "label" is often its number in a mask.
            "label celltype",
            "labelname classname categoryname",
            "class category classification phenotype",
            "name type object classid categoryid labelid"),
    ID("id", "objectid cellid annotationid annid"),
    XMIN("xmin", "minx x1 left bboxxmin bboxx bboxleft xtl", "x0"),
    YMIN("ymin", "miny y1 top bboxymin bboxy bboxtop ytl", "y0"),
    XMAX("xmax", "maxx x2 right bboxxmax xbr"),
    YMAX("ymax", "maxy y2 bottom bboxymax ybr"),
    X("x", "centroidx xcentroid centerx centrex xcenter xcentre cx xc locationcenterx cellxposition posx xpos"),
    Y("y", "centroidy ycentroid centery centrey ycenter ycentre cy yc locationcentery cellyposition posy ypos"),
    W("w", "bboxwidth boxwidth bboxw"),
    H("h", "bboxheight boxheight bboxh"),
    WIDTH("imagewidth imgwidth imgw", "width"),
    HEIGHT("imageheight imgheight imgh", "height");

    private static final List<String> UNITS = List.of("", "px", "pixel", "pixels", "µm", "μm", "um", "mm");

    private final String ranks;

    Role(String... ranks) {
        this.ranks = String.join(",", ranks);
    }

    /** The columns that have a spelling of the best rank that any has. */
    List<Integer> columnsAmong(List<String> keys) {
        for (String rank : ranks.split(",", -1)) {
            List<String> spellings = List.of(rank.split(" ", -1));
            List<Integer> columns = new ArrayList<>();
            for (int column = 0; column < keys.size(); column++) {
                if (isSpelled(keys.get(column), spellings)) {
                    columns.add(column);
                }
            }
            if (!columns.isEmpty()) {
                return columns;
            }
        }
        return List.of();
    }

    /** A measure may be followed by its unit. */
    private boolean isSpelled(String key, List<String> rank) {
        for (String unit : this == IMAGE || this == LABEL || this == ID ? UNITS.subList(0, 1) : UNITS) {
            if (key.endsWith(unit) && rank.contains(key.substring(0, key.length() - unit.length()))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
