package arbitro.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arbitro.model.Blob;
import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.cohort.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.io.file.PathUtils;

/**
 * Whatever is done to a sheet or an archive, the answer is a result or a refusal, never a crash.
 */
class MangledInputTest {
  private static final String SOURCE = "int main(void) { return 0; }\n";
  private static final List<String> ROSTERS =
      List.of(
          "student,name,submitted,extension\na,\"Uno, Tizio\",2025-03-04T10:00+01:00,2d\nb,Caia,13/03/2025 9:05 PM,4 March 2025\n",
          "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),Feedback comments\n"
              + "Participant 1,a,Until: 5 March 2025 10:00,,10.00,\"Monday, 3 March 2025, 2:05 PM\",-,\n",
          "Student,ID,SIS Login ID,Section,Sum (1)\nPoints Possible,,,,10\nTizio,12,a,A,EX\n");
  private static final byte[] TYPED = ",;\t\"\n\r -:./0139aé\0".getBytes(ISO_8859_1);

  private Path home;
  private Path plain;
  private Map<String, byte[]> archives;

  @BeforeProperty
  void makeFiles() throws IOException {
    home = Files.createTempDirectory("mangled");
    plain = Packed.folder(home.resolve("class"), "a.c", SOURCE);
    byte[] tar = Packed.tar("lab/main.c", SOURCE);
    archives =
        new TreeMap<>(
            Map.of(
                "w.zip",
                Packed.zip("lab/main.c", SOURCE),
                "w.tgz",
                Packed.gzip(tar),
                "w.txz",
                Packed.xz(tar),
                "w.7z",
                Packed.sevenZip("lab/main.c", SOURCE)));
  }

  @AfterProperty
  void deleteFiles() throws IOException {
    PathUtils.deleteDirectory(home);
  }

  @Property(seed = "7", tries = 600)
  void aMangledArchiveNeverGivesOtherSource(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String name = List.copyOf(archives.keySet()).get(random.nextInt(archives.size()));
    byte[] anyBytes = new byte[8];
    random.nextBytes(anyBytes);
    Work work =
        Programs.read(
            List.of(
                Files.write(home.resolve(name), mangled(archives.get(name), anyBytes, random))));
    if (work instanceof Work.Readable readable) {
      assertThat(readable.program().files().files().values()).containsExactly(Blob.of(SOURCE));
    } else {
      assertThat(work)
          .isInstanceOfSatisfying(
              Work.Unreadable.class,
              unreadable ->
                  assertThat(unreadable.reason().in(Lang.EN))
                      .contains(name)
                      .doesNotContain("Exception"));
    }
  }

  @Property(seed = "7", tries = 600)
  void aMangledSheetIsReadOrRefusedByName(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Classroom room = new Classroom(home).due("2025-03-03T23:59", Duration.ZERO);
    int pick = random.nextInt(ROSTERS.size() + 1);
    if (pick < ROSTERS.size()) {
      room.roster(mangled(ROSTERS.get(pick).getBytes(UTF_8), TYPED, random));
    } else {
      room.adjustments(
          mangled(
              "student;points;reason;exercise\na;-1,5;\"x;y\";sum\n".getBytes(UTF_8),
              TYPED,
              random));
    }
    try {
      assertThat(room.read(plain).summary()).anyMatch(row -> row.endsWith(": a.c"));
    } catch (InputException refused) {
      assertThat(refused).hasMessageContaining(".csv");
    }
  }

  private static byte[] mangled(byte[] original, byte[] alphabet, Random random) {
    byte[] bytes =
        random.nextInt(8) == 0
            ? Arrays.copyOf(original, 1 + random.nextInt(original.length))
            : original.clone();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      bytes[random.nextInt(bytes.length)] = alphabet[random.nextInt(alphabet.length)];
    }
    return bytes;
  }
}
