package gridsolver.api;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a request asks a puzzle to do. */
public enum Action {
  SOLVE,
  PLAY,
  GENERATE;

  /** The name in routes and requests. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable Action named(String label) {
    for (Action action : values()) {
      if (action.label().equals(label)) {
        return action;
      }
    }
    return null;
  }
}
