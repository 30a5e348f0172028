package arbitro.submission.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Message;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** Lists a zip. Its files are unpacked one by one, when they are read. */
final class Zips {
  // The other methods need a native library, or a dictionary of the archive's own choosing.
  private static final Set<Integer> METHODS =
      Set.of(
          ZipEntry.STORED,
          ZipEntry.DEFLATED,
          ZipMethod.ENHANCED_DEFLATED.getCode(),
          ZipMethod.BZIP2.getCode());

  private final String name;
  private final MeteredChannel channel;
  private final ZipFile zip;

  private Zips(String name, SeekableByteChannel source, Quota index) throws IOException {
    this.name = name;
    this.channel = new MeteredChannel(source, index);
    try {
      this.zip =
          ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get();
    } catch (IOException e) {
      throw e.getCause() instanceof IOException cause ? cause : e;
    }
    channel.stopMetering();
  }

  /** Adds the zip's entries to {@code members}, and returns what to close after reading them. */
  static Closeable list(String name, SeekableByteChannel source, Budget budget, Members members)
      throws IOException {
    Zips archive = new Zips(name, source, budget.index());
    for (ZipArchiveEntry entry : Collections.list(archive.zip.getEntries())) {
      String path = pathOf(entry);
      if (path.endsWith("/") || path.endsWith("\\")) {
        members.addFolder(path);
      } else if (entry.isUnixSymlink()) {
        members.add(path, new Node.Special(""));
      } else {
        members.add(path, new Node.Leaf("", entry.getSize(), () -> archive.open(entry)));
      }
    }
    return archive.zip;
  }

  /** macOS writes UTF-8 without saying so, and Windows its DOS code page. */
  private static String pathOf(ZipArchiveEntry entry) {
    if (entry.getExtraField(UnicodePathExtraField.UPATH_ID)
        instanceof UnicodePathExtraField unicode) {
      CRC32 ofName = new CRC32();
      ofName.update(entry.getRawName());
      if (ofName.getValue() == unicode.getNameCRC32()) {
        return new String(unicode.getUnicodeName(), UTF_8);
      }
    }
    return Names.decode(entry.getRawName(), "IBM437");
  }

  private InputStream open(ZipArchiveEntry entry) throws Refusal {
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new Refusal(Message.of("submission.password", name));
    }
    if (!METHODS.contains(entry.getMethod())) {
      throw new Refusal(Message.of("submission.method", name));
    }
    // Finding the data moves the channel's position, which the library's streams guard with this
    // lock.
    synchronized (channel) {
      try {
        return new Verified(zip.getInputStream(entry), entry);
      } catch (IOException | RuntimeException e) {
        throw Refusal.damaged(name, e);
      }
    }
  }

  /** The library checks neither size nor CRC, and damaged source must not be graded as written. */
  private final class Verified extends InputStream {
    private final InputStream in;
    private final ZipArchiveEntry entry;
    private final CRC32 crc = new CRC32();
    private long size;

    Verified(InputStream in, ZipArchiveEntry entry) {
      this.in = in;
      this.entry = entry;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      try {
        int count = in.read(bytes, offset, length);
        crc.update(bytes, offset, Math.max(0, count));
        size += Math.max(0, count);
        if (size > entry.getSize()
            || (count < 0 && (size < entry.getSize() || crc.getValue() != entry.getCrc()))) {
          throw new IOException(Names.path(pathOf(entry)) + " fails its checksum");
        }
        return count;
      } catch (IOException | RuntimeException e) {
        throw Refusal.damaged(name, e);
      }
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
