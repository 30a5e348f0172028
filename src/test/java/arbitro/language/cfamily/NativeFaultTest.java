package arbitro.language.cfamily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.language.Trial;
import arbitro.model.spec.BuildSpec.Sanitizer;
import org.junit.jupiter.api.Test;

class NativeFaultTest {
  private static final String MISTAKES =
      """
      #include <stdio.h>
      #include <stdlib.h>
      int loop(int n) { return loop(n + 1) + 1; }
      void *make(void) { return malloc(24); }
      int main(void) {
        int *block = malloc(8), *none = NULL, big = 2147483647, c = getchar();
        if (c == 'o') block[2] = 1;
        free(block);
        if (c == 'u') return *block;
        if (c == 'd') free(block);
        if (c == 'l') for (int i = 0; i < 50; i++) make();
        if (c == 'i') big += c;
        if (c == 'r') loop(0);
        if (c == 'p') { fputs("==1==ERROR: AddressSanitizer: SEGV", stderr); return 1; }
        return 0;
      }
      """;

  @Test
  void sanitizerReportsBecomePlainWordsAtTheStudentsLine() {
    Trial.Built program =
        Trial.of("me/my list.c", MISTAKES)
            .sanitized(Sanitizer.values())
            .memory(32)
            .pinned()
            .built();
    assertThat(program.output("fine")).isEmpty();
    assertThat(program.fault("o"))
        .isEqualTo(
            "memory-error: The program writes outside a block of memory that it allocated. See my list.c, line 7.");
    assertThat(program.fault("u")).contains("reads memory that it has already freed", "line 9");
    assertThat(program.fault("d")).contains("frees the same memory twice", "line 10");
    assertThat(program.fault("l"))
        .startsWith("memory-error")
        .contains("never frees", "line 4", "in main at my list.c, line 11");
    assertThat(program.fault("i")).contains("signed integer overflow", "line 12");
    assertThat(program.fault("r")).contains("The stack overflowed", "line 3");
    assertThatThrownBy(() -> program.fault("p")).hasMessageStartingWith("EXITED 1");
  }

  @Test
  void leaksCostNothingUnlessAskedFor() {
    assertThat(Trial.of("a.c", MISTAKES).sanitized(Sanitizer.ADDRESS).built().output("l"))
        .isEmpty();
  }

  @Test
  void theCauseOfAnAbortIsNamed() {
    String source =
        """
        #include <cassert>
        #include <cstdio>
        #include <stdexcept>
        int main() {
          int c = getchar();
          if (c == 't') throw std::out_of_range("no such cell");
          if (c == 'm') return *new char[1UL << 60];
          assert(c == 'x');
        }
        """;
    Trial.Built program = Trial.of("a.cpp", source).built();
    assertThat(program.fault("t"))
        .isEqualTo("runtime-error: An exception was not caught: std::out_of_range: no such cell.");
    assertThat(program.fault("m")).startsWith("memory-limit");
    assertThat(program.fault("a"))
        .isEqualTo("runtime-error: An assertion failed: c == 'x'. See a.cpp, line 8.");
  }
}
