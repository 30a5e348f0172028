# Starts the JVM on "$jar" with the script's arguments. A launcher sets $home and $jar, then reads this.
if [ -n "$JAVA_HOME" ] && [ -x "$JAVA_HOME/bin/java" ]; then
  java=$JAVA_HOME/bin/java
else
  java=$(command -v java) || {
    echo "arbitro: Java 17 or later is needed. Install it (Debian: apt install default-jdk), or set JAVA_HOME." >&2
    exit 3
  }
fi

# On Linux the JVM reads file names in the locale's encoding, and under LANG=C it loses their accents.
[ -d /proc/self ] && export LC_ALL=C.UTF-8

terminals=
[ -t 0 ] && terminals=in
[ -t 2 ] && terminals=$terminals,err
if [ -t 1 ]; then
  terminals=$terminals,out
  size=$(stty size 2>/dev/null </dev/tty) && [ "${size#* }" != 0 ] && export COLUMNS="${COLUMNS:-${size#* }}"
fi

# The judge mostly waits for programs, so the optimising compiler and parallel collectors only take
# their cores. The JVM's own warnings must stay out of standard output.
flags='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xshare:auto -Xlog:disable'

# A class-data archive halves the start-up time. It is made once for each jar and JVM, whose dates
# two empty files remember, and kept beside the jar or, where that is not the user's, in the cache.
startup=${jar%/*}/startup
case $home in /usr/*) false ;; *) [ -w "${jar%/*}" ] ;; esac || {
  startup=${ARBITRO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/arbitro}/startup
  flags="$flags -XX:+VerifySharedSpaces"
}
same_date() {
  [ -e "$1" ] && [ ! "$1" -nt "$2" ] && [ ! "$1" -ot "$2" ]
}
if ! { same_date "$startup/jar" "$jar" && same_date "$startup/java" "$java"; }; then
  # shellcheck disable=SC2086 # the flags are words
  if mkdir -p "$startup" && touch -r "$jar" "$startup/jar" && touch -r "$java" "$startup/java"; then
    "$java" $flags "-XX:DumpLoadedClassList=$startup/list" -cp "$jar" arbitro.cli.Rehearsal &&
      "$java" -Xshare:dump "-XX:SharedClassListFile=$startup/list" "-XX:SharedArchiveFile=$startup/new" -cp "$jar" &&
      mv -f "$startup/new" "$startup/archive"
  fi </dev/null >/dev/null 2>&1
fi
if [ -f "$startup/archive" ]; then
  set -- "-XX:SharedArchiveFile=$startup/archive" -jar "$jar" "$@"
else
  set -- -jar "$jar" "$@"
fi

# shellcheck disable=SC2086
exec "$java" $flags $ARBITRO_JAVA_OPTS "-Darbitro.home=$home" "-Darbitro.terminals=$terminals" "$@"
