package org.juxta.toolkit.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.juxta.api.InputException;

/**
 * Pairs the names of images in two lists. They pair off by the whole name first. Those left pair by the name without its
 * extension, and at last where the one path ends in the other.
 */
public final class ImageNames {
    public static final int UNPAIRED = -1;

    /** Microscopes write {@code a.ome.tif}, and QuPath calls that image {@code a}. */
    private static final String OME = ".ome";

    private final List<String> wanted;
    private final List<String> offered;
    private final Doubts doubts;
    private final int[] offerOf;
    private final int[] takerOf;

    /** Words the faults of names that could pair in two ways. The numbers are places in the lists. */
    public interface Doubts {
        InputException twoTakers(int offer, int first, int second);

        InputException twoOffers(int taker, int first, int second);
    }

    private ImageNames(List<String> wanted, List<String> offered, Doubts doubts) {
        this.wanted = wanted;
        this.offered = offered;
        this.doubts = doubts;
        offerOf = new int[wanted.size()];
        takerOf = new int[offered.size()];
        Arrays.fill(offerOf, UNPAIRED);
        Arrays.fill(takerOf, UNPAIRED);
    }

    /** For each wanted name, the place of its partner among the offered ones, or {@link #UNPAIRED}. */
    public static int[] pair(List<String> wanted, List<String> offered, Doubts doubts) {
        ImageNames names = new ImageNames(wanted, offered, doubts);
        Function<String, List<String>> stem = name -> endings(name).subList(0, 1);
        names.match(List::of, List::of);
        names.match(stem, stem);
        names.match(stem, ImageNames::endings);
        names.match(ImageNames::endings, stem);
        return names.offerOf;
    }

    /** {@code a/b}, and then {@code b}, for {@code a/b.png}. */
    private static List<String> endings(String name) {
        String stem = FileNames.imageStem(name.replace('\\', '/'));
        String path = stem.endsWith(OME) ? stem.substring(0, stem.length() - OME.length()) : stem;
        List<String> endings = new ArrayList<>(List.of(path));
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            endings.add(path.substring(slash + 1));
        }
        return endings;
    }

    private void match(Function<String, List<String>> offeredForms, Function<String, List<String>> wantedForms) {
        Map<String, List<Integer>> index = new HashMap<>();
        for (int offer = 0; offer < takerOf.length; offer++) {
            if (takerOf[offer] == UNPAIRED) {
                for (String form : offeredForms.apply(offered.get(offer))) {
                    index.computeIfAbsent(form, unused -> new ArrayList<>()).add(offer);
                }
            }
        }
        for (int taker = 0; taker < offerOf.length && !index.isEmpty(); taker++) {
            if (offerOf[taker] == UNPAIRED) {
                for (String form : wantedForms.apply(wanted.get(taker))) {
                    for (int offer : index.getOrDefault(form, List.of())) {
                        join(taker, offer);
                    }
                }
            }
        }
    }

    private void join(int taker, int offer) {
        if (takerOf[offer] != UNPAIRED) {
            throw doubts.twoTakers(offer, takerOf[offer], taker);
        }
        if (offerOf[taker] != UNPAIRED) {
            throw doubts.twoOffers(taker, offerOf[taker], offer);
        }
        takerOf[offer] = taker;
        offerOf[taker] = offer;
    }
}
