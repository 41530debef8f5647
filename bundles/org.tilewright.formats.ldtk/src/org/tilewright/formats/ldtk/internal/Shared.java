package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;

/**
 * What the levels of one project have in common while they are read.
 *
 * @param folder of the project; paths start from it, even in a level's own file
 */
record Shared(
        Path folder,
        Definitions definitions,
        RuleFiles rules,
        Pictures pictures,
        MapFiles mapFiles,
        CellBudget budget,
        Losses losses,
        int chunkSize) {}
