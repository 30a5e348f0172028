#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install --yes --no-install-recommends gcc g++ libc6-dev make python3
# The judge needs Java 17 or later, which on Ubuntu 22.04 is not the default.
apt-get install --yes --no-install-recommends openjdk-17-jdk-headless ||
  apt-get install --yes --no-install-recommends default-jdk-headless
