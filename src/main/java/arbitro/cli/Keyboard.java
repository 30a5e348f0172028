package arbitro.cli;

import arbitro.model.Blob;
import arbitro.sandbox.Outcome;
import arbitro.sandbox.Running;
import arbitro.sandbox.Sandbox;
import arbitro.sandbox.Step;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Connects a program in the sandbox to the user's own input and output. */
final class Keyboard {
  private Keyboard() {}

  static Outcome run(Context context, Sandbox sandbox, Step step) {
    // Someone who types needs prompts at once; a pipe needs standard error kept apart.
    boolean typed = context.terminals().contains("in");
    try (Running program =
        sandbox.start(step, typed ? Sandbox.Streams.TERMINAL : Sandbox.Streams.PIPES)) {
      Thread typist = new Thread(() -> forward(context.in(), program), "keyboard");
      typist.setDaemon(true);
      typist.start();
      while (true) {
        Running.Event event = program.next();
        if (event instanceof Running.Printed printed) {
          show(context, printed.bytes());
        } else if (event instanceof Running.Ended ended) {
          context.say(ended.outcome().errors().text());
          return ended.outcome();
        }
      }
    }
  }

  private static void show(Context context, Blob printed) {
    byte[] bytes = printed.bytes().clone();
    if (context.terminals().contains("out")) {
      for (int i = 0; i < bytes.length; i++) {
        // With no escape character, a stranger's program cannot command the terminal.
        bytes[i] = bytes[i] == 0x1b ? (byte) '?' : bytes[i];
      }
    }
    context.out().writeBytes(bytes);
    context.out().flush();
  }

  private static void forward(InputStream in, Running program) {
    byte[] buffer = new byte[8192];
    try {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        program.send(Arrays.copyOf(buffer, count));
      }
    } catch (IOException closed) {
      // An input that can no longer be read has ended.
    }
    program.closeInput();
  }
}
