package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Errors and rival work that a test puts in front of a job's S3 requests. */
final class Interruptions extends Filter {
  interface Action {
    void run() throws Exception;
  }

  private interface Step {
    /** Returns whether it has answered the request. */
    boolean answers(HttpExchange exchange) throws Exception;
  }

  /** Its method is a pattern. */
  private record Rule(String method, boolean once, Step step) {}

  private final List<Rule> rules = new CopyOnWriteArrayList<>();

  /** Holds the next request of this method until the action is done. */
  void beforeNext(String method, Action action) {
    rules.add(new Rule(method, true, exchange -> run(action)));
  }

  void beforeEvery(String method, Action action) {
    rules.add(new Rule(method, false, exchange -> run(action)));
  }

  void rejectEvery(String method, int status, String code) {
    reject(method, false, status, code);
  }

  void rejectNext(String method, int status, String code) {
    reject(method, true, status, code);
  }

  private void reject(String method, boolean once, int status, String code) {
    rules.add(
        new Rule(
            method,
            once,
            exchange -> {
              reject(exchange, status, code);
              return true;
            }));
  }

  /** Lets this many requests through, and none after them, as if the function had been killed. */
  void rejectAfter(int requests) {
    AtomicInteger left = new AtomicInteger(requests);
    rules.add(
        new Rule(
            ".*",
            false,
            exchange -> {
              boolean refuses = left.getAndDecrement() <= 0;
              if (refuses) {
                reject(exchange, 400, "Killed");
              }
              return refuses;
            }));
  }

  /** Makes every input an object of the given size, of which a GET sends only the start. */
  void cutEveryDownload(String start, long size) {
    rules.add(
        new Rule(
            "GET",
            false,
            exchange -> {
              exchange.getResponseHeaders().set("ETag", "\"cut\"");
              exchange.sendResponseHeaders(200, size);
              exchange.getResponseBody().write(start.getBytes(ISO_8859_1));
              exchange.getResponseBody().flush();
              return true;
            }));
    rules.add(
        new Rule(
            "HEAD",
            false,
            exchange -> {
              if (!exchange.getRequestURI().getPath().contains("/inbox/")) {
                return false;
              }
              exchange.getResponseHeaders().set("ETag", "\"cut\"");
              exchange.getResponseHeaders().set("Content-Length", "" + size);
              exchange.sendResponseHeaders(200, -1);
              return true;
            }));
  }

  /** Takes the first bytes of the next upload, runs the action, and drops the connection. */
  void cutNextUpload(Action action) {
    rules.add(
        new Rule(
            "PUT",
            true,
            exchange -> {
              exchange.getRequestBody().readNBytes(100);
              action.run();
              throw new IOException("cut");
            }));
  }

  void clear() {
    rules.clear();
  }

  static void reject(HttpExchange exchange, int status, String code) throws IOException {
    exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
    byte[] body =
        ("<Error><Code>" + code + "</Code><Message>" + code + "</Message></Error>").getBytes(UTF_8);
    boolean hasBody = !exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, hasBody ? body.length : -1);
    if (hasBody) {
      exchange.getResponseBody().write(body);
    }
  }

  private static boolean run(Action action) throws Exception {
    action.run();
    return false;
  }

  @Override
  public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
    for (Rule rule : List.copyOf(rules)) {
      if (exchange.getRequestMethod().matches(rule.method())
          && (!rule.once() || rules.remove(rule))) {
        try {
          if (rule.step().answers(exchange)) {
            exchange.close();
            return;
          }
        } catch (Exception failure) {
          throw new IOException(failure);
        }
      }
    }
    chain.doFilter(exchange);
  }

  @Override
  public String description() {
    return "interruptions";
  }
}
