package gridsolver.api;

import gridsolver.api.reply.JsonObject;

/** What an action found, ready to be shown in any format. */
public interface Answer extends JsonObject {
  /** Whether more time could not change it. */
  default boolean proven() {
    return true;
  }

  /** What a judge expects, then a drawing for people if the request asked to explain. */
  String text();

  String svg();
}
