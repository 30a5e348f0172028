package arbitro.submission.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.Message;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** Unpacks the formats that can only be read from start to end, into a spool. */
record Unpacker(String name, Spool spool, Budget budget, Members members) {
  private static final int DICTIONARY_KIB = (int) (Quota.DICTIONARY_BYTES / 1024);
  private static final int TAR_BLOCK = 512;
  private static final int HEADER_BYTES = 128 * 1024;

  void sevenZip(SeekableByteChannel channel) throws IOException {
    try (SevenZFile archive =
        SevenZFile.builder()
            .setSeekableByteChannel(channel)
            .setMaxMemoryLimitKiB(DICTIONARY_KIB)
            .get()) {
      for (SevenZArchiveEntry entry = archive.getNextEntry();
          entry != null;
          entry = archive.getNextEntry()) {
        String path = Objects.requireNonNullElse(entry.getName(), FileKind.stem(name));
        if (entry.isDirectory()) {
          members.addFolder(path);
        } else {
          Node.Leaf file = store(archive.getInputStream(entry), entry.getSize());
          members.add(path, isLink(entry) ? new Node.Special("") : file);
        }
      }
    }
  }

  /** A tar, compressed or not, or one compressed file. */
  void stream(String magic, InputStream raw) throws IOException {
    InputStream buffered = new BufferedInputStream(raw);
    InputStream plain = decompressed(magic, buffered);
    try (InputStream in = new BufferedInputStream(plain)) {
      in.mark(TAR_BLOCK);
      byte[] head = in.readNBytes(TAR_BLOCK);
      in.reset();
      if (isTar(head)) {
        tar(in);
      } else if (plain != buffered && name.matches("(?i).*(?<!\\.tar)\\.(gz|bz2|xz)")) {
        members.add(FileKind.stem(name), spool.add(in, budget.bytes()));
      } else {
        throw new Refusal(Message.of("submission.no-archive", name));
      }
    }
  }

  private static InputStream decompressed(String magic, InputStream in) throws IOException {
    if (magic.startsWith("\u001f\u008b")) {
      return GzipCompressorInputStream.builder()
          .setInputStream(in)
          .setDecompressConcatenated(true)
          .get();
    }
    if (magic.startsWith("\u00fd7zXZ")) {
      return new XZInputStream(in, DICTIONARY_KIB);
    }
    return magic.startsWith("BZh") ? new BZip2CompressorInputStream(in, true) : in;
  }

  private static boolean isTar(byte[] head) {
    try {
      return head.length == TAR_BLOCK
          && (Arrays.equals(head, new byte[TAR_BLOCK]) || TarUtils.verifyCheckSum(head));
    } catch (IllegalArgumentException notOctal) {
      return false;
    }
  }

  private void tar(InputStream in) throws IOException {
    Meter meter = new Meter(in);
    // Latin-1 keeps each byte of a name, to be decoded once its charset can be told.
    TarArchiveInputStream archive = new TarArchiveInputStream(meter, ISO_8859_1.name());
    for (TarArchiveEntry entry = next(archive, meter);
        entry != null;
        entry = next(archive, meter)) {
      budget.index().spend(entry.getName().length());
      if (!entry.isCheckSumOK()) {
        throw new IOException("a header fails its checksum");
      }
      String path = pathOf(entry);
      Node.Leaf file = store(archive, entry.isDirectory() ? 0 : entry.getRealSize());
      if (entry.isDirectory()) {
        members.addFolder(path);
      } else {
        members.add(path, isSpecial(entry) ? new Node.Special("") : file);
      }
    }
    // The compressor's own checksum comes last.
    spool.add(in, budget.bytes());
  }

  /** The library holds long names and extended headers in memory, whatever size they claim. */
  private @Nullable TarArchiveEntry next(TarArchiveInputStream archive, Meter meter)
      throws IOException {
    meter.quota = new Quota(HEADER_BYTES, Message.of("submission.long-header", name));
    TarArchiveEntry entry = archive.getNextEntry();
    meter.quota = null;
    return entry;
  }

  /** Of a file that no submission could use, only the start is kept, which tells what it is. */
  private Node.Leaf store(InputStream in, long size) throws IOException {
    budget.bytes().require(size);
    if (size <= Quota.EXPANDED_BYTES) {
      return spool.add(in, budget.bytes());
    }
    budget.bytes().spend(size);
    byte[] head = in.readNBytes(Collector.SNIFFED_BYTES);
    in.transferTo(OutputStream.nullOutputStream());
    return new Node.Leaf("", size, () -> new ByteArrayInputStream(head));
  }

  private static String pathOf(TarArchiveEntry entry) {
    String path = entry.getName();
    boolean undecoded = ISO_8859_1.newEncoder().canEncode(path);
    return undecoded ? Names.decode(path.getBytes(ISO_8859_1), "windows-1252") : path;
  }

  private static boolean isSpecial(TarArchiveEntry entry) {
    return entry.isSymbolicLink()
        || entry.isLink()
        || entry.isFIFO()
        || entry.isBlockDevice()
        || entry.isCharacterDevice();
  }

  /** On Unix, 7-Zip keeps the file's mode in the upper half of the Windows attributes. */
  private static boolean isLink(SevenZArchiveEntry entry) {
    return entry.getHasWindowsAttributes() && entry.getWindowsAttributes() >>> 28 == 0xA;
  }

  private static final class Meter extends ProxyInputStream {
    private @Nullable Quota quota;

    Meter(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) throws IOException {
      if (quota != null && count > 0) {
        quota.spend(count);
      }
    }
  }
}
