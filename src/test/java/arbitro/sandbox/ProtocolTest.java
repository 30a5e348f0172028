package arbitro.sandbox;

import static arbitro.sandbox.Subject.doing;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.sandbox.Sandbox.Level;
import arbitro.sandbox.Sandbox.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Any bytes cross between the judge and a real runner unchanged, and nonsense is refused. */
class ProtocolTest {
  @Provide
  Arbitrary<Level> levels() {
    return Arbitraries.of(Subject.confined());
  }

  /** Sizes cluster around those of a terminal's line, a frame and a pipe. */
  @Provide
  Arbitrary<Blob> blobs() {
    return Combinators.combine(
            Arbitraries.of(0, 0, 998, 4094, 61_438, 65_534, 200_000),
            Arbitraries.integers().between(0, 4),
            Arbitraries.longs())
        .as(
            (base, extra, seed) -> {
              byte[] bytes = new byte[base + extra];
              new Random(seed).nextBytes(bytes);
              return Blob.of(bytes);
            });
  }

  @Provide
  Arbitrary<List<Blob>> messages() {
    return blobs().list().ofMaxSize(4);
  }

  @Provide
  Arbitrary<FileTree> trees() {
    Arbitrary<String> names =
        Arbitraries.strings().withChars("aZ -%\n*é漢").ofMinLength(1).ofMaxLength(6);
    Arbitrary<String> paths =
        names.list().ofMinSize(1).ofMaxSize(3).map(parts -> String.join("/", parts) + ".f");
    return Arbitraries.maps(paths, blobs()).ofMaxSize(4).map(FileTree::of);
  }

  @Property(seed = "20270115", tries = 60)
  void filesAndInputComeBackUnchanged(
      @ForAll("levels") Level level,
      @ForAll("trees") FileTree program,
      @ForAll("trees") FileTree files,
      @ForAll("blobs") Blob input) {
    Outcome outcome =
        Subject.sandbox(level)
            .run(
                new Step(
                    List.of("/bin/cat"),
                    Map.of(),
                    program,
                    files,
                    input,
                    List.of("./"),
                    Subject.ROOMY,
                    Subject.SYSTEM,
                    Step.Profile.RUN));
    assertThat(outcome.output()).isEqualTo(input);
    assertThat(outcome.files()).isEqualTo(program.under(files));
  }

  @Property(seed = "20270116", tries = 40)
  void eachTurnEchoesExactlyWhatWasSent(
      @ForAll("levels") Level level,
      @ForAll boolean terminal,
      @ForAll("messages") List<Blob> messages) {
    try (Running running =
        doing("cat").start(level, terminal ? Streams.TERMINAL : Streams.WATCHED_PIPES)) {
      assertThat(DialogueTest.turn(running)).isEmpty();
      for (Blob message : messages) {
        running.send(message.bytes());
        if (message.size() > 0) {
          assertThat(Blob.of(DialogueTest.turn(running).getBytes(ISO_8859_1))).isEqualTo(message);
        }
      }
      running.closeInput();
      assertThat(running.await().exitedWith(0)).isTrue();
    }
  }

  @Property(seed = "20270117", tries = 15)
  void theRunnerRefusesAFrameOutOfTurn(
      @ForAll("levels") Level level, @ForAll("strays") char type, @ForAll("blobs") Blob content)
      throws IOException {
    RunnerPool pool =
        new RunnerPool(new RunnerProgram(Subject.CACHE), Subject.sandbox(level).level(), List.of());
    try {
      Wire wire = pool.fresh(Subject.SYSTEM).wire();
      wire.putChunks(type, Arrays.copyOf(content.bytes(), 1 + content.size() % 50));
      wire.flush();
      assertThatThrownBy(wire::next).isInstanceOf(Wire.Refusal.class);
    } finally {
      pool.close();
    }
  }

  @Provide
  Arbitrary<Character> strays() {
    return Arbitraries.of(
        Wire.BEGIN, Wire.GO, Wire.DATA, Wire.PLAIN_FILE, Wire.ENDED, '\0', '\u00ff');
  }

  @Property(seed = "20270118", tries = 100)
  void theJudgeTakesNoiseForAFaultAndNeverForAnOutcome(@ForAll("blobs") Blob noise) {
    Wire wire = new Wire(new ByteArrayInputStream(noise.bytes()), OutputStream.nullOutputStream());
    assertThatThrownBy(() -> new Reply(wire).outcome()).isInstanceOf(IOException.class);
  }
}
