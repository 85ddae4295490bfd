package org.juxta.shell.command;

import java.util.Random;

/**
 * Made-up slides of a trial. B cells come in pairs in everyone. Responders have T cells at their tumour cells, though no
 * more of them, and half as many macrophages.
 */
final class DemoCells {
    private static final int PATIENTS = 16;
    private static final int SLIDES = 2;
    private static final int SIDE = 500;
    private static final int TOUCH = 8;

    private final Random random = new Random(1);
    private final StringBuilder rows = new StringBuilder("image,patient,group,label,x,y\n");

    private record Place(int x, int y) {}

    private DemoCells() {}

    static String table() {
        DemoCells cells = new DemoCells();
        for (int patient = 1; patient <= PATIENTS; patient++) {
            boolean responds = patient % 2 == 0;
            for (int slide = 1; slide <= SLIDES; slide++) {
                String group = responds ? "responder" : "control";
                cells.slide("p" + patient + "-" + slide + ",p" + patient + "," + group, responds);
            }
        }
        return cells.rows.toString();
    }

    private void slide(String slide, boolean responds) {
        for (int left = about(80); left > 0; left--) {
            Place tumour = add(slide, "tumour", anywhere());
            if (random.nextBoolean()) {
                add(slide, "T", responds && random.nextInt(4) > 0 ? near(tumour) : anywhere());
            }
        }
        for (int left = about(20); left > 0; left--) {
            add(slide, "B", near(add(slide, "B", anywhere())));
        }
        for (int left = about(responds ? 30 : 60); left > 0; left--) {
            add(slide, "macrophage", anywhere());
        }
        for (int left = about(200); left > 0; left--) {
            add(slide, "stroma", anywhere());
        }
    }

    private int about(int count) {
        return random.nextInt(count * 4 / 5, count * 6 / 5 + 1);
    }

    private Place anywhere() {
        return new Place(random.nextInt(TOUCH, SIDE - TOUCH), random.nextInt(TOUCH, SIDE - TOUCH));
    }

    private Place near(Place place) {
        return new Place(place.x + random.nextInt(-TOUCH, TOUCH + 1), place.y + random.nextInt(-TOUCH, TOUCH + 1));
    }

    private Place add(String slide, String label, Place place) {
        rows.append(slide + "," + label + "," + place.x + "," + place.y + "\n");
        return place;
    }
}
