package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.juxta.annotations.files.Uprights;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.read.TablePieces;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Folders;
import org.osgi.service.component.annotations.Component;

/** Reads tables with one box or point a row. */
@Component
public final class TableReader implements SceneReader, TablePieces {
    static final Parameter<String> COLUMNS = Parameter.text(
            "columns", "The columns to read, as in image=imageID,label=cellType; for records, as in sex,stage");
    static final Predicate<Path> TABLES = Folders.ending("csv", "tsv", "tab");

    @Override
    public String name() {
        return READER;
    }

    @Override
    public String description() {
        return "CSV or TSV with one box or point a row, or a folder of such tables";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(COLUMNS, Decimals.DECIMAL, Uprights.DRAWN_ON, Faults.SKIP_BAD);
    }

    @Override
    public boolean recognises(Path input) throws IOException {
        return (TABLES.test(input) && !Files.isDirectory(input))
                || Folders.glance(
                        input, TABLES.or(Folders.ending("txt")), file -> ObjectTables.hasObjects(file, Map.of()));
    }

    @Override
    public Optional<String> explain(Path input) throws IOException {
        if (!Files.isRegularFile(input)) {
            return Optional.empty();
        }
        return Files.size(input) == 0
                ? Optional.of("the file is empty")
                : Optional.ofNullable(
                        switch (FileNames.extension(input)) {
                            case "xlsx", "xls", "ods", "parquet", "feather", "rds" -> "save this table as CSV in UTF-8";
                            case "zip", "tar", "tgz", "7z", "rar" -> "unpack this archive, and pass its folder";
                            default -> null;
                        });
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        return new Uprights(arguments, job).checkNear(input, new ObjectTables(input, arguments, job).read());
    }

    @Override
    public SceneCollection read(Path input, Piece piece, Arguments arguments, Job job) throws IOException {
        return new ObjectTables(input, arguments, job).read(piece);
    }

    @Override
    public boolean needsImages(Path input, Arguments arguments, Job job) throws IOException {
        return arguments.find(Uprights.DRAWN_ON).isPresent()
                || (Uprights.hasImagesNear(input) && new ObjectTables(input, arguments, job).stateSizes());
    }

    @Override
    public List<Piece> files(Path input, Arguments arguments, Job job) throws IOException {
        return new ObjectTables(input, arguments, job).files();
    }

    @Override
    public List<Piece> cut(Path input, Piece file, long bytes, Arguments arguments, Job job) throws IOException {
        return new ObjectTables(input, arguments, job).cut(file, bytes);
    }
}
