package arbitro.sandbox.cache;

import java.util.Optional;

/** Where the cache keeps its bytes. A failed write is dropped, and a failed read finds nothing. */
interface Store {
  /** Keeps nothing. */
  Store NONE =
      new Store() {
        @Override
        public Optional<byte[]> read(String name) {
          return Optional.empty();
        }

        @Override
        public boolean write(String name, byte[] content) {
          return false;
        }

        @Override
        public void append(String name, byte[] content) {}

        @Override
        public void delete(String name) {}

        @Override
        public void trim() {}
      };

  Optional<byte[]> read(String name);

  /** Replaces an entry whole; false when it could not. */
  boolean write(String name, byte[] content);

  /** Adds to an entry in one write, so that two judges' records don't interleave. */
  void append(String name, byte[] content);

  void delete(String name);

  /** Drops what was used longest ago, to stay under the size cap. */
  void trim();
}
