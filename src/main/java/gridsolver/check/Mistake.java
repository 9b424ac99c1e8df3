package gridsolver.check;

/** A known way to get a problem wrong, and how to fix it. */
public record Mistake(String name, String advice) {}
