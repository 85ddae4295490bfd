package org.juxta.query;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.relation.Radius;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.notation.Glossary;
import org.juxta.toolkit.notation.Parser;

/** A rule file: its settings, and the lines that can be read once the model and the labels are known. */
final class RuleFile {
    private static final String BLANK = "[\\s\\p{Z}\\uFEFF\\u200B]";
    private static final Pattern SETTING = Pattern.compile("(?s)" + BLANK + "*+@(\\w*+):?(.*)");
    private static final Pattern NO_DUPLICATES = Pattern.compile(
            "(?is)" + BLANK + "*+" + Rulebook.NO_DUPLICATES.replace(" ", BLANK + "++") + BLANK + "*+(#.*)?");

    /** Labels that are spelled right, whether or not an input has them. */
    final Set<String> labels = new HashSet<>();

    private final Path file;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Map<String, String> options = new LinkedHashMap<>();
    private final Map<Integer, String> ruleLines = new LinkedHashMap<>();
    private Optional<Radius> radius = Optional.empty();
    private boolean refusesDuplicates;

    /** Reads the lines of a file, whose name is for messages only. */
    RuleFile(Path file, List<String> lines) {
        this.file = file;
        if (!lines.isEmpty() && lines.get(0).startsWith("{\\rtf")) {
            throw InputException.in(file, "this is rich text; save the file as plain text");
        }
        for (int at = 0; at < lines.size(); at++) {
            int number = at + 1;
            onLine(number, lines.get(at), line -> read(number, line));
        }
        if (ruleLines.isEmpty() && !refusesDuplicates) {
            throw InputException.in(file, "it has no rules, so nothing would be checked");
        }
    }

    private void onLine(int number, String line, Consumer<String> reader) {
        try {
            reader.accept(line);
        } catch (InputException mistake) {
            throw InputException.at(file, number, String.valueOf(mistake.getMessage()));
        }
    }

    private void read(int number, String line) {
        Matcher setting = SETTING.matcher(line);
        if (setting.matches()) {
            set(setting.group(1).toLowerCase(Locale.ROOT), setting.group(2));
        } else if (NO_DUPLICATES.matcher(line).matches()) {
            refusesDuplicates = true;
        } else if (!Parser.isBlank(line)) {
            ruleLines.put(number, line);
        }
    }

    private void set(String name, String rest) {
        switch (name) {
            case "format" -> requireReadable(once(name, rest));
            case "model" -> once(name, rest);
            case "radius" -> radius = Optional.of(new Radius(length(once(name, rest))));
            case "option" -> Parser.parse(rest).clauses().forEach(this::addOption);
            case "labels" -> labels.addAll(Parser.words(rest));
            default ->
                throw InputException.unknown(
                        "setting", "@" + name, List.of("@format", "@model", "@radius", "@option", "@labels"));
        }
    }

    private String once(String name, String rest) {
        List<String> words = Parser.words(rest);
        if (words.size() > 1) {
            throw new InputException("@" + name + " takes one value, without a comma");
        }
        put(settings, "@" + name, words.get(0));
        return words.get(0);
    }

    private void addOption(Clause clause) {
        if (!(clause instanceof Clause.Described option) || option.negated()) {
            throw new InputException("@option takes NAME=VALUE, such as tolerance=2");
        }
        put(options, option.key(), option.value());
    }

    private static void put(Map<String, String> values, String name, String value) {
        if (!values.computeIfAbsent(name, unused -> value).equals(value)) {
            throw new InputException(Faults.quote(name) + " has another value on an earlier line");
        }
    }

    private static void requireReadable(String format) {
        if (!format.matches("[1-9][0-9]{0,8}")) {
            throw new InputException("@format takes a whole number, not " + Faults.quote(format));
        }
        if (Integer.parseInt(format) > Rulebook.FORMAT) {
            throw new InputException(
                    "format " + format + " needs a newer Juxta; this one reads up to " + Rulebook.FORMAT);
        }
    }

    private static double length(String text) {
        if (!text.matches("[0-9]+(\\.[0-9]+)?")) {
            throw new InputException("@radius takes a distance, not " + Faults.quote(text));
        }
        return Double.parseDouble(text);
    }

    /** The model that was asked for, with what it leaves open taken from the file. */
    Choice model(Choice asked) {
        Optional<String> own = Optional.ofNullable(settings.get("@model"));
        if (asked.name().isPresent() && own.isPresent() && !asked.name().equals(own)) {
            return asked;
        }
        Map<String, String> arguments = new LinkedHashMap<>(options);
        arguments.putAll(asked.arguments().values());
        return new Choice(asked.name().or(() -> own), new Arguments(arguments));
    }

    Rulebook rulebook(Choice model, Optional<Radius> asked, Glossary glossary) {
        Optional<Radius> chosen = asked.or(() -> radius);
        List<Query> rules = new ArrayList<>();
        ruleLines.forEach((number, text) -> onLine(number, text, line -> {
            Query rule = Parser.parse(line, glossary);
            if (!canFail(rule, chosen.isPresent())) {
                throw new InputException("nothing can break " + Faults.quote(rule.text())
                        + "; write a relation, as in 'tie within person', or an arrow, as in 'tie => person'");
            }
            rules.add(rule);
        }));
        return new Rulebook(model, chosen, rules.stream().distinct().toList(), refusesDuplicates);
    }

    /** An object rule is only about images that have its labels and facts, so those alone ask for nothing. */
    private static boolean canFail(Query rule, boolean underRadius) {
        return !Judge.isAboutObjects(rule)
                || (underRadius && rule.size() > 1)
                || rule.clauses().stream()
                        .anyMatch(clause -> clause instanceof Clause.Related
                                || (clause instanceof Clause.Lone && clause.negated()));
    }
}
