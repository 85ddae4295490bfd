package org.juxta.api.retrieval;

/** What became of the files of an input, and how many files and tiles the index holds now. */
public record IndexChange(long added, long replaced, long removed, long unchanged, long files, long tiles) {}
