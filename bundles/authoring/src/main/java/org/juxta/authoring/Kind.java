package org.juxta.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extract.Extractor;
import org.juxta.api.mine.Miner;
import org.juxta.api.read.SceneReader;
import org.juxta.api.relation.RelationModel;
import org.juxta.testkit.DescriptorLaws;
import org.juxta.testkit.ExtensionLaws;
import org.juxta.testkit.ExtractorLaws;
import org.juxta.testkit.Law;
import org.juxta.testkit.MinerLaws;
import org.juxta.testkit.MiningModel;
import org.juxta.testkit.ModelLaws;
import org.juxta.testkit.ReaderLaws;

/** The kinds of extension, each with its template and its laws. */
enum Kind {
    RELATION(ExtensionInfo.RELATION, RelationModel.class, "MyModel"),
    MINER(ExtensionInfo.MINER, Miner.class, "MyMiner"),
    READER(ExtensionInfo.READER, SceneReader.class, "MyReader"),
    EXTRACTOR(ExtensionInfo.EXTRACTOR, Extractor.class, "MyExtractor"),
    DESCRIPTOR(ExtensionInfo.DESCRIPTOR, ImageDescriptor.class, "MyDescriptor");

    final String word;
    final Class<? extends Extension> type;
    final String templateClass;

    Kind(String word, Class<? extends Extension> type, String templateClass) {
        this.word = word;
        this.type = type;
        this.templateClass = templateClass;
    }

    static Kind named(String word) {
        return Stream.of(values())
                .filter(kind -> kind.word.equals(word))
                .findFirst()
                .orElseThrow(() -> InputException.unknown(
                        "kind", word, Stream.of(values()).map(kind -> kind.word).toList()));
    }

    /** The laws of an extension of this kind, under the given arguments or else the usual ones. */
    List<Law> laws(Extension extension, Arguments given, List<Path> samples) {
        boolean usual = given.equals(Arguments.NONE);
        Supplier<List<Arguments>> tried = () -> usual ? ExtensionLaws.usualArguments(extension) : List.of(given);
        return switch (this) {
            case RELATION -> {
                RelationModel model = (RelationModel) extension;
                yield ModelLaws.of(model, usual ? ModelLaws.usualArguments(model) : List.of(given));
            }
            case MINER -> MinerLaws.of((Miner) extension, tried.get(), MiningModel.standard());
            case EXTRACTOR -> ExtractorLaws.of((Extractor) extension, tried.get());
            case DESCRIPTOR -> DescriptorLaws.of((ImageDescriptor) extension, tried.get());
            case READER -> ReaderLaws.of((SceneReader) extension, List.of(given), samples);
        };
    }
}
