#!/bin/sh
# Make the bundle of programs for a GPU in FOLDER, with the libraries that a
# machine without GCC lacks.  libcuda comes with the GPU's driver.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# usage: bundle.sh FOLDER, in the environment of a test.  It takes $SAMPLE of
# libgomp's tests, and $OWN_SAMPLE of each kind of ours.

set -eu
GPU_BUNDLE=$(realpath -m "$1")
export GPU_BUNDLE
rm -rf "$GPU_BUNDLE"
mkdir -p "$GPU_BUNDLE/lib"
"$TOP/testsuite/outside/run.sh" "$TOP/testsuite/gpu/programs.sh" "$1.jobs"
for library in libgomp.so.1 libgomp-plugin-nvptx.so.1 libgfortran.so.5 \
	       libquadmath.so.0 libatomic.so.1 libgcc_s.so.1 libstdc++.so.6; do
  cp "$($GCC -print-file-name=$library)" "$GPU_BUNDLE/lib"
done
cp "$TOP/testsuite/gpu/run-bundle.sh" "$GPU_BUNDLE/run"
