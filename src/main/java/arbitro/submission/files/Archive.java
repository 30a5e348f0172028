package arbitro.submission.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arbitro.model.JudgeException;
import arbitro.model.Message;
import arbitro.model.Units;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;

/**
 * An open archive, whose format is told by its content. Its nodes can be read until it is closed.
 */
public final class Archive implements Closeable {
  private final String name;
  private final Members members;
  private final Deque<Closeable> resources = new ArrayDeque<>();

  private Archive(String name, Budget budget) {
    this.name = name;
    this.members = new Members(budget.entries());
  }

  /** Opens an archive that holds a whole class. */
  public static Archive ofClass(Node.Leaf file) throws IOException {
    return open(file, Budget.forClass());
  }

  /** Opens an archive that may be one student's, and so may cost no more than that. */
  public static Archive ofSubmission(Node.Leaf file) throws IOException {
    return open(file, Budget.forSubmission());
  }

  static Archive open(Node.Leaf file, Budget budget) throws IOException {
    Archive archive = new Archive(file.name(), budget);
    boolean opened = false;
    try {
      archive.list(archive.seekable(file, budget), budget);
      opened = true;
      return archive;
    } finally {
      if (!opened) {
        archive.close();
      }
    }
  }

  public Node.Folder root() {
    return members.root(FileKind.stem(name));
  }

  @Override
  public void close() throws IOException {
    while (!resources.isEmpty()) {
      resources.pop().close();
    }
  }

  private SeekableByteChannel seekable(Node.Leaf file, Budget budget) throws IOException {
    if (file.content() instanceof Disk.Stored stored) {
      return own(Files.newByteChannel(stored.path(), LinkOption.NOFOLLOW_LINKS));
    }
    budget.bytes().require(file.size());
    Spool copy = own(new Spool());
    try (InputStream in = file.content().open()) {
      copy.add(in, budget.bytes());
    }
    return copy.channel();
  }

  private void list(SeekableByteChannel channel, Budget budget) throws IOException {
    String magic =
        new String(Channels.newInputStream(channel.position(0)).readNBytes(6), ISO_8859_1);
    channel.position(0);
    try {
      if (magic.isEmpty()) {
        throw new Refusal(Message.of("submission.empty-file", name));
      } else if (magic.startsWith("Rar!")) {
        throw new Refusal(Message.of("submission.rar", name));
      } else if (magic.startsWith("PK\3\4")
          || magic.startsWith("PK\5\6")
          || magic.startsWith("PK\7\b")) {
        own(Zips.list(name, channel, budget, members));
      } else if (magic.startsWith("7z\u00bc\u00af")) {
        new Unpacker(name, own(new Spool()), budget, members).sevenZip(channel);
      } else {
        new Unpacker(name, own(new Spool()), budget, members)
            .stream(magic, Channels.newInputStream(channel));
      }
    } catch (PasswordRequiredException e) {
      throw new Refusal(Message.of("submission.password", name));
    } catch (MemoryLimitException | org.tukaani.xz.MemoryLimitException e) {
      throw new Refusal(
          Message.of("submission.dictionary", name, Units.showBytes(Quota.DICTIONARY_BYTES)));
    } catch (JudgeException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw Refusal.damaged(name, e);
    }
  }

  private <T extends Closeable> T own(T resource) {
    resources.push(resource);
    return resource;
  }
}
