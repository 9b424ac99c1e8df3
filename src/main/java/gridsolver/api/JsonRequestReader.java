package gridsolver.api;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import gridsolver.api.Request.CaseId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the fields of one JSON object into a {@link Request}. */
final class JsonRequestReader<G> implements JsonInput.ValueReader<Request<G>> {
  /** Where the object stands, which decides the fields that it may have. */
  enum Scope {
    EVENT,
    BODY,
    CASE
  }

  static final int MAX_CASES = 10_000;

  private final RequestReader<G> reader;
  private final Scope scope;

  private @Nullable Action action;
  private Options options;
  private @Nullable String source;
  private @Nullable G grid;
  private @Nullable List<Request<G>> cases;
  private @Nullable CaseId id;
  private @Nullable String input;
  private @Nullable String output;
  private @Nullable ApiException problem;

  /**
   * An unknown name, if it is the first error. Its message is made last, since the action may
   * follow it.
   */
  private @Nullable String unknownName;

  JsonRequestReader(
      RequestReader<G> reader, Scope scope, @Nullable Action action, Options options) {
    this.reader = reader;
    this.scope = scope;
    this.action = action;
    this.options = options;
  }

  /** Reads the current value, to its end. Only bad JSON is thrown. */
  @Override
  public Request<G> read(JsonInput json) throws IOException {
    JsonParser parser = json.parser();
    if (!parser.hasCurrentToken()) {
      throw ApiException.invalid(
          "The request is empty. Send a JSON object with grid, text or cases.");
    }
    if (parser.isExpectedStartObjectToken()) {
      for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
        if (parser.nextToken() != JsonToken.VALUE_NULL) {
          readOrSkip(name, json);
        }
      }
    } else if (parser.isExpectedStartArrayToken()) {
      readOrSkip("grid", json);
    } else {
      problem =
          ApiException.invalid(
              json.describe() + " stands where a JSON object with grid or text belongs.");
    }
    if (parser.getParsingContext().inRoot()) {
      json.requireEnd();
    }
    Action asked = action == null ? Action.SOLVE : action;
    ApiException first = unknownName == null ? problem : reader.unknown(unknownName, asked);
    return new Request<>(asked, options, grid, cases, id, input, output, first);
  }

  private void readOrSkip(String name, JsonInput json) throws IOException {
    JsonParser parser = json.parser();
    JsonStreamContext context = parser.getParsingContext();
    JsonStreamContext parent =
        parser.currentToken().isStructStart() ? context.getParent() : context;
    try {
      readField(name, json);
    } catch (ApiException invalid) {
      problem = problem == null ? invalid : problem;
    }
    while (!parser.getParsingContext().equals(parent)) {
      parser.nextToken();
    }
  }

  private void readField(String name, JsonInput json) throws IOException {
    switch (name) {
      case "grid", "text", "cases", "input" -> readSource(name, json);
      case "action" -> action = once(name, action, action(scalar(name, json)));
      case "id" -> id = once(name, id, id(json));
      case "output" -> output = once(name, output, location(name, json));
      default -> readOption(name, json);
    }
  }

  private void readOption(String name, JsonInput json) throws IOException {
    Option<?> option = reader.find(name);
    if (option != null) {
      options = options.with(option, validText(name, json));
    } else if (problem == null && unknownName == null) {
      unknownName = name;
    }
  }

  private void readSource(String name, JsonInput json) throws IOException {
    if (source != null) {
      throw ApiException.invalid(
          "The request has both " + source + " and " + name + ". Send just one of them.");
    }
    source = name;
    switch (name) {
      case "grid" -> grid = reader.syntax().fromJson(json);
      case "text" -> grid = reader.syntax().fromText(scalar(name, json));
      case "input" -> input = location(name, json);
      default -> cases = cases(json);
    }
  }

  private List<Request<G>> cases(JsonInput json) throws IOException {
    if (scope == Scope.CASE) {
      throw ApiException.invalid("A case cannot hold cases of its own. Give it grid or text.");
    }
    if (!json.parser().isExpectedStartArrayToken()) {
      throw ApiException.invalid(
          "cases is "
              + json.describe()
              + ", but it must be an array of objects, each with grid or text.");
    }
    List<Request<G>> read = new ArrayList<>();
    while (json.parser().nextToken() != JsonToken.END_ARRAY) {
      if (read.size() == MAX_CASES) {
        throw ApiException.tooLarge(
            "The batch has more than 10,000 cases, which is the limit. Split it, or use a .jsonl file, which holds any number.");
      }
      read.add(new JsonRequestReader<>(reader, Scope.CASE, Action.SOLVE, Options.NONE).read(json));
    }
    return read;
  }

  private CaseId id(JsonInput json) throws IOException {
    if (scope != Scope.CASE) {
      throw ApiException.invalid(
          "id belongs to a case of a batch. Remove it, or send the request inside cases.");
    }
    boolean isString = json.parser().hasToken(JsonToken.VALUE_STRING);
    return new CaseId(validText("id", json), isString);
  }

  private String location(String name, JsonInput json) throws IOException {
    if (scope != Scope.EVENT) {
      throw ApiException.invalid(
          name
              + " is only for a direct invocation of the function, beside its options. Here, send the grid itself.");
    }
    return validText(name, json);
  }

  /** A U+FFFD that was written as an escape is meant, so that any seed can still be given. */
  private String validText(String name, JsonInput json) throws IOException {
    String value = scalar(name, json);
    return InvalidUtf8.isIn(value) && InvalidUtf8.isIn(json.text())
        ? InvalidUtf8.reject(name, value)
        : value;
  }

  private static Action action(String label) {
    Action action = Action.named(label);
    if (action == null) {
      throw ApiException.invalid(
          "action is " + Excerpt.of(label) + ", but it must be solve, play or generate.");
    }
    return action;
  }

  private static String scalar(String name, JsonInput json) throws IOException {
    if (json.parser().currentToken().isStructStart()) {
      throw ApiException.invalid(
          name + " is " + json.describe() + ", but it must be a single value.");
    }
    return json.parser().getText();
  }

  private static <T> T once(String name, @Nullable T earlier, T value) {
    if (earlier != null && !earlier.equals(value)) {
      throw ApiException.invalid(
          name + " has two different values. Remove the one that you do not mean.");
    }
    return value;
  }
}
