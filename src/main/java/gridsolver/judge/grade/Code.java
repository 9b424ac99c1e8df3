package gridsolver.judge.grade;

/** The file that check runs from a folder or a zip, by the path that the user would look for. */
public record Code(String shown) {}
