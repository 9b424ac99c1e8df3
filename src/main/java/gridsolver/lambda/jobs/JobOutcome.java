package gridsolver.lambda.jobs;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.CaseCounts;
import gridsolver.api.JsonWritable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How a job's run ended.
 *
 * @param counts null if the job goes on in the state machine
 * @param written the result that this run stored; null if an earlier run's was left in place
 */
record JobOutcome(S3Location output, @Nullable CaseCounts counts, @Nullable JobResult written)
    implements JsonWritable {
  @Override
  public void writeFields(JsonGenerator json) throws IOException {
    json.writeStringField("output", output.toString());
    if (counts != null) {
      json.writeNumberField("solved", counts.solved());
      json.writeNumberField("failed", counts.failed());
      json.writeNumberField("unproven", counts.unproven());
    }
  }
}
