package org.juxta.api.read;

import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.scene.SceneCollection;
import org.osgi.annotation.versioning.ProviderType;

/** Joins tables of facts about images, or about their units, to collections. Thread-safe. */
@ProviderType
public interface DescriptorTables {
    /**
     * Adds a table's columns to the scenes as descriptors. Rows are matched by their {@code image} column, which holds
     * file names or stems, or else by the column that is named like the unit.
     *
     * @throws org.juxta.api.InputException if the table cannot be read or matched
     */
    SceneCollection join(SceneCollection scenes, Path table, Optional<String> unitKey, Job job);
}
