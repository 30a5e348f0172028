package arbitro.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * The installed tools that a Step uses.
 *
 * @param fingerprint changes when the tools do
 * @param readable host files and folders that it sees read-only, at their own paths, beyond the
 *     system's. Their paths are no part of a cache key, so the fingerprint must cover their content
 */
public record Toolchain(String fingerprint, List<Path> readable) {
  public Toolchain {
    readable = List.copyOf(readable);
  }
}
