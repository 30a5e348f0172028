package arbitro.model;

import java.io.File;

/** Which build of the judge is running. */
public final class Version {
  private Version() {}

  /** The release, as in the jar's manifest. */
  public static String release() {
    String version = Version.class.getPackage().getImplementationVersion();
    return version == null ? "development" : version;
  }

  /** Differs between any two builds, so that one never trusts what another cached. */
  public static String build() {
    File code = new File(System.getProperty("java.class.path", ""));
    return release() + "/" + code.length() + "/" + code.lastModified();
  }
}
