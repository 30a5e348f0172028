package arbitro.language.jvm;

import arbitro.language.support.Builds;
import arbitro.language.support.Launch;
import arbitro.language.support.Tool;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Hash;
import arbitro.model.Limits;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Steps;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Starts students' programs.
 *
 * @param archive the folder of the JDK's commonest classes, already parsed; absent where the JVM
 *     cannot make one
 */
record Jvm(Tool java, Optional<Path> archive) {
  private static final String ARCHIVE = "classes.jsa";
  private static final String CLASS_LIST = "classes.txt";

  /** The JVM's own share of the heap, and the part that a collector cannot hand out. */
  private static final long HEAP_ALLOWANCE = 16 * Limits.MIB;

  /** What it needs beside the heap: code, compilers, class data and the collector's tables. */
  private static final long OWN_MEMORY = 160 * Limits.MIB;

  /** The least of that which any JVM has in use. */
  private static final long RESIDENT = 24 * Limits.MIB;

  /** Room for a few million calls. */
  private static final long AMPLE_STACK = 128 * Limits.MIB;

  private static final long LARGEST_STACK = 1024 * Limits.MIB;
  // Only with G1 does Java 17 take the JDK's start-up objects from the archive, or let one array
  // fill the heap.
  private static final List<String> OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseG1GC",
          "-XX:ParallelGCThreads=1",
          "-XX:ActiveProcessorCount=2",
          // CPU time is what counts, not pauses: no marking in the background, and little copying.
          "-XX:InitiatingHeapOccupancyPercent=100",
          "-XX:-G1UseAdaptiveIHOP",
          "-XX:MaxTenuringThreshold=1",
          "-XX:MaxGCPauseMillis=5000",
          // These save a short run 25 ms: the archive is not moved, and start-up code is not
          // compiled.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          "-XX:Tier3InvocationThreshold=2000",
          "-XX:Tier3MinInvocationThreshold=1000",
          "-XX:Tier3CompileThreshold=10000",
          "-XX:-UsePerfData",
          "-XX:+DisableAttachMechanism",
          // The JVM's warnings would go to standard output.
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          // With reserved pages, a stack overflow spends seconds walking the stack.
          "-XX:StackReservedPages=0",
          "-XX:-OmitStackTraceInFastThrow",
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Djava.awt.headless=true");

  /** Makes the archive, unless an earlier run has. */
  static Jvm prepare(Jdk jdk, Steps steps) {
    Tool java = jdk.tool("java");
    FileTree rehearsal = Guests.classFiles(Rehearsal.class);
    Hash key =
        Hash.builder()
            .add("class data")
            .add(java.toolchain().fingerprint())
            .add(rehearsal.hash())
            .add(OPTIONS)
            .build();
    Path folder = steps.shared(key, () -> archive(java, rehearsal, steps.sandbox()));
    return new Jvm(java, Optional.of(folder).filter(found -> Files.exists(found.resolve(ARCHIVE))));
  }

  /** The command that starts a class, yet to be {@linkplain #equip equipped}. */
  Launch.Invocation invocation(
      List<String> classPath, List<String> options, String mainClass, Limits limits) {
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), mainClass));
    return Launch.Invocation.bare(java.command(arguments), limits, java.toolchain());
  }

  /** The heap may take the whole memory limit, beside what the JVM itself needs. */
  Launch.Invocation equip(Launch.Invocation bare) {
    long memory = bare.limits().memoryBytes();
    List<String> command = new ArrayList<>(bare.command());
    if (command.get(0).equals(java.executable().toString())) {
      List<String> options = new ArrayList<>(OPTIONS);
      archive.ifPresent(folder -> options.add("-XX:SharedArchiveFile=" + folder.resolve(ARCHIVE)));
      options.add("-Xmx" + (memory + HEAP_ALLOWANCE) / 1024 + "k");
      options.add("-Xss" + Math.max(1, stack(memory) / Limits.MIB) + "m");
      command.addAll(1, options);
    }
    Limits limits = bare.limits().withMemory(memory + memory / 8 + OWN_MEMORY);
    Launch.Invocation equipped =
        new Launch.Invocation(command, bare.env(), limits, bare.toolchain(), bare.profile());
    return archive.map(equipped::seeing).orElse(equipped);
  }

  /**
   * Whether the whole heap was in use. A heap that fills with small objects takes seconds of
   * collecting before an OutOfMemoryError, so the time limit usually comes first.
   */
  static boolean filledHeap(Limits limits, Outcome.Usage usage) {
    return usage.peakBytes() >= limits.memoryBytes() + HEAP_ALLOWANCE + RESIDENT;
  }

  /** Unwinding takes 5 ms a MiB, and an endless recursion should overflow before its time is up. */
  private static long stack(long memory) {
    return Math.min(LARGEST_STACK, Math.max(memory / 2, Math.min(memory, AMPLE_STACK)));
  }

  private static FileTree archive(Tool java, FileTree rehearsal, Sandbox sandbox) {
    List<String> rehearse = new ArrayList<>(OPTIONS);
    rehearse.addAll(
        List.of("-XX:DumpLoadedClassList=" + CLASS_LIST, "-cp", ".", Rehearsal.class.getName()));
    Outcome listed =
        sandbox.run(
            Builds.step(java.command(rehearse), rehearsal, List.of(CLASS_LIST), java.toolchain()));
    if (!listed.exitedWith(0)) {
      return FileTree.EMPTY;
    }
    // With none of our classes in it, the archive is valid under any class path.
    String jdkClasses =
        listed
            .files()
            .get(CLASS_LIST)
            .orElse(Blob.EMPTY)
            .text()
            .lines()
            .filter(line -> !line.contains("arbitro"))
            .collect(Collectors.joining("\n", "", "\n"));
    List<String> dump =
        List.of(
            "-Xshare:dump",
            "-XX:+UseG1GC",
            "-Xmx128m",
            "-XX:SharedClassListFile=" + CLASS_LIST,
            "-XX:SharedArchiveFile=" + ARCHIVE);
    Outcome dumped =
        sandbox.run(
            Builds.step(
                java.command(dump),
                FileTree.of(CLASS_LIST, Blob.of(jdkClasses)),
                List.of(ARCHIVE),
                java.toolchain()));
    return dumped.exitedWith(0) ? dumped.files() : FileTree.EMPTY;
  }
}
