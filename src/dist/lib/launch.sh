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

# shellcheck disable=SC2086 # the flags are words
exec "$java" $flags $ARBITRO_JAVA_OPTS "-Darbitro.home=$home" "-Darbitro.terminals=$terminals" -jar "$jar" "$@"
