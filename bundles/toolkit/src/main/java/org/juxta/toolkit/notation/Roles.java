package org.juxta.toolkit.notation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.juxta.api.query.Query;

/** Works out which mentions of a query are the same object, and numbers the objects. */
final class Roles {
    /**
     * An object as it is written.
     *
     * @param head its name, or else its label
     * @param label the same as {@code head} where there is no colon
     */
    record Mention(Token head, Token label) {
        boolean defines() {
            return head.start() != label.start();
        }
    }

    /** What makes two mentions the same object. */
    private record Identity(boolean named, String word) {}

    private final Function<Token, String> labels;
    private final boolean inBag;
    private final Map<String, String> labelOfName = new HashMap<>();
    private final Map<Identity, Integer> present = new HashMap<>();
    private final List<Query.Role> roles = new ArrayList<>();

    /** {@code labels} checks and spells a label. */
    Roles(List<Mention> all, Function<Token, String> labels, boolean inBag) {
        this.labels = labels;
        this.inBag = inBag;
        all.stream().filter(Mention::defines).forEach(this::define);
    }

    private void define(Mention mention) {
        if (inBag) {
            throw mention.head().mistake("a bag forgets which object is which, so it has no names");
        }
        String label = labels.apply(mention.label());
        String earlier = labelOfName.putIfAbsent(mention.head().text(), label);
        if (earlier != null && !earlier.equals(label)) {
            throw mention.head().through(mention.label()).mistake("this name is taken by a " + Notation.word(earlier));
        }
    }

    /** The numbers of a clause's objects. Give the clauses with {@code not} after all others. */
    List<Integer> number(List<Mention> mentions, boolean negated) {
        Map<Identity, Integer> known = negated ? new HashMap<>(present) : present;
        List<Integer> numbers = new ArrayList<>();
        for (Mention mention : mentions) {
            Token head = mention.head();
            String named = head.kind() == Token.Kind.WORD ? labelOfName.get(head.text()) : null;
            String label = named != null ? named : labels.apply(head);
            Query.Role role = new Query.Role(named != null ? head.text() : label, label, negated);
            int number = inBag || head.isSign("*")
                    ? add(role, head)
                    : known.computeIfAbsent(new Identity(named != null, role.name()), unused -> add(role, head));
            String word = Notation.word(label);
            if (numbers.contains(number)) {
                throw head.mistake(
                        "this is the same object as on the left; for two, write a:" + word + " and b:" + word);
            }
            if (negated && mentions.size() == 1 && !roles.get(number).absent()) {
                throw head.mistake("the query also asks for this object; for no other, write not other:" + word);
            }
            numbers.add(number);
        }
        return numbers;
    }

    private int add(Query.Role role, Token head) {
        if (roles.size() == Query.MOST_OBJECTS) {
            throw head.mistake("a query can have " + Query.MOST_OBJECTS + " objects");
        }
        roles.add(role);
        return roles.size() - 1;
    }

    List<Query.Role> all() {
        return roles;
    }
}
