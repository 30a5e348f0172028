package arbitro.language.support;

import arbitro.model.Blob;
import java.util.HexFormat;
import java.util.List;

/** Recognises compiled programs by their first bytes. */
public final class MachineCode {
  /** ELF, Mach-O and PE. */
  private static final List<String> MARKS = List.of("7f454c46", "cffaedfe", "4d5a9000");

  private MachineCode() {}

  public static boolean isProgram(Blob content) {
    return content.size() > 4 && MARKS.contains(HexFormat.of().formatHex(content.bytes(), 0, 4));
  }
}
