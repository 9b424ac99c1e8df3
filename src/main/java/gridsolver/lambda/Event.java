package gridsolver.lambda;

/** An event, by the kind of its caller. */
sealed interface Event permits HttpEvent, Event.Direct, Event.Records {
  /**
   * A request in JSON: the event itself, or the {@code detail} of an EventBridge envelope.
   *
   * @param caller which of the two, for the log
   */
  record Direct(String request, String caller) implements Event {}

  /** An event with {@code Records}, as SQS sends. */
  record Records(String json) implements Event {}
}
