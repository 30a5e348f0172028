package arbitro.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.InputException;
import arbitro.model.cohort.Work;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlainLayoutTest {
  private static final byte[] ELF = {0x7f, 'E', 'L', 'F', 2, 1, 0, 0, 0};

  @TempDir Path home;

  private Classroom room() {
    return new Classroom(home);
  }

  @Test
  void anIdIsAFoldersWholeNameOrAFilesLessItsSuffix() throws IOException {
    Classroom.Read read =
        room()
            .folder(
                "a.b/main.c",
                "x",
                "c.d.rs",
                "x",
                "e.tar.gz",
                Packed.gzip(Packed.tar("m.py", "x")),
                "f.ZIP",
                Packed.zip("m.c", "x"),
                "g.7z",
                Packed.sevenZip("m.c", "x"),
                "h.tar.xz",
                Packed.xz(Packed.tar("m.c", "x")),
                "zoe\u0308.c",
                "x",
                "README.md",
                "x",
                "c.d.exe",
                ELF);
    assertThat(read.summary())
        .containsExactly(
            "a.b: main.c", "c.d: c.d.rs", "e: m.py", "f: m.c", "g: m.c", "h: m.c", "zoë: zoë.c");
    assertThat(read.warnings()).singleElement().asString().contains("README.md, c.d.exe");
  }

  @Test
  void aDocumentInPlaceOfAProgramGetsARow() throws IOException {
    assertThat(room().folder("a.pdf", "x", "b.c", "x", "b.pdf", "x").summary())
        .containsExactly("a: it holds no source file, only a.pdf", "b: b.c");
  }

  @Test
  void twoEntriesWithOneIdAreRefused() {
    assertThatThrownBy(() -> room().folder("zoë/main.c", "x", "zoe\u0308.py", "x"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("both have the student id \"zoë\"");
  }

  @Test
  void litterAndBinariesAreDroppedAndDataIsKept() throws IOException {
    Classroom.Read read =
        room()
            .folder(
                ".DS_Store",
                "x",
                "__MACOSX/._a",
                "x",
                "a/._main.c",
                "x",
                "a/main.c",
                "x",
                "a/main.c~",
                "x",
                "a/a.out",
                ELF,
                "a/report.pdf",
                "x",
                "a/main.c:Zone.Identifier",
                "x",
                "a/Thumbs.db",
                "x",
                "a/.git/x.c",
                "x",
                "a/cmake-build-debug/id.c",
                "x",
                "a/py/pyvenv.cfg",
                "x",
                "a/py/bin/x.py",
                "x",
                "a/table.dat",
                new byte[] {1, 0, 0});
    assertThat(read.summary()).containsExactly("a: main.c table.dat");
    assertThat(read.warnings()).isEmpty();
  }

  @Test
  void wrappersAreOpenedButAPythonPackageIsNot() throws IOException {
    Classroom.Read read =
        room()
            .folder(
                "a/lab/src/main.c",
                "x",
                "a/lab/src/io/io.c",
                "x",
                "b/lab/pkg/__init__.py",
                "",
                "b/lab/pkg/main.py",
                "x",
                "c/notes.txt",
                "x",
                "c/lab.zip",
                Packed.zip("lab/inner.7z", Packed.sevenZip("lab/main.c", "x")));
    assertThat(read.summary())
        .containsExactly(
            "a: io/io.c main.c", "b: pkg/__init__.py pkg/main.py", "c: main.c notes.txt");
  }

  @Test
  void anArchiveBesideLooseSourceIsLeftShutAndFlagged() throws IOException {
    Classroom.Seen student =
        room().folder("a/main.c", "new", "a/backup.zip", Packed.zip("main.c", "old")).get("a");
    assertThat(student.text("main.c")).isEqualTo("new");
    assertThat(student.flags()).containsExactly("unopened-archive");
  }

  @Test
  void aFileOfAnUnknownKindKeepsShutOnlyAnArchiveOfItsLike() throws IOException {
    assertThat(
            room()
                .folder(
                    "a/flow.drawio",
                    "x",
                    "a/lab.zip",
                    Packed.zip("main.c", "x"),
                    "b/main.toy",
                    "new",
                    "b/backup.zip",
                    Packed.zip("old.toy", "old"))
                .summary())
        .containsExactly("a: flow.drawio main.c", "b: main.toy");
  }

  @Test
  void aZippedFolderOfStudentsIsOpenedAndAClassOfOneIsNot() throws IOException {
    assertThat(room().zip("term/a.c", "x", "term/b/m.c", "x").summary())
        .containsExactly("a: a.c", "b: m.c");
    assertThat(
            room()
                .archive("all.tgz", Packed.gzip(Packed.tar("./term/a.c", "x", "./term/b.c", "x")))
                .summary())
        .containsExactly("a: a.c", "b: b.c");
    assertThat(room().zip("term/a.c", "x", "term/b.c", "x").warnings())
        .singleElement()
        .asString()
        .contains("each file in the folder \"term\"");
    assertThat(room().zip("a/main.c", "x", "a/list.c", "x").summary())
        .containsExactly("a: list.c main.c");
    assertThat(room().folder("a/one.c", "x", "a/two.c", "x").summary())
        .containsExactly("a: one.c two.c");
  }

  @Test
  void namesAreDecodedAndMended() throws IOException {
    Classroom.Read read =
        room()
            .folder(
                "dos.zip",
                Packed.zipNamedIn("IBM437", "città.c", "x"),
                "mac.zip",
                Packed.zip("citta\u0300.c", "x"),
                "odd.tar",
                Packed.tar(
                    "../../up.c",
                    "x",
                    "/root.c",
                    "x",
                    "win\\dows.c",
                    "x",
                    "new\nline.c",
                    "x",
                    "clash",
                    "x",
                    "clash/in.c",
                    "x"));
    assertThat(read.summary())
        .containsExactly(
            "dos: città.c", "mac: città.c", "odd: clash/in.c new_line.c root.c up.c win/dows.c");
  }

  @Test
  void aNameOnDiskNeedNotBeUtf8() throws IOException {
    Path folder = Files.createDirectory(home.resolve("class"));
    Files.writeString(Path.of(URI.create(folder.toUri() + "nicol%F2+1.c")), "x");
    assertThat(room().read(folder).summary()).containsExactly("nicolò+1: nicolò+1.c");
  }

  @Test
  void linksAreNeverFollowed() throws IOException {
    Path secret = Files.writeString(home.resolve("secret.c"), "secret");
    Path folder = Packed.folder(home.resolve("class"), "a/main.c", "x", "b/notes.txt", "x");
    for (String link : List.of("a/more.c", "b/main.c", "c.c")) {
      Files.createSymbolicLink(folder.resolve(link), secret);
    }
    Classroom.Read read = room().read(folder);
    assertThat(read.get("a").content()).isEqualTo("main.c");
    assertThat(read.get("a").flags()).containsExactly("skipped-link");
    assertThat(read.get("b").content()).contains("not followed: b/main.c");
    assertThat(read.get("c").content()).contains("not followed");
  }

  @Test
  void nothingIsMissingAndOnlyBinariesAreUnreadable() throws IOException {
    assertThat(room().zip("a/", "", "b/Main.class", "x", "c.zip", Packed.zip()).summary())
        .containsExactly(
            "a: missing",
            "b: it holds no source file, only b/Main.class",
            "c: it holds no source file, only the empty archive c.zip");
  }

  @Test
  void aBadPathIsAnInputError() {
    assertThatThrownBy(() -> room().read(home.resolve("nowhere")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("nowhere: no such file");
    assertThatThrownBy(() -> room().archive("all.zip", new byte[] {'P', 'K', 3, 4, 5}))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("corrupt");
    assertThatThrownBy(() -> room().folder("notes.txt", "x"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no submission");
  }

  @Test
  void severalPathsKeepTheirPlaces() throws IOException {
    Packed.folder(home, "lab/main.c", "x", "lab/lib/list.h", "x", "lab/other.c", "x");
    Work work = Programs.read(List.of(home.resolve("lab/main.c"), home.resolve("lab/lib/list.h")));
    assertThat(((Work.Readable) work).program().files().files())
        .containsOnlyKeys("main.c", "lib/list.h");
  }
}
