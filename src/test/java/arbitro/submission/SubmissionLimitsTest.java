package arbitro.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.cohort.Work;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Past a limit one student is unreadable, with the reason, and the next is read as usual. */
class SubmissionLimitsTest {
  @TempDir Path home;

  private String reasonFor(String name, byte[] content) throws IOException {
    Classroom.Read read = new Classroom(home).folder("a/" + name, content, "b.c", "x");
    assertThat(read.get("b").content()).isEqualTo("b.c");
    assertThat(read.get("a").work()).isInstanceOf(Work.Unreadable.class);
    return read.get("a").content();
  }

  private static Object[] many(String folder, int count) {
    return IntStream.range(0, count)
        .boxed()
        .flatMap(i -> Stream.of(folder + i + ".c", ""))
        .toArray();
  }

  private static int find(byte[] bytes, String mark) {
    return new String(bytes, ISO_8859_1).lastIndexOf(mark);
  }

  private static void putCrc(byte[] bytes, int at, int from, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, length);
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(at, (int) crc.getValue());
  }

  @Test
  void tooManyFilesUnlessTheyAreLitter() throws IOException {
    assertThat(reasonFor("w.zip", Packed.zip(many("src/", 5001))))
        .isEqualTo("it holds more than 5000 files");
    Object[] withLitter =
        Stream.concat(Stream.of(many(".git/", 5001)), Stream.of("main.c", "x")).toArray();
    assertThat(
            new Classroom(home)
                .folder("a.zip", Packed.zip(withLitter), "b.c", "x")
                .get("a")
                .content())
        .isEqualTo("main.c");
  }

  @Test
  void tooMuchTextButNotALargeBinary() throws IOException {
    Path folder =
        Packed.folder(
            home.resolve("class"), "a/main.c", "x".repeat(9000), "b/main.c", "x", "b/core", "");
    for (String name : List.of("a/main.c", "b/core")) {
      try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
        sparse.setLength(65L << 20);
      }
    }
    assertThat(new Classroom(home).read(folder).summary())
        .containsExactly("a: it is larger than 64MiB", "b: main.c");
  }

  @Test
  void anArchiveThatClaimsToBeHugeIsNotUnpacked() throws IOException {
    byte[] zip = Packed.zip("inner.zip", "x");
    ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(find(zip, "PK\1\2") + 24, 1 << 30);
    assertThat(reasonFor("w.zip", zip)).isEqualTo("its archives expand to more than 512MiB");
  }

  @Test
  void aFileLargerThanItClaimsOrDamagedIsCorrupt() throws IOException {
    for (int field : new int[] {16, 24}) {
      byte[] zip = Packed.zip("main.c", "x".repeat(100_000));
      ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(find(zip, "PK\1\2") + field, 10);
      assertThat(reasonFor("w.zip", zip))
          .isEqualTo("w.zip is a corrupt archive (main.c fails its checksum)");
    }
  }

  @Test
  void nestingAndDepth() throws IOException {
    byte[] zip = Packed.zip("main.c", "x");
    for (int i = 0; i < 4; i++) {
      zip = Packed.zip("again.zip", zip);
    }
    assertThat(reasonFor("w.zip", zip)).isEqualTo("its archives are nested more than 4 deep");
    assertThat(reasonFor("w.zip", Packed.zip("d/".repeat(5000) + "main.c", "x")))
        .contains("more than 40 deep");
    TarArchiveEntry longName =
        new TarArchiveEntry("././@LongLink", TarConstants.LF_GNUTYPE_LONGNAME);
    longName.setSize(1 << 20);
    byte[] tar = new byte[2 << 20];
    longName.writeEntryHeader(tar);
    assertThat(reasonFor("w.tgz", Packed.gzip(tar))).contains("far too long");
  }

  @Test
  void aHugeDictionaryIsNeverAllocated() throws IOException {
    byte oneGib = 36;
    byte[] xz = Packed.xz(Packed.tar("main.c", "x"));
    xz[16] = oneGib;
    putCrc(xz, 20, 12, 8);
    assertThat(reasonFor("w.tar.xz", xz))
        .isEqualTo("w.tar.xz needs more than 128MiB of memory to unpack");

    byte[] seven = Packed.sevenZip("main.c", "x");
    seven[find(seven, "\u0021\u0021\u0001") + 3] = oneGib;
    int header = 32 + seven[12];
    putCrc(seven, 28, header, seven.length - header);
    putCrc(seven, 8, 12, 20);
    assertThat(reasonFor("w.7z", seven))
        .isEqualTo("w.7z needs more than 128MiB of memory to unpack");
  }

  @Test
  void archivesThatCannotBeOpenedSayWhy() throws IOException {
    byte[] zip = Packed.zip("main.c", "x");
    assertThat(reasonFor("w.zip", "Rar!\u001a\7".getBytes(UTF_8)))
        .contains("w.zip is a RAR archive");
    assertThat(reasonFor("w.zip", Arrays.copyOf(zip, 40))).contains("w.zip is a corrupt archive");
    assertThat(reasonFor("w.zip", new byte[0])).isEqualTo("w.zip is an empty file");
    byte[] tgz = Packed.gzip(Packed.tar("main.c", "x"));
    assertThat(reasonFor("w.tgz", Arrays.copyOf(tgz, tgz.length - 6)))
        .contains("w.tgz is a corrupt archive");
    zip[find(zip, "PK\1\2") + 8] |= 1;
    assertThat(reasonFor("w.zip", zip)).isEqualTo("w.zip is protected by a password");
  }
}
