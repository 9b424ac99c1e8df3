package gridsolver.lambda.jobs;

import gridsolver.api.CaseCounts;
import java.util.HashMap;
import java.util.Map;

/** An S3 object as it was at one moment. */
record ObjectVersion(String etag, long size, Map<String, String> metadata) {
  /** The metadata of a result, or of a partial result: its counts, and one field more. */
  static Map<String, String> metadataOf(CaseCounts counts, String name, String value) {
    Map<String, String> metadata = new HashMap<>(Map.of(name, value));
    metadata.put("solved", Long.toString(counts.solved()));
    metadata.put("unproven", Long.toString(counts.unproven()));
    metadata.put("failed", Long.toString(counts.failed()));
    return metadata;
  }

  CaseCounts counts() {
    return new CaseCounts(number("solved"), number("unproven"), number("failed"));
  }

  long number(String name) {
    return Long.parseLong(metadata.getOrDefault(name, "0"));
  }
}
