import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * {@code ArbitroHarness CLASS [METHOD]} runs a JUnit class and prints a line as each method ends:
 * {@code PASSWORD passed|failed|skipped METHOD BASE64-TRACE}. The password is the first line of
 * input, read before any student's class is loaded. What those classes print goes to stderr.
 */
public final class ArbitroHarness implements TestExecutionListener {
  private static final int FINISHED = 86;
  private static final int TRACE_CHARACTERS = 16_000;

  private final PrintStream results =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  private final String password;
  private final String testClass;

  /** By name, how many overloads are still to end. */
  private final Map<String, Integer> pending = new HashMap<>();

  private final Map<String, String> verdicts = new HashMap<>();
  private final Map<String, Throwable> failures = new HashMap<>();
  private TestPlan plan;

  private ArbitroHarness(String password, String testClass) {
    this.password = password;
    this.testClass = testClass;
  }

  public static void main(String[] args) throws IOException {
    StringBuilder password = new StringBuilder();
    for (int c = System.in.read(); c > '\n'; c = System.in.read()) {
      password.append((char) c);
    }
    System.setOut(System.err);
    ArbitroHarness harness = new ArbitroHarness(password.toString(), args[0]);
    PostDiscoveryFilter wanted =
        test ->
            FilterResult.includedIf(
                args.length == 1 || harness.nameOf(test.getSource()).equals(Optional.of(args[1])));
    // A submission's own files must not be able to register listeners or change settings.
    LauncherConfig closed =
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build();
    LauncherFactory.create(closed)
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .enableImplicitConfigurationParameters(false)
                .selectors(DiscoverySelectors.selectClass(args[0]))
                .filters(wanted)
                .build(),
            harness);
    // A thread that the program left running must not hold the JVM.
    Runtime.getRuntime().halt(FINISHED);
  }

  @Override
  public void testPlanExecutionStarted(TestPlan testPlan) {
    plan = testPlan;
    for (TestIdentifier root : plan.getRoots()) {
      for (TestIdentifier test : plan.getDescendants(root)) {
        nameOf(test.getSource()).ifPresent(name -> pending.merge(name, 1, Integer::sum));
      }
    }
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    executionFinished(test, TestExecutionResult.aborted(null));
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Optional<TestIdentifier> method = methodOf(test);
    if (method.isPresent()) {
      String name = nameOf(method.get().getSource()).orElseThrow();
      boolean whole = method.get().equals(test);
      note(name, result, whole);
      if (whole && pending.merge(name, -1, Integer::sum) == 0) {
        report(name);
      }
      return;
    }
    // A class has ended: its methods that never ran share its fate, such as a failed @BeforeAll.
    for (TestIdentifier inside : plan.getDescendants(test)) {
      Optional<String> name =
          nameOf(inside.getSource()).filter(each -> pending.getOrDefault(each, 0) > 0);
      if (name.isPresent() && result.getStatus() != TestExecutionResult.Status.SUCCESSFUL) {
        pending.put(name.get(), 0);
        note(name.get(), result, true);
        report(name.get());
      }
    }
  }

  private void note(String name, TestExecutionResult result, boolean whole) {
    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
      verdicts.put(name, "failed");
    } else if (whole && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      verdicts.putIfAbsent(name, "passed");
    }
    if (whole || result.getStatus() == TestExecutionResult.Status.FAILED) {
      result.getThrowable().ifPresent(thrown -> failures.putIfAbsent(name, thrown));
    }
  }

  private void report(String name) {
    StringWriter trace = new StringWriter();
    if (failures.containsKey(name)) {
      failures.get(name).printStackTrace(new PrintWriter(trace));
    }
    String start =
        trace.getBuffer().substring(0, Math.min(trace.getBuffer().length(), TRACE_CHARACTERS));
    String encoded = Base64.getEncoder().encodeToString(start.getBytes(UTF_8));
    results.print(
        "\n"
            + password
            + " "
            + verdicts.getOrDefault(name, "skipped")
            + " "
            + name
            + " "
            + encoded
            + "\n");
  }

  /** The outermost method around a test, so that repetitions and parameters fold into it. */
  private Optional<TestIdentifier> methodOf(TestIdentifier test) {
    return plan.getParent(test)
        .flatMap(this::methodOf)
        .or(() -> nameOf(test.getSource()).map(name -> test));
  }

  /** A method of a nested class is called {@code Inner.method}. */
  private Optional<String> nameOf(Optional<TestSource> source) {
    return source
        .filter(MethodSource.class::isInstance)
        .map(MethodSource.class::cast)
        .map(
            method -> {
              String owner = method.getClassName();
              String nested =
                  owner.startsWith(testClass + "$")
                      ? owner.substring(testClass.length() + 1).replace('$', '.') + "."
                      : "";
              return nested + method.getMethodName();
            });
  }
}
