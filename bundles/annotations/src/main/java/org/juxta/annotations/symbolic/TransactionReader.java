package org.juxta.annotations.symbolic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import org.juxta.annotations.files.Block;
import org.juxta.annotations.files.Blocks;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Text;
import org.osgi.service.component.annotations.Component;

/** Reads one scene a line, named by the line's number, with items between blanks. */
@Component
public final class TransactionReader implements SceneReader {
    @Override
    public String name() {
        return "transactions";
    }

    @Override
    public String description() {
        return "One scene a line, its items separated by blanks (.dat)";
    }

    @Override
    public boolean recognises(Path input) {
        return FileNames.extension(input).equals("dat") && !Files.isDirectory(input);
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        SceneBuilder whole = new SceneBuilder();
        Blocks.parse(input, true, job, block -> parse(block, job), whole::include);
        SceneCollection scenes = whole.drain();
        if (scenes.objectCount() == 0) {
            throw InputException.in(input, "the file is empty");
        }
        return scenes;
    }

    private static SceneBuilder parse(Block block, Job job) {
        SceneBuilder builder = new SceneBuilder(block.lineCount(), block.text().length() / 4);
        Iterator<String> lines = (block.last() ? block.text().stripTrailing() : block.text())
                .lines()
                .iterator();
        int blank = 0;
        for (long line = block.firstLine(); lines.hasNext(); line++) {
            int scene = builder.scene(Long.toString(line));
            int items = 0;
            for (String item : Text.words(lines.next())) {
                if (line == 1 && (item.contains(",") || item.contains(";"))) {
                    throw InputException.at(
                            block.file(),
                            line,
                            "items are separated by blanks, not as in " + Faults.quote(item)
                                    + "; a table is read with --from table or --from records");
                }
                builder.add(scene, builder.label(Text.composed(item)), ++items);
            }
            blank += items == 0 ? 1 : 0;
        }
        job.tally("blank lines read as scenes without items", blank);
        return builder;
    }
}
