package org.juxta.toolkit.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.juxta.api.InputException;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.toolkit.descriptor.DescriptorItem;
import org.juxta.toolkit.notation.Roles.Mention;

/**
 * Reads what {@link Notation} prints. Nothing nests, so it needs no stack. A mistake is an {@link InputException} that
 * shows its position.
 */
public final class Parser {
    /** What a template's {@code *} becomes, as a label, relation, key or value. */
    public static final String ANY = "";

    private static final String STAR = "*";

    /** A clause that waits for the numbers of its objects. */
    private record Draft(boolean negated, List<Mention> mentions, Function<List<Integer>, Clause> clause) {}

    private final List<Token> tokens;
    private final Glossary glossary;
    private final boolean wildcards;
    private final List<Draft> drafts = new ArrayList<>();
    private int at;
    private boolean bag;

    private Parser(String text, Glossary glossary, boolean wildcards) {
        this.tokens = Lexer.tokens(text);
        this.glossary = glossary;
        this.wildcards = wildcards;
    }

    /** Reads a query with any labels and relations. */
    public static Query parse(String text) {
        return parse(text, Glossary.OPEN);
    }

    public static Query parse(String text, Glossary glossary) {
        return new Parser(text, glossary, false).query();
    }

    /** Reads a query in which {@code *} can stand for any word. Each bare {@code *} is an object of its own. */
    public static Query template(String text, Glossary glossary) {
        return new Parser(text, glossary, true).query();
    }

    /** Reads words with commas between them. */
    public static List<String> words(String text) {
        Parser parser = new Parser(text, Glossary.OPEN, false);
        List<String> words = new ArrayList<>();
        do {
            words.add(parser.word("a word").text());
        } while (parser.takes(","));
        parser.end();
        return words;
    }

    /** Whether a text has nothing but blanks and comments. */
    public static boolean isBlank(String text) {
        return Lexer.tokens(text).size() == 1;
    }

    private Query query() {
        bag = takes(Notation.BAG_OPEN);
        clauses();
        int premises = 0;
        if (bag && !takes(Notation.BAG_CLOSE)) {
            throw next().mistake("expected a comma or }");
        } else if (!bag && takes("=>")) {
            premises = drafts.size();
            clauses();
        }
        end();
        Roles roles = new Roles(
                drafts.stream().flatMap(draft -> draft.mentions().stream()).toList(),
                token -> spell(token, glossary::label),
                bag);
        Clause[] clauses = new Clause[drafts.size()];
        for (boolean negated : List.of(false, true)) {
            for (int i = 0; i < clauses.length; i++) {
                Draft draft = drafts.get(i);
                if (draft.negated() == negated) {
                    clauses[i] = draft.clause().apply(roles.number(draft.mentions(), negated));
                }
            }
        }
        String text = tokens.get(0).through(next()).text();
        return new Query(text, roles.all(), List.of(clauses), premises, bag);
    }

    private void end() {
        if (next().kind() != Token.Kind.END) {
            throw next().mistake(
                            bag
                                    ? "nothing can follow a bag"
                                    : next().isSign("=>") ? "a rule has one arrow" : "expected a comma or the end");
        }
    }

    private void clauses() {
        do {
            drafts.add(clause());
        } while (takes(","));
    }

    private Draft clause() {
        Token first = next();
        boolean negated = isNot(first);
        at += negated ? 1 : 0;
        if (bag && (negated || ahead(1).isSign(">="))) {
            throw first.mistake("a bag holds labels, pairs and key=value; repeat an item to ask for it twice");
        }
        if (ahead(1).isSign(">=")) {
            return withoutObjects(atLeast(negated));
        }
        if (ahead(1).isSign("=")) {
            return withoutObjects(described(negated));
        }
        refuseBlanksInLabels();
        Mention a = mention();
        if (!isWord(next())) {
            return new Draft(negated, List.of(a), objects -> new Clause.Lone(negated, objects.get(0)));
        }
        Token relation = word("a relation");
        Mention b = mention();
        return new Draft(
                negated,
                List.of(a, b),
                objects -> new Clause.Related(
                        negated, objects.get(0), spell(relation, glossary::relation), objects.get(1)));
    }

    /** "dining table around cup" would otherwise be told as an unknown label, or as a word too many. */
    private void refuseBlanksInLabels() {
        int words = 0;
        int length = 0;
        for (; isWord(ahead(length)) || ahead(length).isSign(Notation.NAMING); length++) {
            refuseNot(ahead(length));
            words += ahead(length).isSign(Notation.NAMING) ? -1 : 1;
        }
        if (words == 2 || words > 3) {
            throw next().through(ahead(length - 1))
                    .mistake("expected LABEL or LABEL RELATION LABEL; put commas between clauses, double quotes"
                            + " around a label with blanks, and hyphens in a relation such as left-of");
        }
    }

    private static Draft withoutObjects(Clause clause) {
        return new Draft(clause.negated(), List.of(), objects -> clause);
    }

    private Clause atLeast(boolean negated) {
        Optional<String> label = takes(STAR) ? Optional.empty() : Optional.of(spell(word("a label"), glossary::label));
        at++;
        Token count = word("a number");
        if (count.isSign(STAR)) {
            return new Clause.AtLeast(negated, label, 0);
        }
        if (!count.text().matches("[0-9]{1,9}")) {
            throw count.mistake("expected a whole number of up to nine digits");
        }
        return new Clause.AtLeast(negated, label, Integer.parseInt(count.text()));
    }

    private Clause described(boolean negated) {
        String key = spell(word("a descriptor"), glossary::key);
        at++;
        if (next().kind() == Token.Kind.RANGE) {
            Token range = tokens.get(at++);
            if (new DescriptorItem(key, range.text(), true).isEmpty()) {
                throw range.mistake("write the lower end of a range first");
            }
            return new Clause.Described(negated, key, range.text(), true);
        }
        String value = spell(word("a value"), word -> key.equals(ANY) ? word : glossary.value(key, word));
        return new Clause.Described(negated, key, value, false);
    }

    private Mention mention() {
        Token head = word("a label");
        if (!takes(Notation.NAMING)) {
            return new Mention(head, head);
        }
        if (head.kind() != Token.Kind.WORD) {
            throw head.mistake("a name is a plain word, such as a");
        }
        return new Mention(head, word("a label"));
    }

    private Token word(String what) {
        Token token = next();
        if (token.isSign(STAR) && !wildcards) {
            throw token.mistake("expected " + what + "; * stands only in *>=N and in a template");
        }
        refuseNot(token);
        if (!isWord(token) || (wildcards && token.text().equals(ANY))) {
            throw token.mistake("expected " + what);
        }
        at++;
        return token;
    }

    private static void refuseNot(Token token) {
        if (isNot(token)) {
            throw token.mistake("not stands once, at the start of a clause: tie, not tie within person");
        }
    }

    private static String spell(Token token, UnaryOperator<String> check) {
        try {
            return token.isSign(STAR) ? ANY : check.apply(token.text());
        } catch (InputException unknown) {
            throw token.mistake(String.valueOf(unknown.getMessage()));
        }
    }

    private static boolean isWord(Token token) {
        return token.isWord() || token.isSign(STAR);
    }

    private static boolean isNot(Token token) {
        return token.kind() == Token.Kind.WORD && token.text().equals(Notation.NOT);
    }

    private boolean takes(String sign) {
        boolean there = next().isSign(sign);
        at += there ? 1 : 0;
        return there;
    }

    private Token next() {
        return ahead(0);
    }

    private Token ahead(int steps) {
        return tokens.get(Math.min(at + steps, tokens.size() - 1));
    }
}
