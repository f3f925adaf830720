# Tell LLVM what a probe does, and that a kernel's pointers are global.
# SPDX-License-Identifier: GPL-3.0-or-later

/^declare .*@probe\(/ {
  sub (/#[0-9]+$/, "convergent nomerge nounwind willreturn nofree nosync " \
		   "memory(inaccessiblemem: readwrite)")
}

/^define .*_kernel / {
  casts = ""
  while (match ($0, /ptr noundef %[0-9]+/))
    {
      name = substr ($0, RSTART + 13, RLENGTH - 13)
      sub (/ptr noundef %/, "ptr addrspace(1) noundef %")
      casts = casts "\n  %flat" name " = addrspacecast ptr addrspace(1) %" \
	      name " to ptr"
      global["%" name ","] = "%flat" name ","
    }
  $0 = $0 casts
}

# Unoptimized code uses an argument only to store it.
$1 == "store" && $3 in global { $3 = global[$3] }
/^}/ { split ("", global) }
{ print }
