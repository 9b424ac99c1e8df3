package gridsolver.api;

/**
 * A case's {@code id}, kept so that it is echoed exactly: a string, or a number as it was written.
 */
public record CaseId(String text, boolean isString) {}
