package gridsolver.lambda.jobs;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueReader;
import com.fasterxml.jackson.jr.ob.impl.JSONReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Lets jackson-jr bind a message's binary attributes, which SQSEvent holds as byte buffers. */
final class BinaryAttributes extends JacksonJrExtension {
  @Override
  protected void register(ExtensionContext context) {
    context.appendProvider(
        new ReaderWriterProvider() {
          @Override
          public @Nullable ValueReader findValueReader(JSONReader reader, Class<?> type) {
            return type == ByteBuffer.class ? new Base64Reader() : null;
          }
        });
  }

  private static final class Base64Reader extends ValueReader {
    Base64Reader() {
      super(ByteBuffer.class);
    }

    @Override
    public ByteBuffer read(JSONReader reader, JsonParser json) throws IOException {
      return ByteBuffer.wrap(Base64.getDecoder().decode(json.getValueAsString("")));
    }
  }
}
