# What the ordinary programs issue on the simulator, without and with the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh

# shellcheck source=testsuite/ordinary/programs.sh
. "$TOP/testsuite/ordinary/programs.sh"

list_jobs ()
{
  ordinary_programs $KERNELS
}

# Print "nested" if the program $1 has a vector loop inside a gang loop.  Only
# such loops have a directive of their own there.
shape_of ()
{
  if grep -q 'acc loop' "$ordinary/$1"; then echo nested; else echo flat; fi
}

# Print the most registers that ptxas gives a function of the program $1, or 0.
# It reports only those of kernels, but the top byte of a section's sh_info has
# them for every function.
registers ()
{
  command -v ptxas > /dev/null || { echo 0; return; }
  ptxas -c -arch=sm_80 -o "$1.cubin" "$1".*nvptx-none.mkoffload.o || return
  readelf -SW "$1.cubin" \
    | awk '/ \.text\./ && $(NF - 1) > most { most = $(NF - 1) }
	   END { print int (most / 2 ^ 24) }'
}

# measure PROGRAM NAME OPTION...: build PROGRAM as NAME, and print how many
# instructions it issues, how many of them cross lanes, and its registers.
measure ()
{
  program=$1 name=$2
  shift 2
  build_ordinary "$program" -foffload-options=-misa=sm_80 $FLAGS "$@" \
    -save-temps -dumpbase "$name" -o "$name" || return
  "$BUILD/reconv-run" --stats "./$name" > "$name.log" 2>&1 \
    || { cat "$name.log" >&2; return 1; }
  awk -F '[ =]' '$2 == "kernel" { issued += $5; crossing += $7 }
		 END { print issued, crossing }' "$name.log"
  registers "$name"
}

run_job ()
{
  # shellcheck disable=SC2046
  stock=$(measure "$1" stock) \
    && reconv=$(measure "$1" reconv $(plugin_options)) \
    && echo "$1" "$(shape_of "$1")" $stock $reconv > figures
}

summarize ()
{
  find "$1" -name figures | sort -V | xargs -r cat \
    | awk -f "$ordinary/table.awk"
}
