package org.juxta.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.juxta.api.pipeline.LeasedModel;

/** The extensions at one moment. Of several with one kind and name, one is active and the others are shadowed. */
final class Catalogue {
    private final List<Registration<?>> registrations;
    private final List<ExtensionInfo> others;

    /** @param others what is listed but cannot be leased: refused services, and jars that gave no extension */
    Catalogue(List<Registration<?>> registrations, List<ExtensionInfo> others) {
        this.registrations = registrations.stream()
                .sorted(Comparator.comparing(Registration::origin, Origin.PREFERENCE))
                .toList();
        this.others = List.copyOf(others);
    }

    /** The active extensions of a kind, by name. */
    @SuppressWarnings("unchecked") // Equal kinds have the same type.
    <E extends Extension> Map<String, Registration<E>> active(Kind<E> kind) {
        Map<String, Registration<E>> byName = new TreeMap<>();
        for (Registration<?> registration : registrations) {
            if (registration.kind().name().equals(kind.name())) {
                byName.putIfAbsent(registration.name(), (Registration<E>) registration);
            }
        }
        return byName;
    }

    <E extends Extension> Registration<E> find(Kind<E> kind, String name) {
        Map<String, Registration<E>> active = active(kind);
        Registration<E> found = active.get(name);
        if (found != null) {
            return found;
        }
        List<String> known = new ArrayList<>(active.keySet());
        if (kind.equals(Kind.RELATION)) {
            known.add(LeasedModel.NONE);
        }
        throw new InputException(
                InputException.unknown(kind.noun(), name, known).getMessage()
                        + refusals().stream().map(refusal -> "; " + refusal).collect(Collectors.joining()));
    }

    /** Refuses an argument that none of the chosen extensions takes, since it would be ignored in silence. */
    <E extends Extension> void requireTaken(
            Arguments arguments, Kind<E> kind, String choice, List<Registration<E>> chosen) {
        for (String parameter : arguments.values().keySet()) {
            if (chosen.stream().noneMatch(registration -> registration.takes(parameter))) {
                String takers = active(kind).values().stream()
                        .filter(registration -> registration.takes(parameter))
                        .map(Registration::name)
                        .collect(Collectors.joining(", "));
                throw new InputException("the " + kind.noun() + " " + choice + " has no option --" + parameter
                        + (takers.isEmpty() ? "" : "; it belongs to " + takers));
            }
        }
    }

    /** A refused jar may have been meant to replace a built-in, so each job's summary tells of it. */
    void noteRefusals(Job job) {
        refusals().forEach(job::note);
    }

    private List<String> refusals() {
        return others.stream()
                .filter(info -> info.state() == State.REFUSED)
                .map(info -> "the plug-in " + info.source() + " was refused: " + info.reason())
                .toList();
    }

    List<ExtensionInfo> list() {
        List<ExtensionInfo> infos = new ArrayList<>();
        Map<String, Origin> winners = new TreeMap<>();
        for (Registration<?> registration : registrations) {
            Origin winner =
                    winners.putIfAbsent(registration.kind().name() + " " + registration.name(), registration.origin());
            infos.add(
                    winner == null
                            ? registration.info(State.ACTIVE, "")
                            : registration.info(State.SHADOWED, "replaced by " + winner.source()));
        }
        infos.addAll(others);
        infos.sort(Comparator.comparing(ExtensionInfo::kind).thenComparing(ExtensionInfo::name));
        return List.copyOf(infos);
    }
}
