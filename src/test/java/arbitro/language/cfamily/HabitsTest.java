package arbitro.language.cfamily;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.language.Trial;
import arbitro.model.spec.BuildSpec.Habit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HabitsTest {
  private static final String WINDOWS_PROGRAM =
      """
      #include <STDIO.H>
      #include <conio.h>
      #include <Windows.h>
      #include "Inc\\Limits2.h"
      void main() {
        char text[LONGEST], digits[LONGEST], letter;
        int n;
        char vowels[] = {'a', 'è'};
        system("CLS");
        gets(text);
        getch();
        scanf("%d", &n);
        fflush(stdin);
        scanf("%c", &letter);
        Sleep(60000);
        printf("%s %s %c %I64d", strupr(strrev(text)), itoa(n, digits, 2), letter, 1LL << 40);
        system("PAUSE");
        if (n > 0) return;
        getch();
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a.cpp"})
  void devCppHabitsCostNothing(String name) {
    Trial trial =
        Trial.of(name, WINDOWS_PROGRAM, "inc/limits2.h", "#define LONGEST 40\n")
            .habits(Habit.DEV_CPP);
    assertThat(trial.built().output("abc\n10\nx\n")).isEqualTo("CBA 1010 x 1099511627776");
  }

  @Test
  void withoutTheHabitTheyFail() {
    assertThat(Trial.of("a.c", "#include <conio.h>\nint main() {}").errors()).contains("conio.h");
    assertThat(Trial.of("a.c", "#include \"B.h\"\nint main() {}", "b.h", "").errors())
        .contains("B.h");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a.cpp"})
  void borlandsRandomDrawsBelowItsBound(String name) {
    String source =
        "#include <stdio.h>\nint main() { randomize(); int top = 0; for (int i = 0; i < 999; i++) { int r = random(4); top = r > top ? r : top; } printf(\"%d\", top); }";
    assertThat(Trial.of(name, source).habits(Habit.BORLAND).output()).isEqualTo("3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a.cpp"})
  void ownDefinitionsWin(String name) {
    String source =
        """
        #include <stdio.h>
        #include <stdlib.h>
        int random(int low, int high);
        int randomize(int n) { return n; }
        void itoa(int n, char s[]) { s[0] = '0' + n; }
        int delay = 4;
        int main() { char s[2] = ""; itoa(3, s); printf("%d %d %s %d", random(1, 9), randomize(2), s, delay); }
        int random(int low, int high) { return low; }
        """;
    assertThat(Trial.of(name, source).habits(Habit.values()).output()).isEqualTo("1 2 3 4");
  }

  @Test
  void aPinnedClockDependsOnTheSeedAlone() {
    String source =
        """
        #include <chrono>
        #include <cstdio>
        #include <cstdlib>
        #include <sys/time.h>
        #include <unistd.h>
        int main() {
          timeval now;
          gettimeofday(&now, nullptr);
          long start = time(nullptr);
          while (time(nullptr) < start + 2) {}
          printf("%ld %ld %ld %d %ld %ld %s", start, now.tv_usec, clock(), getpid(),
                 std::chrono::system_clock::now().time_since_epoch().count(),
                 std::chrono::steady_clock::now().time_since_epoch().count(), getenv("ARBITRO_SEED"));
        }
        """;
    Trial trial = Trial.of("a.cpp", source).pinned();
    Trial.Built program = trial.built();
    String first = program.output("", 1);
    assertThat(program.output("another input, so that it runs again", 1)).isEqualTo(first);
    assertThat(program.output("", 2).split(" ")).hasSize(7).doesNotContain(first.split(" "));
  }
}
