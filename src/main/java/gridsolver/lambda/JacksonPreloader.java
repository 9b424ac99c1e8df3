package gridsolver.lambda;

import gridsolver.api.ReplyLimit;
import java.util.Map;

/**
 * Loads Jackson's writer by using it once. That takes as long as a first solve, and nothing needs
 * it until the reply, so a new runtime does it beside fetching and solving its first event.
 */
final class JacksonPreloader extends Thread {
  static void startInBackground() {
    Thread loader = new JacksonPreloader();
    loader.setDaemon(true);
    loader.start();
  }

  @Override
  public void run() {
    new HttpResponse(204, Map.of(), "").toJson(ReplyLimit.LAMBDA);
  }
}
