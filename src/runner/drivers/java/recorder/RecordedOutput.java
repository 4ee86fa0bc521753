package check;

import java.io.*;
import java.nio.*;
import java.nio.charset.*;
import java.util.function.*;

/** For Recorder: passes what is written on to standard output at once, and tells it as text. */
final class RecordedOutput extends OutputStream {
  private final PrintStream own;
  private final Consumer<String> listener;
  private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  /** The start of a character whose other bytes are still to come. */
  private ByteBuffer rest = ByteBuffer.allocate(0);

  private RecordedOutput(PrintStream own, Consumer<String> listener) {
    this.own = own;
    this.listener = listener;
  }

  static void install(Consumer<String> listener) {
    PrintStream own = System.out;
    try {
      System.setOut(new PrintStream(new RecordedOutput(own, listener), false, "UTF-8") {
        @Override public void close() {
          // CheckDriver's stream, which is of a class of its own, stays open.
          if (own.getClass() == PrintStream.class) super.close();
        }
      });
    } catch (UnsupportedEncodingException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Override public void write(int octet) {
    own.write(octet);
    tell(new byte[] {(byte) octet}, 0, 1);
  }

  @Override public void write(byte[] bytes, int start, int length) {
    own.write(bytes, start, length);
    tell(bytes, start, length);
  }

  @Override public void flush() {
    own.flush();
  }

  @Override public void close() {
    own.close();
  }

  private void tell(byte[] bytes, int start, int length) {
    rest = ByteBuffer.wrap(ByteBuffer.allocate(rest.remaining() + length).put(rest).put(bytes, start, length).array());
    CharBuffer text = CharBuffer.allocate(rest.remaining());
    decoder.decode(rest, text, false);
    if (text.position() > 0) listener.accept(new String(text.array(), 0, text.position()));
  }
}
