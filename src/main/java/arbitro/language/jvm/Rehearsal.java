package arbitro.language.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Does what students' programs do, so that the JDK classes it loads go into the class-data archive.
 */
public final class Rehearsal {
  private record Point(int x, String name) {}

  private Rehearsal() {}

  /** Prints nothing of interest. */
  public static void main(String[] args) throws IOException {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    byte[] input = "12 34 5.5 word\nline\n".getBytes(UTF_8);
    Scanner scanner = new Scanner(new ByteArrayInputStream(input), UTF_8);
    out.printf(
        "%d %5d %.2f %s %s %b%n",
        scanner.nextInt(),
        scanner.nextLong(),
        scanner.nextDouble(),
        scanner.next(),
        scanner.nextLine(),
        scanner.hasNextInt());
    String line =
        new BufferedReader(new InputStreamReader(new ByteArrayInputStream(input), UTF_8))
            .readLine();
    out.println(
        new StringTokenizer(line).nextToken()
            + new StreamTokenizer(new StringReader(line)).nextToken());

    List<Integer> numbers =
        Arrays.stream(line.split("\\s+", -1))
            .limit(2)
            .map(Integer::parseInt)
            .sorted(Comparator.reverseOrder())
            .collect(Collectors.toList());
    Map<Point, Long> counts =
        numbers.stream()
            .filter(n -> n > 0)
            .collect(Collectors.groupingBy(n -> new Point(n, line), Collectors.counting()));
    counts.forEach((point, count) -> out.println(point + " " + count));
    int[] array = numbers.stream().mapToInt(Integer::intValue).toArray();
    Arrays.sort(array);
    out.println(
        IntStream.of(array).max().orElse(0)
            + IntStream.range(0, 3).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
    numbers.sort(Comparator.comparingInt(n -> -n));
    out.println(
        List.of(
            new TreeSet<>(numbers),
            new PriorityQueue<>(numbers),
            new ArrayDeque<>(numbers),
            new LinkedHashSet<>(numbers)));
    out.println(
        new BigDecimal(BigInteger.TEN.pow(30))
            .add(BigDecimal.valueOf(new Random().nextDouble() + Math.random())));

    Path file = Files.writeString(Path.of("rehearsal.txt"), line);
    PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
    writer.println(Files.readAllLines(file) + new Scanner(file.toFile(), UTF_8).nextLine());
    writer.flush();
  }
}
