package arbitro.submission.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.jspecify.annotations.Nullable;

/** Bounds what a library reads, and so keeps in memory, while it loads a table of contents. */
final class MeteredChannel implements SeekableByteChannel {
  private final SeekableByteChannel source;
  private @Nullable Quota quota;

  MeteredChannel(SeekableByteChannel source, Quota quota) {
    this.source = source;
    this.quota = quota;
  }

  void stopMetering() {
    quota = null;
  }

  @Override
  public int read(ByteBuffer target) throws IOException {
    int count = source.read(target);
    if (quota != null && count > 0) {
      quota.spend(count);
    }
    return count;
  }

  @Override
  public long position() throws IOException {
    return source.position();
  }

  @Override
  public SeekableByteChannel position(long position) throws IOException {
    source.position(position);
    return this;
  }

  @Override
  public long size() throws IOException {
    return source.size();
  }

  @Override
  public int write(ByteBuffer bytes) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return source.isOpen();
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
