package gridsolver.judge.grade;

import org.jspecify.annotations.Nullable;

/** A student as a course system's file names give them, so that scores can be imported there. */
record Student(@Nullable String name, @Nullable String id) {
  static final Student UNKNOWN = new Student(null, null);

  boolean isKnown() {
    return name != null;
  }

  /** For people: the name, and the id if it adds anything. */
  String label() {
    return id == null || id.equals(name) ? String.valueOf(name) : name + " (" + id + ")";
  }
}
