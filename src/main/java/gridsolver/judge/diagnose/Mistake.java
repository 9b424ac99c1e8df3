package gridsolver.judge.diagnose;

import gridsolver.judge.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * A known way to get a problem wrong.
 *
 * @param scope where it applies, such as in moves up only; null if everywhere
 */
public record Mistake(Message what, @Nullable Message scope) {
  public static Mistake of(String key, Object... arguments) {
    return new Mistake(Message.of(key, arguments), null);
  }

  /** The last part of its key, which the JSON report shows. */
  public String id() {
    return what.key().substring(what.key().lastIndexOf('.') + 1);
  }

  public Message advice() {
    return new Message(what.key() + ".advice", what.arguments());
  }

  public Message name() {
    return scope == null ? what : Message.of("hint.scoped", what, scope);
  }
}
