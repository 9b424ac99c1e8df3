package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What there is to tell a learner of one language.
 *
 * @param printingLine prints {@code depth} and {@code board} on standard error in one write
 * @param limit code that runs {@code %s} only for the first boards at each depth
 * @param causes the plain causes of a failed build, the surest first
 */
record LanguageHints(
    String printingLine, String limit, List<Cause> causes, Optional<Message> ifSlow) {
  /** The sign is a pattern in the compiler's message. Its groups are the message's arguments. */
  record Cause(String sign, String key) {}

  LanguageHints(String printingLine, String limit, Cause... causes) {
    this(printingLine, limit, List.of(causes), Optional.empty());
  }

  Optional<Message> causeOf(String said) {
    return causes.stream()
        .flatMap(
            cause ->
                ErrorPatterns.find(cause.sign(), said)
                    .map(
                        sign ->
                            Message.of(
                                cause.key(),
                                IntStream.rangeClosed(1, sign.groupCount())
                                    .mapToObj(sign::group)
                                    .toArray())))
        .findFirst();
  }
}
