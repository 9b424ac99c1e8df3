package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One S3 bucket with just what jobs use, and S3's rules on conditions and on parts. */
public final class FakeS3 extends FakeService {
  public static final String BUCKET = "amzn-s3-demo-bucket";

  private final Map<String, Stored> objects = new ConcurrentSkipListMap<>();
  private final FakeUploads uploads = new FakeUploads();
  private final List<String> requests = new CopyOnWriteArrayList<>();

  private static final class Stored {
    final ByteBuffer bytes;
    final Map<String, String> headers = new TreeMap<>();

    Stored(ByteBuffer bytes) {
      this.bytes = bytes;
      // As in S3, equal bytes have equal tags.
      headers.put("etag", "\"" + bytes.hashCode() + "\"");
    }
  }

  public FakeS3() {
    super("S3");
  }

  public void put(String key, String text) {
    put(key, text.getBytes(UTF_8));
  }

  void put(String key, byte[] bytes) {
    put(key, ByteBuffer.wrap(bytes));
  }

  /** Takes a mapped file too, so that an object need not fit the heap. */
  public void put(String key, ByteBuffer bytes) {
    objects.put(key, new Stored(bytes));
  }

  void delete(String key) {
    objects.remove(key);
  }

  public String text(String key) {
    return UTF_8.decode(objects.get(key).bytes.duplicate()).toString();
  }

  Map<String, String> headers(String key) {
    return objects.get(key).headers;
  }

  public Set<String> keys() {
    return objects.keySet();
  }

  int openUploads() {
    return uploads.count();
  }

  /** Each request so far, as {@code METHOD key}. */
  List<String> requests() {
    return requests;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    String key = keyIn(exchange.getRequestURI().getPath());
    String method = exchange.getRequestMethod();
    Map<String, String> query = new HashMap<>();
    for (String pair : Objects.toString(exchange.getRequestURI().getQuery(), "").split("&", -1)) {
      query.put(pair.replaceFirst("=.*", ""), pair.replaceFirst("[^=]*=?", ""));
    }
    requests.add(method + " " + key);
    try (exchange) {
      if (query.containsKey("uploads")) {
        reply(exchange, tag("UploadId", uploads.create(exchange.getRequestHeaders())));
      } else if (query.containsKey("uploadId")) {
        upload(exchange, key, query);
      } else if (query.containsKey("prefix")) {
        reply(exchange, list(query.get("prefix")));
      } else if (query.containsKey("delete")) {
        values("Key", body(exchange)).forEach(objects::remove);
        reply(exchange, "");
      } else if (method.equals("PUT")) {
        store(exchange, key, body(exchange), exchange.getRequestHeaders());
      } else {
        send(exchange, objects.get(key));
      }
    }
  }

  private static String keyIn(String path) {
    return path.replaceFirst("^/?" + BUCKET + "/?", "");
  }

  private String list(String prefix) {
    return objects.entrySet().stream()
        .filter(object -> object.getKey().startsWith(prefix))
        .map(object -> tag("Key", object.getKey()) + tag("Size", object.getValue().bytes.limit()))
        .map(fields -> tag("Contents", fields))
        .collect(Collectors.joining());
  }

  private static void send(HttpExchange exchange, @Nullable Stored stored) throws IOException {
    String ifMatch = exchange.getRequestHeaders().getFirst("If-Match");
    if (stored == null) {
      Interruptions.reject(exchange, 404, "NoSuchKey");
    } else if (ifMatch != null && !ifMatch.equals(stored.headers.get("etag"))) {
      Interruptions.reject(exchange, 412, "PreconditionFailed");
    } else {
      int[] range = range(exchange.getRequestHeaders().getFirst("Range"), stored);
      int length = range[1] - range[0];
      stored.headers.forEach(exchange.getResponseHeaders()::set);
      exchange.getResponseHeaders().set("Content-Length", "" + length);
      boolean hasBody = exchange.getRequestMethod().equals("GET") && length > 0;
      exchange.sendResponseHeaders(200, hasBody ? length : -1);
      if (hasBody) {
        Channels.newChannel(exchange.getResponseBody()).write(stored.bytes.slice(range[0], length));
      }
    }
  }

  private static int[] range(@Nullable String header, Stored stored) {
    String[] ends = header == null ? null : header.split("[=-]", -1);
    return ends == null
        ? new int[] {0, stored.bytes.limit()}
        : new int[] {Integer.parseInt(ends[1]), Integer.parseInt(ends[2]) + 1};
  }

