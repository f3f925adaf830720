#!/bin/sh
# In a fresh root: install from the `package' or the `source', and use it.
# SPDX-License-Identifier: GPL-3.0-or-later

set -eux
cd /tmp
export DEBIAN_FRONTEND=noninteractive

# Print how many votes there are in the PTX of two kernels built with "$@".
votes ()
{
  rm -f program*
  for name in first second; do
    gcc -O2 -fopenacc -DNAME=$name "$@" -c /mnt/vote.c -o $name.o
  done
  gcc -fopenacc -foffload=nvptx-none -no-pie -save-temps /mnt/main.c first.o \
    second.o -o program && ./program
  grep -c 'vote of' program.*mkoffload*.s
}

# As in install-missing.sh, the lists that the root was made with may do.
apt-get -qq update || :
case $1 in
  package)
    apt-get -qq install /mnt/*.deb gcc libc6-dev gfortran > /dev/null
    ;;
  source)
    apt-get -qq install --no-install-recommends git > /dev/null
    git clone -q file:///mnt/reconv.git clone
    make -C clone deps demo
    make -C clone deps check
    make -C clone install
    rm -rf clone
    ;;
esac

test "$(votes)" = 4
test "$(votes -fplugin=reconv)" = 2
test "$(votes -fplugin=reconv.so)" = 2
reconv-run --rule=early --stats ./program 2>&1 | grep issued=

echo '#include <reconv.h>
int main (void) { return reconv_reduce_add (7) != 7; }' > user.c
echo 'use reconv; if (reconv_reduce_add (7) /= 7) stop 1; end' > user.f90
gcc -fplugin=reconv user.c && ./a.out || exit
gfortran -fplugin=reconv user.f90 && ./a.out