  private void upload(HttpExchange exchange, String key, Map<String, String> query)
      throws IOException {
    String id = query.get("uploadId");
    FakeUploads.Upload upload = uploads.find(id);
    if (upload == null) {
      Interruptions.reject(exchange, 404, "NoSuchUpload");
      return;
    }
    switch (exchange.getRequestMethod()) {
      case "PUT" -> {
        String etag = upload.add(Integer.parseInt(query.get("partNumber")), part(exchange));
        exchange.getResponseHeaders().set("ETag", etag);
        reply(exchange, tag("ETag", etag));
      }
      case "GET" ->
          reply(
              exchange,
              upload.etags().stream()
                  .map(etag -> tag("Part", tag("ETag", etag)))
                  .collect(Collectors.joining()));
      case "POST" -> {
        if (store(exchange, key, upload.join(values("ETag", body(exchange))), upload.headers())) {
          uploads.remove(id);
        }
      }
      default -> {
        uploads.remove(id);
        exchange.sendResponseHeaders(204, -1);
      }
    }
  }

  private byte[] part(HttpExchange exchange) throws IOException {
    String source = exchange.getRequestHeaders().getFirst("x-amz-copy-source");
    if (source == null) {
      assertThat(exchange.getRequestHeaders().get("x-amz-sdk-checksum-algorithm"))
          .as("a checksum that the part's upload has not declared")
          .isNull();
      return body(exchange);
    }
    Stored stored = objects.get(keyIn(URLDecoder.decode(source, UTF_8)));
    assertThat(stored.bytes.limit()).as("the source of a range").isGreaterThan(5 << 20);
    int[] range = range(exchange.getRequestHeaders().getFirst("x-amz-copy-source-range"), stored);
    byte[] part = new byte[range[1] - range[0]];
    stored.bytes.get(range[0], part);
    return part;
  }

  private synchronized boolean store(HttpExchange exchange, String key, byte[] bytes, Headers given)
      throws IOException {
    Stored next = new Stored(ByteBuffer.wrap(bytes));
    Stored present = objects.get(key);
    String ifMatch = exchange.getRequestHeaders().getFirst("If-Match");
    if (present == null && ifMatch != null) {
      Interruptions.reject(exchange, 404, "NoSuchKey");
      return false;
    }
    if (present != null
        && (exchange.getRequestHeaders().containsKey("If-None-Match")
            || (ifMatch != null && !ifMatch.equals(present.headers.get("etag"))))) {
      Interruptions.reject(exchange, 412, "PreconditionFailed");
      return false;
    }
    for (String header : given.keySet()) {
      String name = header.toLowerCase(Locale.ROOT);
      if (name.startsWith("x-amz-meta-") || name.equals("content-type")) {
        next.headers.put(name, given.getFirst(header));
      }
    }
    objects.put(key, next);
    reply(exchange, "");
    return true;
  }

  private static String tag(String name, Object content) {
    return "<" + name + ">" + content + "</" + name + ">";
  }

  private static List<String> values(String name, byte[] xml) {
    return Pattern.compile(tag(name, "(.*?)"))
        .matcher(new String(xml, UTF_8))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static void reply(HttpExchange exchange, String fields) throws IOException {
    byte[] xml = tag("Result", fields).getBytes(UTF_8);
    exchange.sendResponseHeaders(200, xml.length);
    exchange.getResponseBody().write(xml);
  }

  private static byte[] body(HttpExchange exchange) throws IOException {
    InputStream body = new BufferedInputStream(exchange.getRequestBody());
    return exchange.getRequestHeaders().containsKey("x-amz-decoded-content-length")
        ? unchunk(body)
        : body.readAllBytes();
  }

  /** The SDK sends chunks, each behind a line that starts with its size in hexadecimal. */
  private static byte[] unchunk(InputStream body) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (int size = chunkSize(body); size > 0; size = chunkSize(body)) {
      bytes.write(body.readNBytes(size));
      body.readNBytes(2);
    }
    body.readAllBytes();
    return bytes.toByteArray();
  }

  private static int chunkSize(InputStream body) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = body.read(); next != '\n' && next != -1; next = body.read()) {
      line.write(next);
    }
    return Integer.parseInt(line.toString(ISO_8859_1).split("[;\r]", 2)[0], 16);
  }
}
